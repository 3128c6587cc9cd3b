import { type StormOptions, storm, stormScenario } from "../../../src/bench/storm.ts";
import { type Frame, type FrameLimits, Header } from "../../../src/engine/frame.ts";
import { NO_INPUT } from "../../../src/engine/game.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { SHARED_FRAMES } from "../../../src/runtime/link/shared-link.ts";

export const DOT_PX = 8;
/** By then deaths have left holes among the bullets, and compaction is moving them, as in play. */
const SETTLING_TICKS = 60;

export interface FrameSource {
  readonly limits: FrameLimits;
  /** The frame of the latest tick. */
  frame: Frame;
  step(): void;
}

/**
 * Consecutive ticks of cyan dots, in a simulation's shared memory. Each contender has a source of its own, stepped
 * outside its time, so all get the same positions for nothing, as our page gets them from its worker.
 */
export function openFrames(options: Omit<StormOptions, "colors">, whole: boolean): FrameSource {
  const simulation = createSimulation(storm, stormScenario({ ...options, colors: 1 }), { frames: SHARED_FRAMES });
  for (let tick = 0; tick < SETTLING_TICKS; tick++) simulation.step();
  const source: FrameSource = {
    limits: simulation.frameLimits,
    frame: simulation.frames[0],
    step() {
      source.frame = simulation.frames[simulation.world.tick % SHARED_FRAMES];
      simulation.step(NO_INPUT, source.frame);
      // The peers draw no spawn flashes.
      source.frame.header[Header.quads] = 0;
      // They read every position, and filling those in is not their work.
      if (whole) void source.frame.motion;
    },
  };
  source.step();
  return source;
}
