/** What can be said of a pattern that compiles, before it runs. */
import { arena } from "../../arena/arena.ts";
import type { Place } from "../../engine/errors.ts";
import type { Scenario } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { Simulation } from "../../engine/simulation-types.ts";
import { compileProgram } from "../../script/compile.ts";
import { checkPatternMedia } from "../../script/definitions.ts";
import { readerOf } from "../../script/sources.ts";

const LEAST_CAPACITY = 1024;

export interface Note {
  readonly place: Place;
  readonly message: string;
}

export interface Survey {
  /** Pictures and sounds that are missing or cannot be read. */
  readonly media: readonly Note[];
  /** Bullets' scripts that run one at a time. */
  readonly unbatched: readonly Note[];
}

/** Enough to load the pattern in. */
export function smallSimulation(scenario: Scenario): Pick<Simulation, "inspector"> {
  return createSimulation(arena, { ...scenario, capacity: LEAST_CAPACITY, options: {} }, { log: () => {} });
}

export function surveyOf(scenario: Scenario): Survey {
  const read = readerOf(scenario.files);
  const { inspector } = smallSimulation(scenario);
  const mediaErrors = checkPatternMedia(compileProgram(scenario.entry ?? "", read), read);
  return {
    media: mediaErrors.map(({ place, problem }) => ({ place, message: problem })),
    unbatched: inspector.unbatched().map(({ place, reason }) => ({ place, message: reason })),
  };
}
