import { cos, sin } from "../../../../api/game.ts";
import {
  body,
  bothSides,
  type Drawing,
  dot,
  downward,
  eye,
  flesh,
  halo,
  light,
  line,
  moved,
  oval,
  type Point,
  radial,
  rightward,
  shape,
  spine,
  tapering,
  through,
  times,
  trace,
} from "./svg.ts";

/** A point of the shell's spiral, `back` degrees in from its lip, and `out` of the way from the whorl inside it. */
function whorl(back: number, out: number): Point {
  const radius = 56 * Math.exp(-back / 330) * (0.336 + 0.664 * out);
  return [radius * cos(38 - back) - 8, radius * sin(38 - back) - 8];
}

const nautilus: Drawing = (beat) => {
  const feelers = times(11, (i, across) => {
    const heading = (t: number): number => 150 - 105 * across + 38 * t * sin(t * 260 - beat + i * 47);
    const points = spine([-4 + 26 * across, 26], 27 + 5 * (i % 2), heading);
    return shape(flesh(points, tapering(2.4)), "#e89a78", "#ffd8b0", 0.5) + light(...points[13], 0.9, "#7ae8ff");
  });
  const chambers = times(36, (i) => {
    const back = 24 * (35 - i);
    const wall = trace(5, (t) => whorl(back + 12 * sin(180 * t), t));
    const edge = trace(4, (t) => whorl(back + 25 * t, 1));
    const next = trace(5, (t) => whorl(back + 25 + 12 * sin(180 * t), 1 - t));
    const path = `${through(wall)}L${through(edge).slice(1)}L${through(next).slice(1)}Z`;
    const fill = i % 2 ? radial("#fff0d0", "#e8b078") : radial("#e87838", "#8a2c24");
    return (
      shape(path, fill, "#ffe0b0b0", 0.6) +
      (i > 16 && i % 2 === 0 ? light(...whorl(back + 20, 0.68), 0.5 + i / 30, "#7ae8ff") : "")
    );
  });
  const rim = through(trace(60, (t) => whorl(860 * t, 1)));
  return (
    halo(0, -4, 62, "#ff9a4a") +
    feelers +
    body("M-14 8Q-16 32 6 35Q30 36 34 20L10 0Z", radial("#d87858", "#702838"), "#ffb890") +
    chambers +
    body(rim, "none", "#ffd8a0", 1.3) +
    light(-8, -8, 3, "#ffe8b0") +
    eye(1, 24, 6.5, "#7ae8ff", 0.32)
  );
};

const vampire: Drawing = (beat) => {
  const spread = 1 + 0.05 * sin(beat);
  const tips = trace(8, (t) => [68 * spread * cos(4 + 172 * t), 10 + (52 / spread) * sin(4 + 172 * t)]);
  const webs = times(7, (i) => {
    const [[x0, y0], [x1, y1]] = [tips[i], tips[i + 1]];
    const path = `M0 -12Q${x0 * 0.7} ${y0 * 0.2 - 8} ${x0} ${y0}Q${(x0 + x1) * 0.37} ${(y0 + y1) * 0.36} ${x1} ${y1}Q${x1 * 0.7} ${y1 * 0.2 - 8} 0 -12Z`;
    return body(path, downward("#200818", i % 2 ? "#a81838" : "#80142f"), "#ff4a68", 0.8);
  });
  const arms = times(8, (i) => {
    const [x, y] = tips[i];
    const rib = trace(8, (t) => [
      1.4 * x * t * (1 - t) + x * t * t,
      -12 * (1 - t) * (1 - t) + 2 * t * (1 - t) * (y * 0.2 - 8) + y * t * t,
    ]);
    const barbs = times(4, (n) => dot(...rib[n + 3], 1.1, "#ffc8d0"));
    return shape(flesh(rib, tapering(3.6)), "#d8304f") + barbs + light(x, y, 2 + 0.5 * sin(beat + 90 * i), "#6ad8ff");
  });
  const ear = moved(
    `translate(15 -44) rotate(${14 * sin(beat)})`,
    body("M0 -4Q16 -20 30 -12Q24 6 2 8Z", rightward("#58102c", "#c82848"), "#ff6a84", 0.9),
  );
  return (
    halo(0, -4, 68, "#ff2850") +
    webs +
    arms +
    bothSides(ear) +
    body(
      "M0 -66C17 -60 26 -38 25 -16Q24 8 0 14Q-24 8 -25 -16C-26 -38 -17 -60 0 -66Z",
      radial("#c02848", "#701430", "#380a20"),
      "#ff6a84",
      1.2,
    ) +
    bothSides(
      line("M3 -58Q14 -44 13 -24", "#ff8a9a60") +
        light(12, -43, 2, "#6ad8ff") +
        eye(13, -7, 7.5, "#5ac8ff", 0.24) +
        shape("M2 -9L24 -21L24 -13Z", "#48102a"),
    ) +
    times(4, (i) => light(0, -52 + 8 * i, 1.1, "#ff9ab0"))
  );
};

