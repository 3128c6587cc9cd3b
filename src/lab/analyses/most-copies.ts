/** Finds how many copies of a pattern this machine can run at full speed. */

import { arena } from "../../arena/arena.ts";
import { SourceError } from "../../engine/errors.ts";
import type { Scenario } from "../../engine/game.ts";
import { DEFAULT_CAPACITY, MAX_CAPACITY, MAX_RUNS } from "../../engine/limits.ts";
import { createSimulation } from "../../engine/simulation.ts";
import { toFault } from "../../runtime/faults.ts";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";

const FRAME_MS = 1000 / TICKS_PER_SECOND;
/** The game makes up for a slow tick now and then. */
const FORGIVEN_SHARE = 0.01;
/** It stops narrowing down when the counts that fit and fail are this close. */
const PRECISION = 1.1;

export interface Trial {
  readonly copies: number;
  readonly peakBullets: number;
  /** The slowest tick but for the forgiven ones. */
  readonly tickMs: number;
  /** Why these are too many, if they are. "limit" is one of the engine's, which `detail` names. */
  readonly failure?: "time" | "limit";
  readonly detail?: string;
}

export interface MostCopies {
  /** In the order that they ran. */
  readonly trials: readonly Trial[];
  /** The largest that fits, and the smallest that does not. */
  readonly best?: Trial;
  readonly tooMany?: Trial;
}

/**
 * The time of a run's slowest tick but for the forgiven ones. The system can hold up any one tick, so a slow tick
 * counts only if it is slow again when the run is repeated. It stops as soon as too many are.
 */
export function timeRun(ticks: number, rewind: () => void, timeTick: () => number): number {
  const forgiven = Math.ceil(FORGIVEN_SHARE * ticks);
  const times: number[] = [];
  for (let tick = 0, slowOnce = 0, slowTwice = 0; tick < ticks && slowTwice <= forgiven; ) {
    const isRepeat = tick < times.length;
    times[tick] = Math.min(timeTick(), isRepeat ? times[tick] : Infinity);
    if (times[tick++] <= FRAME_MS) continue;
    if (isRepeat) slowTwice++;
    else if (++slowOnce + slowTwice > forgiven) {
      rewind();
      tick = slowOnce = slowTwice = 0;
    }
  }
  return times.sort((a, b) => b - a)[Math.min(forgiven, times.length - 1)];
}

/** Times whole ticks, the writing of the frame included. */
export function runTrial(scenario: Scenario, copies: number, bulletsEach: number, ticks: number): Trial {
  const capacity = Math.min(MAX_CAPACITY, Math.max(DEFAULT_CAPACITY, Math.ceil(1.5 * copies * bulletsEach)));
  const limited = (detail: string): Trial => ({ copies, peakBullets: 0, tickMs: 0, failure: "limit", detail });
  try {
    const simulation = createSimulation(
      arena,
      { ...scenario, capacity, options: { copies } },
      { frames: 1, log: () => {} },
    );
    const { bullets } = simulation.world;
    const origin = simulation.snapshot();
    const timeTick = (): number => {
      // Once shots are dropped the times mean nothing, so the rest is skipped.
      if (bullets.dropped > 0) return 0;
      const start = performance.now();
      simulation.step(undefined, simulation.frames[0]);
      return performance.now() - start;
    };
    const tickMs = timeRun(ticks, () => simulation.restore(origin), timeTick);
    if (bullets.dropped === 0)
      return { copies, peakBullets: bullets.peak, tickMs, failure: tickMs > FRAME_MS ? "time" : undefined };
    if (capacity < MAX_CAPACITY) return runTrial(scenario, copies, (2 * capacity) / copies, ticks);
    return limited(`they pass the limit of ${MAX_CAPACITY.toLocaleString("en")} live bullets.`);
  } catch (error) {
    if (copies === 1) throw error;
    return limited(error instanceof SourceError ? error.problem : toFault(error).message);
  }
}

/** Raises the copies fourfold until they fail, and then narrows the gap. */
export function findMostCopies(
  tryCopies: (copies: number, bulletsEach: number) => Trial,
  onProgress: (soFar: MostCopies) => void,
): MostCopies {
  let found: MostCopies = { trials: [] };
  for (let copies = 1; ; ) {
    const trial = tryCopies(copies, found.best ? found.best.peakBullets / found.best.copies : 0);
    found = { ...found, trials: [...found.trials, trial], [trial.failure ? "tooMany" : "best"]: trial };
    onProgress(found);
    const { best, tooMany } = found;
    if (!best || best.copies === MAX_RUNS) return found;
    if (tooMany && tooMany.copies <= Math.max(best.copies + 1, best.copies * PRECISION)) return found;
    copies = tooMany ? Math.round(Math.sqrt(best.copies * tooMany.copies)) : Math.min(MAX_RUNS, 4 * best.copies);
  }
}
