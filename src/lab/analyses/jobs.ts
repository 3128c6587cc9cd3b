/** What the lab's own worker does. Each job blocks it, so the page cancels one by ending the worker. */
import { analyseDodge } from "../../analysis/dodge/dodge.ts";
import type { Skill } from "../../analysis/grade/types.ts";
import { dangerMap } from "../../analysis/heat-map.ts";
import { stressRun } from "../../analysis/stress/stress.ts";
import type { DodgeResult, HeatMap, StressResult } from "../../analysis/types.ts";
import type { Scenario } from "../../engine/game.ts";
import { packInput } from "../../runtime/replay/replay.ts";
import { withInterpreter } from "../../script/interpreter/load.ts";
import type { Flight } from "../run/flight.ts";
import { bestMoment } from "./best-moment.ts";
import { type Grading, gradeWithFlights } from "./grading.ts";
import { findMostCopies, type MostCopies, runTrial } from "./most-copies.ts";
import { type Survey, smallSimulation, surveyOf } from "./survey.ts";

export interface Fairness extends DodgeResult {
  /** The moves along `path`. */
  readonly flight: Flight;
}

export interface Forecast extends StressResult {
  readonly survey: Survey;
}

export interface FairnessProgress {
  readonly fraction: number;
  readonly part: string;
}

/** The analyses make their simulations at once, so the interpreter is fetched first if the pattern needs it. */
function job<Rest extends unknown[], Result>(run: (scenario: Scenario, ...rest: Rest) => Result) {
  return async (scenario: Scenario, ...rest: Rest): Promise<Result> => {
    await withInterpreter(() => smallSimulation(scenario));
    return run(scenario, ...rest);
  };
}

export const JOBS = {
  bestMoment: job(bestMoment),

  heat: job((scenario, ticks: number): HeatMap => dangerMap(scenario, { ticks })),

  /** The survey comes first, since a heavy pattern's run takes a while. */
  forecast: job((scenario, ticks: number, report: (survey: Survey) => void): Forecast => {
    const survey = surveyOf(scenario);
    report(survey);
    return { ...stressRun(scenario, { ticks }), survey };
  }),

  grade: job(
    (scenario, ticks: number, skill: Skill, report: (fraction: number) => void): Grading =>
      gradeWithFlights(scenario, { ticks, skill, onProgress: (fraction) => report(fraction) }),
  ),

  fairness: job((scenario, ticks: number, report: (progress: FairnessProgress) => void): Fairness => {
    const result = analyseDodge(scenario, { ticks, onProgress: (fraction, part) => report({ fraction, part }) });
    return { ...result, flight: { pilot: "the solver", inputs: Uint32Array.from(result.inputs, packInput) } };
  }),

  stress: job(
    (scenario, ticks: number, report: (soFar: MostCopies) => void): MostCopies =>
      findMostCopies((copies, bulletsEach) => runTrial(scenario, copies, bulletsEach, ticks), report),
  ),
};
