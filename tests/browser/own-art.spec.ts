import { expect, test } from "@playwright/test";
import { LEFT_OUT, mediaText } from "../../src/script/media.ts";
import { pngText, wav } from "../support/media.ts";
import { harnessUrl } from "./support/harness.ts";
import { Picture } from "./support/pictures.ts";

const [RED, BLUE, WHITE] = [0xff0000, 0x0000ff, 0xffffff].map((color) => [
  color >> 16,
  (color >> 8) & 255,
  color & 255,
]);
const script = (body, top = "") =>
  `import { defineSound, defineStyle, fire, hsl, laser, rgb, self, sound } from "hailstorm/pattern"; ${top}
  export default function* () { ${body} }`;
const start = (page, files, options) => page.evaluate((given) => startPattern(...given), [files, options]);
const pictureAt = async (page, tick) => new Picture(await page.evaluate((at) => pictureAt(at), tick));

function expectColors(picture, expected) {
  for (const [what, x, y, color, tolerance = 3] of expected) {
    const gap = Math.max(...picture.at(x, y).map((channel, at) => Math.abs(channel - color[at])));
    expect.soft(gap, `${what}: ${picture.at(x, y)} should be ${color}`).toBeLessThanOrEqual(tolerance);
  }
}

test.beforeEach(async ({ page }) => {
  await page.goto(await harnessUrl("session"));
});

const MANY = Array.from({ length: 256 }, (_, index) => index);
const LOOKS = {
  "main.js": script(
    `const at = (x, y, shot) => fire({ x, y, speed: 0, angle: 0, ...shot });
    at(30, 30, { style: "white" });
    at(60, 30, { style: "white", color: rgb(200, 100, 40) });
    at(90, 30, { style: "white", color: "red" });
    at(120, 30, { style: "untinted", color: "red" });
    at(150, 30, { style: "white", alpha: 0.5 });
    at(180, 30, { style: "white", color: "#400000" });
    at(180, 30, { style: "light", color: "#004000" });
    at(210, 30, { style: "frames" });
    at(250, 30, { style: "orb", color: "#20ff20" });
    at(280, 30, { style: "orb", alpha: 0 });
    at(310, 30, { style: "lost", color: "green" });

    at(30, 70, { style: "to right", angle: 90 });
    at(60, 70, { style: "to up", angle: 180 });
    at(90, 70, { style: "to none", angle: 123 });
    at(120, 70, { style: "to none", spin: 9 });
    at(160, 70, { style: "orb" });
    at(160, 70, { style: "white", color: "#0000ff" });
    at(200, 70, { style: "white", color: "#0000ff" });
    at(200, 70, { style: "orb" });

    laser({ x: 30, y: 110, angle: 0, length: 200, warn: 0, style: "to right" });
    laser({ x: 100, y: 100, angle: 90, length: 20, warn: 0, color: "#20ff20" });
    laser({ x: 30, y: 140, angle: 0, length: 100, warn: 0, style: "white", color: "#00ff00", alpha: 0.5 });
    fire({ x: 30, y: 200, angle: -45, turn: 5, speed: 8, trail: 60, style: "white", alpha: 0.5 });
    for (let i = 0; i < 256; i++) at(8 + 14 * (i % 32), 300 + 14 * (i >> 5), { style: many[i] });`,
    `defineStyle("white", { image: "white.svg", radius: 4, size: 16 });
    defineStyle("untinted", { image: "white.svg", radius: 4, size: 16, tint: false });
    defineStyle("light", { image: "white.svg", radius: 4, size: 16, blend: "add" });
    defineStyle("frames", { image: "halves.png", radius: 4, size: 24, frames: 2, framePeriod: 10 });
    defineStyle("lost", { image: "lost.png", radius: 8 });
    ${["right", "up", "none"].map((way) => `defineStyle("to ${way}", { image: "halves.png", radius: 4, size: 24, points: "${way}", pixelated: true });`).join("")}
    const many = [${MANY.map((i) => `defineStyle("s${i}", { image: "ramp.png", radius: 1, size: 10, rect: [${i}, 0, 1, 1] })`)}];`,
  ),
  "white.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#fff"/></svg>',
  "halves.png": pngText(8, 4, (x) => [...(x < 4 ? RED : BLUE), 255]),
  "ramp.png": pngText(256, 1, (x) => [x, 255 * (x & 1), 255 - x, 255]),
  "lost.png": LEFT_OUT,
};