const crab: Drawing = (beat) => {
  const armour = downward("#e8784a", "#8a2c28", "#481420");
  const legs = times(4, (i) => {
    const step = 3 * sin(beat + 90 * i);
    const knee: Point = [52 + 5 * i, -50 + 13 * i + step];
    const foot: Point = [68 + 6.5 * i, -56 + 20 * i + step];
    const thigh = shape(
      flesh([[26, -22 + 5 * i], knee], () => 3.2),
      "#8a3028",
      "#ff9a6a",
      0.8,
    );
    return (
      thigh + shape(flesh([knee, foot], tapering(3.2)), "#c85838", "#ff9a6a", 0.8) + light(...knee, 1.3, "#ffd86a")
    );
  });
  const claw =
    moved(`rotate(${9 + 9 * sin(beat)} -6 8)`, body("M-10 4Q-22 16 -14 33Q-12 20 -2 14Z", armour, "#ffb07a", 0.9)) +
    body("M-10 -8Q4 -18 15 -4Q22 18 0 37Q6 22 0 16Q-14 10 -10 -8Z", armour, "#ffb07a", 1.1) +
    line("M0 -7Q10 0 9 16", "#ffd86a", 1.1) +
    light(2, 2, 2.6, "#ffc84a");
  const arm = body(
    flesh(
      [
        [30, 4],
        [52, 2],
        [64, 20],
      ],
      () => 5.5,
    ),
    "#8a3028",
    "#ff9a6a",
    0.9,
  );
  const shell = "M0 -42L10 -48L15 -39L28 -43L29 -32L43 -31L39 -20L50 -12L40 -4Q34 18 13 24L0 20";
  const cracks = line("M0 -32L9 -26L20 -29M9 -26L11 -14L26 -10L33 -16M11 -14L0 -4", "#ffc84a", 1.3);
  const chimney =
    shape("M15 -22L18 -38H24L26 -20Z", "#381418", "#ff9a6a", 0.7) + light(21, -39, 2 + 0.6 * sin(beat), "#ff9a3a");
  return (
    halo(0, -6, 60, "#ff6a2a") +
    bothSides(legs + arm + moved("translate(66 25)", claw)) +
    bothSides(body(shell, armour, "#ffb07a", 1.1)) +
    oval(0, -14, 30, 22, radial("#ff8a2a90", "#ff8a2a00")) +
    bothSides(
      cracks +
        chimney +
        shape("M3 20L6 32L10 22Z", "#ffd8b0") +
        eye(13, 10, 5, "#7af0ff", 0.25) +
        line("M5 6L21 1", "#381418", 3),
    ) +
    light(0, -17, 4 + 0.6 * sin(beat), "#ffb03a")
  );
};

export const MID_BOSSES = { nautilus, vampire, crab };
