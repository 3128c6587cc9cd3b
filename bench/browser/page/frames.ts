import { storm, stormScenario } from "../../../src/bench/storm.ts";
import { type Frame, type FrameLimits, Header } from "../../../src/engine/frame.ts";
import { NO_INPUT } from "../../../src/engine/game.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";

const DOT_PX = 8;
/** By then deaths have left holes among the bullets, as in play. */
const SETTLING_TICKS = 60;

/**
 * Consecutive ticks of cyan dots, in the simulation's shared memory. They are simulated in advance, so that every
 * contender gets the same positions for nothing, as our page gets them from its worker.
 */
export function simulateFrames(
  bullets: number,
  sizePx: number,
  count: number,
): { frames: readonly Frame[]; limits: FrameLimits } {
  const scenario = stormScenario({ bullets, scale: sizePx / DOT_PX, colors: 1 });
  const simulation = createSimulation(storm, scenario, { frames: count });
  for (let tick = 0; tick < SETTLING_TICKS; tick++) simulation.step();
  for (const frame of simulation.frames) {
    simulation.step(NO_INPUT, frame);
    // The peers draw no spawn flashes.
    frame.header[Header.quads] = 0;
  }
  return { frames: simulation.frames, limits: simulation.frameLimits };
}
