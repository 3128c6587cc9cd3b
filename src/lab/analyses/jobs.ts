/** What the lab's own worker does. Each job blocks it, so the page cancels one by ending the worker. */
import { analyseDodge } from "../../analysis/dodge/dodge.ts";
import type { Skill } from "../../analysis/grade/types.ts";
import { dangerMap } from "../../analysis/heat-map.ts";
import { stressRun } from "../../analysis/stress/stress.ts";
import type { DodgeResult, HeatMap, StressResult } from "../../analysis/types.ts";
import type { Scenario } from "../../engine/game.ts";
import { packInput } from "../../runtime/replay/replay.ts";
import type { Flight } from "../run/flight.ts";
import { bestMoment } from "./best-moment.ts";
import { type Grading, gradeWithFlights } from "./grading.ts";
import { findMostCopies, type MostCopies, runTrial } from "./most-copies.ts";
import { type Survey, surveyOf } from "./survey.ts";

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

export const JOBS = {
  bestMoment,

  heat: (scenario: Scenario, ticks: number): HeatMap => dangerMap(scenario, { ticks }),

  /** The survey comes first, since a heavy pattern's run takes a while. */
  forecast(scenario: Scenario, ticks: number, report: (survey: Survey) => void): Forecast {
    const survey = surveyOf(scenario);
    report(survey);
    return { ...stressRun(scenario, { ticks }), survey };
  },

  grade: (scenario: Scenario, ticks: number, skill: Skill, report: (fraction: number) => void): Grading =>
    gradeWithFlights(scenario, { ticks, skill, onProgress: (fraction) => report(fraction) }),

  fairness(scenario: Scenario, ticks: number, report: (progress: FairnessProgress) => void): Fairness {
    const result = analyseDodge(scenario, { ticks, onProgress: (fraction, part) => report({ fraction, part }) });
    return { ...result, flight: { pilot: "the solver", inputs: Uint32Array.from(result.inputs, packInput) } };
  },

  stress(scenario: Scenario, ticks: number, report: (soFar: MostCopies) => void): MostCopies {
    return findMostCopies((copies, bulletsEach) => runTrial(scenario, copies, bulletsEach, ticks), report);
  },
};