for (const [renderer, hidden] of [["regl"], ["webgpu"], ["regl", "oes_texture_float"]]) {
  test(`${renderer}${hidden ? ` without ${hidden}` : ""} draws own styles, colours, alpha and spin, on bullets, lasers and trails`, async ({
    page,
  }) => {
    await page.evaluate((hidden) => {
      const { getExtension } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.getExtension = function (name) {
        return name.toLowerCase() === hidden ? null : getExtension.call(this, name);
      };
    }, hidden);
    await start(page, LOOKS, { renderer, backdropOpacity: 0 });
    const picture = await pictureAt(page, 21);
    expectColors(picture, [
      ["no colour", 30, 30, WHITE],
      ["an own colour", 60, 30, [200, 100, 40]],
      ["the default colour, given", 90, 30, [255, 59, 78]],
      ["tint: false", 120, 30, WHITE],
      ["alpha", 150, 30, [128, 128, 128]],
      ["added light", 180, 30, [64, 64, 0]],
      ["a frame's far edge", 221, 30, RED],
      ["a stock style in an own colour", 256, 30, [40, 250, 40], 30],
      ["a stock style's alpha", 280, 30, [0, 0, 0]],
      ["a stand-in", 316, 30, [67, 232, 107], 30],
      ["pointing right, flying down", 30, 70, BLUE],
      ["its tail", 30, 69, RED],
      ["pointing up, flying left", 60, 62, BLUE],
      ["upright", 98, 70, BLUE],
      ["spun half a turn", 128, 70, RED],
      ["own over stock", 160, 70, BLUE],
      ["stock over own", 200, 70, WHITE, 10],
      ...MANY.map((i) => [`style ${i}`, 8 + 14 * (i % 32), 300 + 14 * (i >> 5), [i, 255 * (i & 1), 255 - i]]),
    ]);
    expectColors(await pictureAt(page, 30), [["the next frame's near edge", 198, 30, BLUE]]);
    expect(await page.evaluate(() => [session.stats().renderer, ...notices])).toEqual([
      renderer,
      expect.stringMatching(/^main\.js:5:\d+: the picture "lost\.png" was left out.*A stand-in is drawn\.$/),
    ]);

    expectColors(picture, [
      ["a laser's tail", 60, 110, RED],
      ["a laser's head", 200, 110, BLUE],
      ["beside a laser", 60, 118, [0, 0, 0]],
      ["a newer, stock laser in an own colour", 104, 110, [60, 255, 60], 60],
      ["a tinted, see-through laser", 60, 140, [0, 128, 0]],
    ]);
    // A see-through trail would show any gap or overlap between its segments.
    const inTrail = Array.from({ length: 50 }, (_, x) => ["a trail", 68 + x, 177, [128, 128, 128]]);
    // Attributes cannot mitre them.
    if (!hidden) expectColors(picture, inTrail);
  });
}

/** Rows that fly on untouched, a row that loses bullets, and a row whose bullets turn. No particle outlives tick 10. */
const ROWS = script(
  `for (let i = 0; i < 4000; i++) {
    const shot = { x: 20 + (i % 80) * 5, y: 20 + (i >> 4), angle: 60 + (i % 60), speed: 0.7, style: "dot", color: hsl(i) };
    if (i >> 10 === 1) fire({ ...shot, life: 20 + (i % 50) });
    else if (i % 1024 === 7 && i > 2048) fire({ ...shot, scale: 4, script: function* () { yield 35; self.angle = 0; } });
    else fire(shot);
  }`,
);

