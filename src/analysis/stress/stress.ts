/** One headless run of one scenario, with the player standing still: what it costs, and what is wrong with it. */
import { Refusal } from "../../engine/errors.ts";
import type { Scenario } from "../../engine/game.ts";
import { summarise } from "../timing.ts";
import type { Finding, StressResult, StressSettings } from "../types.ts";
import { errorFinding, startOf, warningFinding } from "../wording.ts";
import { silenceFindings } from "./bombs.ts";
import { budgetFindings } from "./budgets.ts";
import { findLeaks } from "./leaks.ts";
import { slowScriptFindings } from "./slow-scripts.ts";
import { type Timeline, Trial } from "./trial.ts";

/** A day. A run keeps two numbers for each tick. */
export const MOST_STRESS_TICKS = 5_184_000;

/** The result of a run that could not start. */
export function failedRun(error: Finding): StressResult {
  const nothing = { ticks: 0, fired: 0, dropped: 0, peakBullets: 0, peakSteps: 0, bulletTicks: 0, hash: "" };
  return { ...nothing, tickMs: summarise([]), findings: [error], lines: [], timeline: { bullets: [], tickMs: [] } };
}

/** Returns the fault that ended the run, if any. What `onProgress` throws is no fault of the run's, and goes on up. */
function runToEnd(trial: Trial, timeline: Timeline, { ticks, onProgress }: StressSettings): Finding[] {
  let isReporting = false;
  try {
    trial.run(ticks, timeline, (tick) => {
      isReporting = true;
      onProgress?.(tick / ticks);
      isReporting = false;
    });
    return [];
  } catch (error) {
    if (isReporting) throw error;
    return [errorFinding(error, trial.file)];
  }
}

function judge(trial: Trial, timeline: Timeline, errors: readonly Finding[], settings: StressSettings): StressResult {
  const { simulation, file } = trial;
  const { fired, dropped, peak } = simulation.world.bullets;
  const { peakSteps = 0, peakTick = 0, mistakes = [] } = simulation.inspector.profile().audit ?? {};
  const figures = {
    ticks: timeline.bullets.length,
    fired,
    dropped,
    peakBullets: peak,
    peakSteps,
    bulletTicks: timeline.bullets.reduce((sum, count) => sum + count, 0),
    tickMs: summarise(timeline.tickMs),
    hash: errors.length > 0 ? "" : simulation.hash(),
    lines: trial.costs(),
    timeline,
  };
  const warnings = [
    ...simulation.warnings.map((warning) => warningFinding(warning, file)),
    ...mistakes.map(({ place, message, tick }): Finding => ({ kind: "warning", ...place, message, tick })),
  ];
  const slow = slowScriptFindings(simulation);
  const { bombEvery } = settings;
  const leaks = errors.length > 0 ? [] : findLeaks(simulation, figures.bulletTicks, startOf(file));
  const silences = errors.length > 0 || !bombEvery ? [] : silenceFindings(trial, figures.ticks, bombEvery);
  const budgets = budgetFindings(trial, figures, peakTick, settings);
  return { ...figures, findings: [...errors, ...budgets, ...leaks, ...warnings, ...silences, ...slow] };
}

/** A fault in the scenario is a finding, beside the figures up to its tick. */
export function stressRun(scenario: Scenario, settings: StressSettings): StressResult {
  if (!(settings.ticks <= MOST_STRESS_TICKS)) {
    throw new Refusal(`ticks is ${settings.ticks}. Give a number up to the limit of ${MOST_STRESS_TICKS}.`);
  }
  const failed = (error: unknown): StressResult =>
    failedRun(errorFinding(error, scenario.entry ?? settings.game?.id ?? "arena"));
  let trial: Trial;
  try {
    trial = new Trial(scenario, settings);
  } catch (error) {
    return failed(error);
  }
  const timeline: Timeline = { bullets: [], tickMs: [] };
  const errors = runToEnd(trial, timeline, settings);
  try {
    return judge(trial, timeline, errors, settings);
  } catch (error) {
    return failed(error);
  }
}
