/** What the lab's own worker does. Each job blocks it, so the page cancels one by ending the worker. */
import { analyseDodge } from "../../analysis/dodge/dodge.ts";
import { dangerMap } from "../../analysis/heat-map.ts";
import { stressRun } from "../../analysis/stress/stress.ts";
import type { DodgeResult, HeatMap, StressResult } from "../../analysis/types.ts";
import type { Scenario } from "../../engine/game.ts";
import { packInput } from "../../runtime/replay/replay.ts";
import type { Flight } from "../run/flight.ts";
import { bestMoment } from "./best-moment.ts";
import { findMostCopies, type MostCopies, runTrial } from "./most-copies.ts";

export interface Fairness extends DodgeResult {
  /** The moves along `path`. */
  readonly flight: Flight;
}

export interface FairnessProgress {
  readonly fraction: number;
  readonly part: string;
}

export const JOBS = {
  bestMoment,

  heat: (scenario: Scenario, ticks: number): HeatMap => dangerMap(scenario, { ticks }),

  forecast: (scenario: Scenario, ticks: number): StressResult => stressRun(scenario, { ticks }),

  fairness(scenario: Scenario, ticks: number, report: (progress: FairnessProgress) => void): Fairness {
    const result = analyseDodge(scenario, { ticks, onProgress: (fraction, part) => report({ fraction, part }) });
    return { ...result, flight: { pilot: "the solver", inputs: Uint32Array.from(result.inputs, packInput) } };
  },

  stress(scenario: Scenario, ticks: number, report: (soFar: MostCopies) => void): MostCopies {
    return findMostCopies((copies, bulletsEach) => runTrial(scenario, copies, bulletsEach, ticks), report);
  },
};
