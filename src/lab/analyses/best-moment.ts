/** Picks the frame that shows a pattern best, for its thumbnail. */

import { arena } from "../../arena/arena.ts";
import { copyFrame, type Frame, frameBytes, Header, viewFrame } from "../../engine/frame.ts";
import type { Scenario } from "../../engine/game.ts";
import type { RunArt } from "../../engine/own-art.ts";
import { createSimulation } from "../../engine/simulation.ts";

const CAPACITY = 16_384;
const TICKS = 330;
const LOOK_EVERY_TICKS = 15;
const LONGEST_MS = 1500;
const CELL_PX = 24;
const CELLS_PER_LASER_PIECE = 3;

function cellsCovered({ header, motion, looks }: Frame): number {
  const cells = new Set<number>();
  for (let i = 0; i < header[Header.sprites]; i++) {
    const [x, y] = [motion[4 * i], motion[4 * i + 1]];
    const inside = x >= 0 && y >= 0 && x < header[Header.fieldWidth] && y < header[Header.fieldHeight];
    if (looks[i] > 0 && inside) cells.add(Math.floor(x / CELL_PX) + 1000 * Math.floor(y / CELL_PX));
  }
  return cells.size + CELLS_PER_LASER_PIECE * (header[Header.lasersTo] - header[Header.lasersFrom]);
}

export function bestMoment(scenario: Scenario): { frame: Frame; art: RunArt } {
  const simulation = createSimulation(arena, { ...scenario, capacity: CAPACITY }, { frames: 1, log: () => {} });
  const { frames, frameLimits, world } = simulation;
  const best = viewFrame(new ArrayBuffer(frameBytes(frameLimits)), 0, frameLimits);
  const deadline = performance.now() + LONGEST_MS;
  for (let most = -1; world.tick < TICKS && (most < 0 || performance.now() < deadline); ) {
    simulation.step();
    if (world.tick % LOOK_EVERY_TICKS > 0) continue;
    simulation.publish(frames[0]);
    const covered = cellsCovered(frames[0]);
    if (covered <= most) continue;
    most = covered;
    copyFrame(frames[0], best);
  }
  return { frame: best, art: simulation.art };
}
