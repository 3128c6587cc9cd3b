/** What the lab draws over the field. */
import type { Hit } from "../../analysis/grade/types.ts";
import { HEAT_PALETTE, shadeDanger } from "../../analysis/shades.ts";
import type { DodgeResult, HeatMap, Point } from "../../analysis/types.ts";
import { type Frame, Header, QUAD_FLOATS, Quad } from "../../engine/frame.ts";
import type { BulletInfo } from "../../engine/game.ts";
import { LOOK_DRESSED } from "../../engine/kernels/layout.ts";
import * as Looks from "../../engine/looks.ts";
import type { Pen } from "../../engine/pen.ts";

export type Layer = (pen: Pen, frame: Frame) => void;

const [SHADE, WHITE, GREEN, GOLD, CYAN] = [0x02060f, 0xffffff, 0x6cf0a8, 0xffd772, 0x5ee9f5];
const [ORANGE, PINK] = [0xff9d5c, 0xff7ac8];
const DRESS_STYLE_MASK = (1 << 14) - 1;
const MOST_HITS_DRAWN = 150;
const PLAYER_RADIUS_PX = 2.5;
const SPOT_GAP_PX = 18;
/** The overlay has room for only so many shapes, and the other layers need theirs. */
const MOST_HITBOXES = 10_000;
/** Neighbouring cells whose shades agree in all but these bits are drawn as one. */
const HEAT_BLUR = 1;

function dim(pen: Pen, { header }: Frame, amount: number): void {
  const [width, height] = [header[Header.fieldWidth], header[Header.fieldHeight]];
  pen.alpha(amount).rectangle(width / 2, height / 2, width, height, SHADE);
}

export function heatLayer(heat: HeatMap): Layer {
  const { columns, rows, cellPx } = heat;
  const shades = shadeDanger(heat).pixels.map((shade) => shade && shade | HEAT_BLUR);
  return (pen, frame) => {
    dim(pen, frame, 0.5);
    for (let row = 0; row < rows; row++) {
      for (let from = 0, to = 1; from < columns; from = to++) {
        const shade = shades[row * columns + from];
        while (to < columns && shades[row * columns + to] === shade) to++;
        if (shade === 0) continue;
        const [x, y] = [((from + to) / 2) * cellPx, (row + 0.5) * cellPx];
        pen
          .additive()
          .alpha(0.75)
          .rectangle(x, y, (to - from) * cellPx, cellPx, HEAT_PALETTE[shade]);
      }
    }
  };
}

/** Cells are lit by how many bullets they hold, which is what a query near them has to visit. */
export const cellsLayer =
  (cellPx: number): Layer =>
  (pen, { header, motion, looks }) => {
    const [width, height] = [header[Header.fieldWidth], header[Header.fieldHeight]];
    const [columns, rows] = [Math.ceil(width / cellPx), Math.ceil(height / cellPx)];
    const counts = new Uint32Array(columns * rows);
    let most = 4;
    for (let i = 0; i < header[Header.sprites]; i++) {
      const [column, row] = [Math.floor(motion[4 * i] / cellPx), Math.floor(motion[4 * i + 1] / cellPx)];
      const inside = column >= 0 && row >= 0 && column < columns && row < rows;
      if (looks[i] > 0 && inside) most = Math.max(most, ++counts[row * columns + column]);
    }
    for (const [cell, count] of counts.entries()) {
      const [x, y] = [((cell % columns) + 0.5) * cellPx, (Math.floor(cell / columns) + 0.5) * cellPx];
      if (count > 0) pen.alpha(0.06 + (0.4 * count) / most).rectangle(x, y, cellPx, cellPx, CYAN);
    }
    // The closer the lines, the fainter, or they would hide the bullets.
    const lineAlpha = Math.min(0.22, cellPx / 100);
    for (let x = cellPx; x < width; x += cellPx) pen.alpha(lineAlpha).rectangle(x, height / 2, 1, height, CYAN);
    for (let y = cellPx; y < height; y += cellPx) pen.alpha(lineAlpha).rectangle(width / 2, y, width, 1, CYAN);
  };

function drawLaserHitboxes(pen: Pen, { header, quads }: Frame): void {
  const end = Math.min(header[Header.lasersTo], header[Header.lasersFrom] + MOST_HITBOXES / 4);
  for (let at = header[Header.lasersFrom] * QUAD_FLOATS; at < end * QUAD_FLOATS; at += QUAD_FLOATS) {
    const isWarning = quads[at + Quad.detail] % 2 === 1;
    if (isWarning) continue;
    const [x, y, radius] = [quads[at + Quad.x], quads[at + Quad.y], quads[at + Quad.halfWidth]];
    const [reach, angle] = [quads[at + Quad.halfLength] - radius, (quads[at + Quad.angle] * Math.PI) / 180];
    const [alongX, alongY] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    pen.moved(quads[at + Quad.dx], quads[at + Quad.dy]);
    pen.line(x - alongX, y - alongY, x + alongX, y + alongY, 2 * radius, GREEN);
  }
}

