// Pictures for a 640 × 480 field that between them use everything a renderer can draw.
import { COLORS, STYLES } from "../../../src/engine/looks.ts";

const svg = (width, height, body) => ({
  width,
  height,
  svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`,
});

export const ART = {
  images: [
    // Red, green and blue quarters, and a half see-through white one at the bottom right.
    svg(
      32,
      32,
      `<path d="M0 0h16v16H0z" fill="#f00"/><path d="M16 0h16v16H16z" fill="#0f0"/>
      <path d="M0 16h16v16H0z" fill="#00f"/><path d="M16 16h16v16H16z" fill="#fff" opacity=".5"/>`,
    ),
    svg(48, 32, `<path d="M46 16 4 3l9 13-9 13z" fill="#37c" stroke="#cef" stroke-width="2"/>`),
    svg(100, 100, `<path d="M0 0h100v100H0z" fill="#246"/>`),
  ],
};

const curve = (count, point) => Array.from({ length: count + 1 }, (_, i) => point(i / count));

export const SCENES = {
  sprites(rig) {
    rig.pen.backdrop(0x0b2440, 0x030814);
    rig.pen.rectangle(570, 240, 140, 480, 0x9fd08a);
    rig.laser([], 0);
    let y = 4;
    for (const style of STYLES.slice(1)) {
      const room = { orb: 36, bubble: 72 }[style] ?? 33;
      y += room / 2;
      COLORS.forEach((color, i) => {
        const [dx, dy] = [Math.cos(i * 0.4), -Math.sin(i * 0.4)];
        rig.bullet(32 + i * 50, y, { style, color, dx, dy });
      });
      rig.bullet(478, y, { style, ghost: true });
      rig.bullet(535, y, { style, color: "blue" });
      rig.bullet(600, y, { style, color: "yellow", scale: 0.5 });
      y += room / 2;
    }
  },

  lasers(rig) {
    rig.pen.backdrop(0x0b2440, 0x030814);
    COLORS.forEach((color, i) => {
      const line = (x) => curve(1, (t) => [x + 40 * t, 25 + 170 * t]);
      rig.laser(line(25 + i * 45), 2 + i, { color });
      rig.laser(line(440 + i * 18), 6, { color, warning: true });
      const wave = curve(60, (t) => [30 + 580 * t, 350 + 90 * Math.sin(7 * t + i)]);
      if (i % 2 === 0) rig.laser(wave, 3 + i / 2, { color, alpha: i === 8 ? 0.4 : 1 });
    });
    rig.bullet(320, 350, { style: "orb", color: "green" });
  },

  effects(rig) {
    const { pen } = rig;
    pen.backdrop(0x101c30, 0x04060c);
    pen.image(2, 100, 420, 200, 120);
    pen.image(2, 300, 420, 200, 120);
    pen.additive().alpha(0.25).glow(480, 330, 260, 200, 0x3090ff);
    pen.alpha(0.3).disc(520, 380, 90, 0xff8040);
    rig.laser([], 0);
    for (let i = 0; i < 10; i++) {
      const x = 40 + 62 * i;
      pen
        .outline(i % 2 ? 3 : 0)
        .turned(10 * i)
        .polygon(x, 40, 26, 3 + i, 0xffd772);
      pen.outline(i % 3).disc(x, 100, 0.4 + 2.8 * i, 0x5ee9f5);
      pen
        .outline(i % 2)
        .turned(13 * i)
        .rectangle(x, 160, 44, 0.4 + 3 * i, 0xff7ac8);
      pen.moved(8, 4).line(x - 18, 200, x + 18, 230, 0.5 + 1.5 * i, 0x6cf0a8);
      pen.additive(i / 9).glow(x, 270, 3 + 3 * i, 2 + 2 * i, 0xff9040);
      pen
        .turned(40 * i)
        .whitened(i / 12)
        .image(i % 2, x, 330, 6 + 5 * i, 6 + 4 * i);
    }
    // More than a batch, from the middle of one.
    for (let i = 0; i < 1100; i++)
      pen.disc(10 + (i % 110) * 3.5, 430 + Math.floor(i / 110) * 4, 1.2, (0x7f * i * i) & 0xffffff);
    pen.shake(3, -2);
    pen.flash(0xffffff, 0.05);
  },
};
