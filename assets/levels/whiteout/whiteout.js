// Snow crystals fall and spin, then freeze together into a honeycomb whose seams are the only lanes. No bullet has a
// script: one that circles a point while it drifts down keeps its place in a crystal that turns as it falls.
import { aim, atan2, cos, field, fire, fork, laser, param, sin, sound } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";
import { depthIn, growCrystal } from "./crystal.js";

const FALL = 1.5;
/** The most px of a crystal that can cross the skyline in a tick, at one place. */
const MOST_FLOW = 3;
/** Bullets for each square px, at full density. A lower one leaves out the last of each row, and moves none. */
const ICE = 1.1;
const FROST = 0.55;

/** Stock colours cost less than a pattern's own, and at this density two of them mix like paint. */
const DUSK = ["violet", "blue", "blue", "cyan", "white"];
const LAGOON = ["blue", "blue", "cyan", "cyan", "white"];

const CELL_WIDTH = 480;
const ROW_TICKS = (CELL_WIDTH * Math.sqrt(3)) / 2 / FALL;
const RIM = 12;

const TOP = -30;
const BOWL_DEPTH = 300;
const BOWL_REACH = 330;

/** Snow is fired where it crosses this line, which dips to keep the boss in view. */
function skyline(x) {
  const across = Math.min(1, Math.abs(x - field.width / 2) / BOWL_REACH);
  return TOP + BOWL_DEPTH * (1 - across * across * (3 - 2 * across));
}

/** Even spreads that draw nothing from the random stream, which would tie the lanes to the density. */
const spread = (index, row, step, rowStep) => (index * step + row * rowStep) % 1;

/**
 * Lets a picture fall through the skyline, spinning by `spin` degrees a tick about a middle at `middleX`.
 * `paint(x, y, speck)` is asked about points of the picture, and calls `speck(colors, shade)` for those that it wants.
 * The shade, from 0 to 1, is a place among those colours.
 */
function* snow(middleX, radius, spin, thickness, paint) {
  const swirl = (spin * Math.PI) / 180;
  const flow = spin === 0 ? FALL : MOST_FLOW;
  const tries = 2 * radius * flow * thickness * param("density", 1);
  const lowest = skyline(Math.max(middleX - radius, Math.min(middleX + radius, field.width / 2)));
  for (let row = 0, middleY = TOP - CELL_WIDTH * 0.6; middleY - radius < lowest; row++, middleY += FALL) {
    const turnCos = cos(spin * row);
    const turnSin = sin(spin * row);
    for (let index = 0; index < tries; index++) {
      const right = radius * (2 * spread(index, row, 0.754878, 0.618034) - 1);
      const x = middleX + right;
      const y = skyline(x) + FALL * spread(index, row, 0.56984, 0.414214);
      const down = y - middleY;
      if (right * right + down * down > radius * radius || x < 0 || x > field.width) continue;
      const slope = skyline(x + 0.5) - skyline(x - 0.5);
      if (flow * spread(index, row, 0.324718, 0.732051) > FALL + swirl * (right + down * slope)) continue;
      paint(right * turnCos + down * turnSin, down * turnCos - right * turnSin, (colors, shade) => {
        const mixed = (colors.length - 1) * Math.min(1, shade) + spread(index, row, 0.236068, 0.645751);
        const shot = { x, y, style: "dot", scale: 0.4, color: colors[Math.floor(mixed)] };
        const speed = swirl * Math.sqrt(right * right + down * down);
        if (spin === 0) fire({ ...shot, speed: FALL });
        else fire({ ...shot, angle: atan2(down, right) + 90, speed, turn: spin, driftY: FALL });
      });
    }
    yield;
  }
}

/** `pallor`, from 0 to 1, turns white ice on dark frost into blue ice on white. */
function crystal(x, radius, spin, colors, pallor, frosted) {
  const shape = growCrystal();
  fork(() =>
    snow(x, radius, spin, ICE, (right, down, speck) => {
      const depth = depthIn(shape, right / radius, down / radius);
      if (depth > 0) speck(colors, pallor < 0.6 ? 0.9 + 0.6 * depth : 0.25);
    }),
  );
  if (!frosted) return;
  fork(() =>
    snow(x, radius, spin, FROST, (right, down, speck) => {
      const outward = Math.sqrt(right * right + down * down) / radius;
      if (depthIn(shape, right / radius, down / radius) > -0.4) return;
      speck(colors, pallor < 0.6 ? 0.05 + 0.4 * outward * outward + 0.4 * pallor : 0.8 + 0.3 * outward);
    }),
  );
}

/** The six-sided wall of a cell, round a hole of `inner` px. */
function wall(x, outer, inner, colors, pallor) {
  fork(() =>
    snow(x, (outer * 2) / Math.sqrt(3), 0, 1.4 * FROST, (right, down, speck) => {
      const edge = Math.max(Math.abs(right), Math.abs(right) / 2 + (Math.abs(down) * Math.sqrt(3)) / 2);
      if (edge > outer || right * right + down * down < inner * inner) return;
      speck(colors, edge > outer - RIM ? 1 : 0.45 + 0.55 * pallor);
    }),
  );
}

function honeycomb(row, pallor, walled) {
  const outer = (CELL_WIDTH - byRank(84, 56)) / 2;
  const inner = outer - RIM;
  for (let x = row % 2 === 0 ? CELL_WIDTH / 2 : 0; x <= field.width; x += CELL_WIDTH) {
    const colors = (row + Math.floor(x / CELL_WIDTH)) % 2 === 0 ? DUSK : LAGOON;
    const isWhole = x > 0 && x < field.width;
    // What spins out of the field is lost, so the half cells at the sides hold still.
    const spin = isWhole ? (x % (2 * CELL_WIDTH) < CELL_WIDTH ? 0.3 : -0.3) : 0;
    crystal(x, inner, spin, colors, pallor, walled);
    if (walled) wall(x, outer, inner, colors, pallor);
  }
}

function* icicles(period, count) {
  for (;;) {
    yield period;
    sound("charge");
    const angle = aim();
    for (let index = 0; index < count; index++) {
      const off = index - (count - 1) / 2;
      laser({ angle: angle + 14 * off, offset: 60, length: 2200, width: 16, warn: 70, life: 40, color: "pink" });
    }
  }
}

export default function* () {
  for (let flurry = 0; flurry < 14; flurry++) {
    const x = 160 + 1600 * ((0.2 + flurry * 0.382) % 1);
    crystal(x, 60 + 5 * flurry, flurry % 2 === 0 ? 0.5 : -0.5, flurry % 3 === 0 ? DUSK : LAGOON, 0, false);
    yield 34;
  }
  fork(() => icicles(byRank(210, 140), 3));
  yield 150;
  for (let row = 0; row < 11; row++) {
    sound("chime");
    honeycomb(row, Math.max(0, Math.min(1, (row - 4) / 4)), row >= 2);
    yield ROW_TICKS;
  }
}
