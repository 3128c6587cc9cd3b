import type { Command, Game, Input, Scenario } from "./game.ts";
import { createSimulation } from "./simulation.ts";
import type { Simulation } from "./simulation-types.ts";

export interface VerifyOptions {
  readonly ticks: number;
  /** Default: half way. */
  readonly restoreAt?: number;
  readonly input?: (tick: number) => Input;
  /** Given before that tick. */
  readonly commands?: (tick: number) => readonly Command[];
}

const COMPARISONS = 16;

/**
 * Plays a scenario, restores a snapshot from part way into a fresh world, and plays the rest again there. Throws if
 * the two ever differ, which means that the game keeps state outside its tables and globals. Returns the last hash.
 */
export function verifyGame(game: Game, scenario: Scenario, options: VerifyOptions): string {
  const { ticks, restoreAt = ticks >> 1, input, commands } = options;
  if (!(restoreAt >= 0 && restoreAt < ticks)) throw new Error(`restoreAt is ${restoreAt}. Give a tick below ${ticks}.`);
  const playTo = (simulation: Simulation, end: number): void => {
    for (let { tick } = simulation.world; tick < end; tick++) {
      for (const command of commands?.(tick) ?? []) simulation.command(command);
      simulation.step(input?.(tick), simulation.frames[0]);
    }
  };
  const stops = Array.from(
    { length: COMPARISONS },
    (_, i) => restoreAt + Math.ceil(((i + 1) * (ticks - restoreAt)) / COMPARISONS),
  );

  // Only the first world draws, which also catches a `draw` that changes the state.
  const first = createSimulation(game, scenario, { frames: 1 });
  playTo(first, restoreAt);
  const snapshot = first.snapshot();
  const hashes = stops.map((stop) => {
    playTo(first, stop);
    return first.hash();
  });

  const second = createSimulation(game, scenario);
  second.restore(snapshot);
  for (const [i, stop] of stops.entries()) {
    playTo(second, stop);
    if (second.hash() === hashes[i]) continue;
    throw new Error(
      `"${game.id}" played differently by tick ${stop}, after a restore at tick ${restoreAt}. ` +
        "Keep all its state in tables and globals, and change none in `draw`.",
    );
  }
  return hashes[COMPARISONS - 1];
}