for (const [renderer, transport] of [
  ["regl", "shared"],
  ["webgpu", "transfer"],
]) {
  test(`${renderer} over ${transport} draws the same after playing, seeking and a lost context as from nothing`, async ({
    page,
  }) => {
    await page.evaluate(() => {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function () {
        window.device = await requestDevice.call(this);
        return window.device;
      };
    });
    await start(page, { "main.js": ROWS }, { renderer, transport, speed: 4 });
    const fresh = await pictureAt(page, 50);
    const expectSame = async (what) =>
      expect((await pictureAt(page, 50)).shareUnlike(fresh, 40), what).toBeLessThan(1e-4);

    expect((await pictureAt(page, 30)).shareUnlike(fresh, 40)).toBeGreaterThan(0.05);
    await page.evaluate(async () => {
      for (const ticks of [1, 3, 1, 6, 2]) {
        await session.step(ticks);
        await new Promise(requestAnimationFrame);
      }
    });
    await expectSame("after steps");
    await page.evaluate(() => session.resume());
    await page.waitForFunction(() => session.tick > 70);
    await page.evaluate(() => session.pause());
    await expectSame("after playing on and going back");

    await page.evaluate(async () => {
      const control = session.renderer.canvas.getContext("webgl")?.getExtension("WEBGL_lose_context");
      const until = async (lost) => {
        while (session.state.graphicsLost !== lost) await new Promise((resolve) => setTimeout(resolve));
      };
      const lost = new Promise((resolve) => session.on("state", ({ graphicsLost }) => graphicsLost && resolve()));
      if (control) control.loseContext();
      else device.destroy();
      await lost;
      await new Promise((resolve) => setTimeout(resolve));
      control?.restoreContext();
      await until(false);
    });
    await expectSame("after a lost context");
    expect(await page.evaluate(() => session.stats())).toMatchObject({ renderer, transport });
  });
}

test("the page's art replaces a pattern's picture, and players can dim shots and the backdrop", async ({ page }) => {
  const source = script(
    `const at = (x, style) => fire({ x, y: 30, speed: 0, scale: 3, style });
    at(40, "own"); at(120, "pellet"); at(200, "orb");`,
    'defineStyle("own", { image: "gone.png", radius: 3 });',
  );
  const art = { styles: { own: { url: pngText(4, 4, () => [...BLUE, 255]), size: 8 } } };
  await start(page, { "main.js": source }, { art });
  const full = await pictureAt(page, 20);
  await page.evaluate(() => session.configure({ shotOpacity: 0, backdropOpacity: 0.5 }));
  const dimmed = await pictureAt(page, 20);
  const halfBackdrop = full.at(300, 30).map((channel) => channel / 2);
  expect(full.at(120, 30)[0]).toBeGreaterThan(80);
  expectColors(dimmed, [
    ["the page's picture", 50, 30, BLUE],
    ["the backdrop", 300, 30, halfBackdrop],
    ["a shot", 120, 30, halfBackdrop],
    ["a bullet", 200, 30, full.at(200, 30)],
  ]);
  expect(await page.evaluate(() => notices)).toEqual([]);
});

test("own sounds and music play, and one that cannot be decoded gets a notice", async ({ page }) => {
  await page.evaluate(() => {
    window.played = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      played.push([this.buffer.duration.toFixed(1), this.loop && this.loopStart]);
      start.call(this);
    };
  });
  await page.keyboard.press("KeyQ");
  const sounds = 'defineSound("ping", "ping.wav");\ndefineSound("bad", "bad.ogg");';
  const files = {
    "main.js": script('for (;;) { sound("bad"); sound("ping"); yield 10; }', sounds),
    "ping.wav": mediaText("ping.wav", wav(0.1)),
    "bad.ogg": mediaText("bad.ogg", new TextEncoder().encode("OggS and no more")),
    "theme.wav": mediaText("theme.wav", wav(2)),
  };
  await start(page, files, { paused: false, art: { sounds: { given: mediaText("given.wav", wav(0.3)) } } });
  await page.evaluate(() => {
    for (let again = 0; again < 2; again++) session.setMusic({ file: "theme.wav", loopFrom: 0.5 });
    session.on("frame", () => session.playSound("given"));
  });
  const played = () => page.evaluate(() => played.map(String));
  await expect.poll(played).toEqual(expect.arrayContaining(["0.1,false", "0.3,false", "2.0,0.5"]));
  expect((await played()).filter((clip) => clip.startsWith("2.0"))).toHaveLength(1);
  expect(await page.evaluate(() => notices)).toEqual([
    expect.stringMatching(/^main\.js:2:\d+: the sound "bad\.ogg" cannot be decoded by this browser/),
  ]);
});
