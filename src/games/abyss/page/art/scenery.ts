/** Pieces of the backdrops. Most are white or grey, for a backdrop to tint. A wall's pieces suit the left side. */
import { cos, sin } from "../../../../api/game.ts";
import {
  bothSides,
  type Drawing,
  dot,
  downward,
  flesh,
  halo,
  jitter,
  line,
  moved,
  oval,
  type Point,
  rightward,
  shape,
  spine,
  tapering,
  through,
  times,
  trace,
} from "./svg.ts";

const WHITE = "#ffffff";

/** The wheel behind a boss. */
const sigil: Drawing = () =>
  times(3, (i) => oval(0, 0, [94, 90, 70][i], [94, 90, 70][i], "none", WHITE)) +
  times(12, (i) =>
    moved(`rotate(${30 * i})`, line("M70 0Q78 -13 90 0Q78 13 70 0M70 0L0 70", WHITE, 0.8) + dot(77, 20.7, 2, WHITE)),
  );

const kelp: Drawing = (beat) =>
  times(3, (stalk) => {
    const heading = (t: number): number => -90 + 11 * sin(t * 420 + 130 * stalk) + 1.5 * t * sin(beat + t * 200);
    const points = spine([-14 + 14 * stalk, 158], 280 - 46 * stalk, heading, 16);
    const leaves = times(14, (i) => {
      const side = i % 2 ? 1 : -1;
      const leaf = spine(points[i + 2], 34, (t) => -90 + side * (62 - 52 * t) + 3 * sin(beat + 40 * i), 6);
      return shape(
        flesh(leaf, (t) => 0.3 + 4.4 * sin(180 * t)),
        ["#ffffff", "#c0c0c0", "#e0e0e0"][stalk],
      );
    });
    return (
      shape(
        flesh(points, (t) => 0.2 + 1.8 * sin(180 * t)),
        WHITE,
      ) + leaves
    );
  });

const shoal: Drawing = (beat) =>
  times(34, (i) => {
    const reach = Math.sqrt(i / 34);
    const place = `translate(${54 * reach * cos(i * 137.5)} ${38 * reach * sin(i * 137.5)})`;
    const fish = shape("M5 0Q1 -2.6 -3 0L-6 -2V2L-3 0Q1 2.6 5 0Z", WHITE);
    return moved(
      `${place} rotate(${-30 + 24 * jitter(i) + 4 * cos(beat + 90 * i)}) scale(${0.7 + 0.5 * jitter(i + 50)})`,
      fish,
    );
  });

const whale: Drawing = () =>
  shape(
    "M122 -6C112 -28 60 -32 10 -22C-30 -14 -44 -16 -52 -22L-56 -11Q-78 -6 -96 -12Q-104 -30 -124 -32Q-114 -20 -112 -10Q-116 0 -124 8Q-104 8 -96 -3C-60 14 -10 24 40 22Q30 38 8 45Q48 44 64 20C96 16 120 8 122 -6Z",
    WHITE,
  );

/** Its ends match, so that it tiles. */
const cliff: Drawing = () => {
  const face = (inset: number, seed: number): string =>
    times(21, (i) => `L${inset + 16 * sin(18 * i + 90 * seed) + 20 * jitter((i % 20) + 30 * seed)} ${-160 + 16 * i}`);
  return (
    shape(`M-56 -160${face(12, 1)}L-56 160Z`, rightward("#b0b0b0", "#ffffff")) +
    shape(`M-56 -160${face(-12, 2)}L-56 160Z`, rightward("#606060", "#a0a0a0"))
  );
};

function branch(from: Point, angle: number, depth: number, seed: number, beat: number): string {
  const points = spine(from, 9 + 4 * depth, (t) => angle + 22 * (t - 0.5) * sin(seed * 77), 4);
  const twig = line(through(points), "#909090", 0.7 + 0.75 * depth);
  if (depth === 0)
    return twig + halo(...points[3], 5 + 2 * cos(beat + 180 * seed), WHITE) + dot(...points[3], 1, WHITE);
  const fork = (i: number): string =>
    branch(points[3], angle + (i ? 1 : -1) * (14 + 18 * jitter(seed + i)), depth - 1, 2 * seed + i, beat);
  return twig + times(2, fork);
}

const coral: Drawing = (beat) => branch([-50, 26], -26, 4, 1, beat);

const vent: Drawing = (beat) => {
  const smoke = times(8, (i) => {
    const rise = (i + beat / 360) / 8;
    return halo(10 * rise * sin(rise * 400), -4 - 76 * rise, 10 + 22 * sin(150 * rise), "#706068");
  });
  const side = (sign: number): Point[] =>
    trace(9, (t, i) => [sign * (5 + 24 * t * t + 5 * jitter(i + 9 * sign)), 4 + 106 * t]);
  const outline = [...side(1), ...side(-1).reverse()].join("L");
  return (
    smoke +
    shape(`M${outline}Z`, downward("#603038", "#381820", "#28101800")) +
    line("M0 6L-3 22L3 36L-4 54L2 70M3 36L11 52L10 64", "#ff7a30b0", 1.3) +
    halo(0, 4, 26, "#ff7a30") +
    oval(0, 4, 6, 2.4, "#ffd880")
  );
};

/** What is left of a whale. */
const ribs: Drawing = () =>
  times(19, (i) => oval(0, -44 + 8.4 * i, 6.5 - 0.26 * i, 3.2, WHITE)) +
  bothSides(
    shape("M1 -110Q20 -92 24 -58L10 -50H1Z", WHITE) +
      shape(
        flesh(
          spine([28, -54], 58, (t) => -76 - 48 * t),
          tapering(2.6),
        ),
        WHITE,
      ) +
      times(9, (i, along) =>
        shape(
          flesh(
            spine([6, -38 + 10 * i], 44 + 36 * sin(30 + 140 * along), (t) => -14 + 104 * t),
            tapering(2.3),
          ),
          WHITE,
        ),
      ),
  );

export const SCENERY = { sigil, kelp, shoal, whale, cliff, coral, vent, ribs };