/** Everything that can hit, at its true size. What is still harmless is left out. */
export const hitboxLayer =
  (ownStyles: () => readonly { readonly radius: number }[]): Layer =>
  (pen, frame) => {
    const { header, motion, looks, rows } = frame;
    const own = ownStyles();
    dim(pen, frame, 0.55);
    drawLaserHitboxes(pen, frame);
    for (let i = header[Header.sprites] - 1, drawn = 0; i >= 0 && drawn < MOST_HITBOXES; i--) {
      const look = looks[i];
      const size = (look & Looks.LOOK_SIZE_MASK) >> Looks.LOOK_SIZE_SHIFT;
      const scale = 2 ** ((size - Looks.SIZE_OF_SCALE_ONE) / Looks.SIZES_PER_DOUBLING);
      const style = look & LOOK_DRESSED ? rows.dress[2 * i + 1] & DRESS_STYLE_MASK : look & Looks.LOOK_STYLE_MASK;
      const radius = (Looks.STYLE_RADIUS_PX[style] ?? own[style - Looks.FIRST_OWN_STYLE]?.radius ?? 0) * scale;
      if (radius === 0 || look & Looks.LOOK_GHOST) continue;
      pen.moved(motion[4 * i + 2], motion[4 * i + 3]).disc(motion[4 * i], motion[4 * i + 1], radius, GREEN);
      drawn++;
    }
    pen.disc(header[Header.playerX], header[Header.playerY], PLAYER_RADIUS_PX, WHITE);
  };

/** Leaves out each point whose marker would cover an earlier one's. */
function spreadOut(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const [x, y] of points) {
    if (kept.every(([keptX, keptY]) => Math.abs(x - keptX) + Math.abs(y - keptY) > SPOT_GAP_PX)) kept.push([x, y]);
  }
  return kept;
}

export function fairnessLayer({ verdict, path, tightest, clearancePx, safeSpots }: DodgeResult): Layer {
  const spots = spreadOut(safeSpots);
  return (pen, { header }) => {
    const color = verdict === "survivable" ? GREEN : GOLD;
    for (const outline of [true, false]) {
      for (let tick = 1; tick < path.length; tick++) {
        const [[x0, y0], [x1, y1]] = [path[tick - 1], path[tick]];
        if (x0 === x1 && y0 === y1) continue;
        if (outline) pen.alpha(0.6).line(x0, y0, x1, y1, 5, SHADE);
        else pen.line(x0, y0, x1, y1, 2, tick <= header[Header.tick] ? WHITE : color);
      }
    }
    for (const [x, y] of spots) {
      pen.alpha(0.75).polygon(x, y, 10, 4, SHADE);
      pen.outline(2).polygon(x, y, 9, 4, CYAN);
    }
    const now = path.at(header[Header.tick]);
    if (now) pen.outline(1.5).disc(now[0], now[1], 6, color);
    if (!tightest) return;
    const radius = PLAYER_RADIUS_PX + clearancePx;
    pen.alpha(0.22).disc(tightest.x, tightest.y, radius, GOLD);
    pen.outline(1.5).disc(tightest.x, tightest.y, radius + 1.5, GOLD);
  };
}

/** Where the simulated players were when they were hit. */
export const hitsLayer =
  (hits: readonly Hit[]): Layer =>
  (pen) => {
    for (const { x, y, unfair } of hits.slice(0, MOST_HITS_DRAWN)) {
      for (const [width, color] of [
        [4, SHADE],
        [1.5, unfair ? PINK : ORANGE],
      ]) {
        for (const slant of [-4, 4]) pen.alpha(0.7).line(x - 4, y - slant, x + 4, y + slant, width, color);
      }
    }
  };

export const selectionLayer =
  ({ x, y, radius }: BulletInfo): Layer =>
  (pen) => {
    const ring = 1.6 * radius + 8;
    pen
      .alpha(0.7)
      .outline(5)
      .disc(x, y, ring + 1.5, SHADE);
    pen.outline(2).disc(x, y, ring, WHITE);
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      pen.line(x + dx * ring, y + dy * ring, x + dx * (ring + 6), y + dy * (ring + 6), 2, WHITE);
    }
  };
