// Four figures pour from the centre, one thin ring at a time, as a loom weaves cloth row by row. Every bullet has the
// same speed, so a figure keeps its shape as it spreads, and the lanes woven into it only ever widen.
import { cos, param, ring, sin, sound } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

const SPEED = 1.25;
const TICKS_A_ROW = 2;
const BULLETS_A_ROW = 420;
const FIGURE_TICKS = 880;
/** Open water between two figures, in which to change lanes. */
const INTERVAL_TICKS = 28;

const SEA = ["white", "green", "cyan", "cyan", "blue", "blue"];
const BLOSSOM = ["yellow", "white", "pink", "pink", "violet", "blue"];
const EMBER = ["white", "yellow", "yellow", "orange", "red", "pink"];
const ICE = ["white", "cyan", "cyan", "blue", "blue", "violet"];
const RAINBOW = ["red", "orange", "yellow", "green", "cyan", "blue", "violet", "pink"];

const shade = (colors, amount) => colors[Math.min(colors.length - 1, Math.floor(amount * colors.length))];

/** Goes round by the golden ratio, so that a lower density drops stitches evenly and moves none. */
let shuttle = 0;

function stitch(copies, angle, color) {
  shuttle = (shuttle + 0.618034) % 1;
  if (shuttle >= param("density", 1)) return;
  ring(copies, { angle, color, offset: 120, speed: SPEED, style: "dot", scale: 0.5 });
}

/** Twisted ribbons that sway together. */
function anemone(t, open) {
  const arms = 14;
  const strands = BULLETS_A_ROW / arms;
  const middle = 90 + 13 * sin(t * 0.75);
  const width = open * (7.6 + 1.6 * sin(t * 2.2));
  for (let strand = 0; strand < strands; strand++) {
    const across = sin((360 * strand) / strands + t * 0.9) * (0.55 + 0.45 * cos((720 * strand) / strands + t * 1.3));
    stitch(arms, middle + width * across, shade(SEA, Math.abs((2 * strand) / strands - 1)));
  }
}

/** Petals within petals, in staggered rows. */
function lotus(t, open) {
  const petals = 10;
  const strands = BULLETS_A_ROW / petals / 2;
  for (let row = 0; row < 2; row++) {
    const swell = sin(t * 0.82 + 90 * row) ** 2;
    for (let strand = 0; strand < strands; strand++) {
      const across = (2 * strand) / (strands - 1) - 1;
      const angle = 90 + 18 * row + open * 11.5 * swell * sin(90 * across);
      stitch(petals, angle, shade(row === 0 ? BLOSSOM : EMBER, Math.abs(across)));
    }
  }
}

/** Jellyfish, bell first. */
function swarm(t, open) {
  const jellies = 10;
  const strands = BULLETS_A_ROW / jellies / 2;
  for (let row = 0; row < 2; row++) {
    const along = (t / 220 + row / 2) % 1;
    for (let strand = 0; strand < strands; strand++) {
      const across = (2 * strand) / (strands - 1) - 1;
      const colors = row === 0 ? ICE : BLOSSOM;
      const middle = 90 + 18 * row + 2.5 * sin(t * 0.8);
      if (along < 0.3) {
        const bell = 9.5 * Math.sqrt(1 - (1 - along / 0.3) ** 2);
        stitch(jellies, middle + open * bell * sin(90 * across), shade(colors, Math.abs(across)));
      } else {
        const tentacle = Math.round(across * 2.4) / 2;
        const wave = 0.8 * sin(along * 1300 + tentacle * 100) + 1.3 * (across - tentacle);
        stitch(jellies, middle + open * (tentacle * 7 * (1.05 - along) + wave), shade(colors, along));
      }
    }
  }
}

/** Rainbow arms that wind one way, then the other. */
function whirlpool(t, open) {
  const arms = 10;
  const strands = BULLETS_A_ROW / arms;
  const middle = 90 + 40 * sin(t * 0.36);
  for (let strand = 0; strand < strands; strand++) {
    const across = strand / (strands - 1);
    const ripple = 1.6 * sin(t * 4 + 360 * across);
    stitch(arms, middle + open * (19 * (across - 0.5) + ripple), shade(RAINBOW, across));
  }
}

function* weave(figure) {
  sound("chime");
  for (let t = 0; t < FIGURE_TICKS; t += TICKS_A_ROW) {
    // Each figure grows from points and ends in them.
    figure(t, byRank(0.88, 1.06) * sin(Math.min(90, 1.5 * t + 2, 1.5 * (FIGURE_TICKS - t))));
    yield TICKS_A_ROW;
  }
  yield INTERVAL_TICKS;
}

export default function* () {
  for (;;) {
    yield* weave(anemone);
    yield* weave(lotus);
    yield* weave(swarm);
    yield* weave(whirlpool);
  }
}
