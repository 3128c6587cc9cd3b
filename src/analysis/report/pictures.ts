/** A run's two pictures, drawn without a canvas: a moment of it, and its danger heat map. */

import { arena } from "../../arena/arena.ts";
import { type Frame, Header, QUAD_FLOATS, Quad } from "../../engine/frame.ts";
import type { Scenario } from "../../engine/game.ts";
import * as Looks from "../../engine/looks.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { Simulation } from "../../engine/simulation-types.ts";
import { mapDanger } from "../heat-map.ts";
import { QUIET } from "../quiet.ts";
import { BACKDROP, HEAT_PALETTE, ramp, shadeDanger } from "../shades.ts";
import type { HeatMap, RunSettings } from "../types.ts";
import { type Bitmap, pngDataUrl } from "./png.ts";

export interface Pictures {
  /** Both are PNGs, as data URLs. */
  readonly moment: string;
  readonly momentTick: number;
  readonly danger: string;
  /** The share of ticks that the heat map's brightest colour stands for. */
  readonly dangerScale: number;
}

/** Each bullet colour has this many, from the backdrop through the colour to a white core. */
const SHADES = 12;
const LONGEST_SIDE_PX = 480;
const PLAYER_COLOR = Looks.COLORS.indexOf("white");

const BULLET_PALETTE = Looks.PALETTE.flatMap((color) => ramp([BACKDROP, color, 0xffffff], SHADES));

/** In the bitmap's pixels. Where discs overlap the brighter shade wins, so cores stay apart. */
function drawDisc({ width, height, pixels }: Bitmap, x: number, y: number, radius: number, color: number): void {
  const outer = Math.max(1, radius) + 1.2;
  for (let row = Math.max(0, Math.ceil(y - outer)); row <= Math.min(height - 1, y + outer); row++) {
    for (let column = Math.max(0, Math.ceil(x - outer)); column <= Math.min(width - 1, x + outer); column++) {
      const depth = outer - Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
      const light = Math.min(depth / 3, 0.5) + 0.5 * Math.max(0, Math.min(1, (depth / outer - 0.45) * 3));
      const shade = Math.round(light * (SHADES - 1));
      if (shade > pixels[row * width + column] % SHADES) pixels[row * width + column] = color * SHADES + shade;
    }
  }
}

function drawLaser(bitmap: Bitmap, quad: Float32Array, scale: number): void {
  const isWarning = quad[Quad.detail] === 1;
  const [x, y, radius] = [Quad.x, Quad.y, Quad.halfWidth].map((field) => quad[field] * scale);
  const reach = Math.min(4 * LONGEST_SIDE_PX, Math.max(0, quad[Quad.halfLength] * scale - radius));
  const angle = (quad[Quad.angle] * Math.PI) / 180;
  for (let along = -reach; along <= reach; along += isWarning ? 5 : 1) {
    drawDisc(
      bitmap,
      x + along * Math.cos(angle),
      y + along * Math.sin(angle),
      isWarning ? 0 : radius,
      quad[Quad.color],
    );
  }
}

function drawMoment({ world }: Simulation, { header, motion, looks, quads }: Frame): Bitmap {
  const scale = LONGEST_SIDE_PX / Math.max(world.field.width, world.field.height);
  const [width, height] = [world.field.width, world.field.height].map((size) => Math.ceil(size * scale));
  const bitmap = { width, height, pixels: new Uint8Array(width * height), palette: BULLET_PALETTE };
  for (let index = header[Header.lasersFrom]; index < header[Header.lasersTo]; index++) {
    drawLaser(bitmap, quads.subarray(index * QUAD_FLOATS), scale);
  }
  for (let sprite = 0; sprite < header[Header.sprites]; sprite++) {
    const look = looks[sprite];
    const size = (look & Looks.LOOK_SIZE_MASK) >> Looks.LOOK_SIZE_SHIFT;
    const grown = 2 ** ((size - Looks.SIZE_OF_SCALE_ONE) / Looks.SIZES_PER_DOUBLING);
    const radius = Looks.STYLE_RADIUS_PX[look & Looks.LOOK_STYLE_MASK] * grown * scale;
    const color = (look & Looks.LOOK_COLOR_MASK) >> Looks.LOOK_COLOR_SHIFT;
    if (radius > 0) drawDisc(bitmap, motion[4 * sprite] * scale, motion[4 * sprite + 1] * scale, radius, color);
  }
  for (let arm = -6; arm <= 6 && world.player.hitRadius > 0; arm++) {
    drawDisc(bitmap, world.player.x * scale + arm, world.player.y * scale, 0, PLAYER_COLOR);
    drawDisc(bitmap, world.player.x * scale, world.player.y * scale + arm, 0, PLAYER_COLOR);
  }
  return bitmap;
}

/** The present moment of a simulation that has a frame, as a PNG in a data URL. */
export function pictureOf(simulation: Simulation): string {
  const [frame] = simulation.frames;
  simulation.publish(frame);
  return pngDataUrl(drawMoment(simulation, frame));
}

function drawDanger(heat: HeatMap): Pick<Pictures, "danger" | "dangerScale"> {
  const { pixels, dangerScale } = shadeDanger(heat);
  return { danger: pngDataUrl({ width: heat.columns, height: heat.rows, pixels, palette: HEAT_PALETTE }), dangerScale };
}

/** The middle of the crowded ticks: at the peak itself, a single burst is still one dot. */
function busiestTick(bullets: readonly number[]): number {
  const peak = bullets.reduce((most, count) => Math.max(most, count), 0);
  const crowded = bullets.flatMap((count, index) => (count >= 0.85 * peak ? [index + 1] : []));
  return crowded[crowded.length >> 1];
}

/** Runs the scenario again, for as many ticks as `bullets`, the live count after each, says that it lasted. */
export function takePictures(
  scenario: Scenario,
  bullets: readonly number[],
  game: RunSettings["game"] = arena,
): Pictures {
  const simulation = createSimulation(game, scenario, { ...QUIET, frames: 1 });
  const momentTick = busiestTick(bullets);
  let moment = "";
  const heat = mapDanger(simulation, bullets.length, () => {
    if (simulation.world.tick === momentTick) moment = pictureOf(simulation);
  });
  return { moment, momentTick, ...drawDanger(heat) };
}
