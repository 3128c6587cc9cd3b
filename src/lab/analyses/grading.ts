/** A grade, with the flights that the lab offers to show. */
import { flyGradedFlight, gradeRun } from "../../analysis/grade/grade.ts";
import type { GradeResult, GradeSettings } from "../../analysis/grade/types.ts";
import type { Scenario } from "../../engine/game.ts";
import { packInput } from "../../runtime/replay/replay.ts";
import type { Flight } from "../run/flight.ts";

const MOST_LINES_LISTED = 4;

export interface Grading extends GradeResult {
  /** By number: the typical flight, and the first unfair one of each line that is listed. */
  readonly watchable: ReadonlyMap<number, Flight>;
}

export function gradeWithFlights(scenario: Scenario, settings: GradeSettings): Grading {
  const result = gradeRun(scenario, settings);
  const numbers = new Set([
    result.typicalFlight,
    ...result.unfair.slice(0, MOST_LINES_LISTED).map(({ flight }) => flight),
  ]);
  const fly = (number: number): [number, Flight] => {
    const { inputs, hits } = flyGradedFlight(scenario, settings, number);
    return [number, { pilot: `a simulated ${result.skill} player`, inputs: Uint32Array.from(inputs, packInput), hits }];
  };
  return { ...result, watchable: new Map([...numbers].map(fly)) };
}
