/** The limits that a run may be held to, and the line to blame for each. */
import type { Place } from "../../engine/errors.ts";
import type { Finding, LineCost, StressResult, StressSettings } from "../types.ts";
import { counted, milliseconds, startOf } from "../wording.ts";
import type { Trial } from "./trial.ts";

/** The first ticks run before the JavaScript engine has optimised anything, and any tick may meet a pause. */
const MOST_RETRIES = 2;

type Figures = Omit<StressResult, "findings">;

const placeOf = (cost: LineCost | undefined, file: string): Place => ({
  ...startOf(cost?.file ?? file),
  line: cost?.line ?? 1,
});

/** Each tick's best time in up to three runs, of which only the first may be needed. */
function bestTimes(trial: Trial, first: readonly number[], budget: number): readonly number[] {
  let best = first;
  for (let retry = 0; retry < MOST_RETRIES; retry++) {
    const ticks = best.findLastIndex((ms) => ms > budget) + 1;
    if (ticks === 0) break;
    const { tickMs } = trial.repeat(ticks);
    best = best.map((ms, index) => Math.min(ms, tickMs[index] ?? ms));
  }
  return best;
}

/** The line that does the most in this one tick. */
function busiestIn(trial: Trial, tick: number): LineCost | undefined {
  trial.repeat(tick - 1);
  const before = new Map(trial.costs().map(({ file, line, steps }) => [`${line}:${file}`, steps]));
  trial.run(tick);
  const gained = ({ file, line, steps }: LineCost): number => steps - (before.get(`${line}:${file}`) ?? 0);
  return trial.costs().sort((a, b) => gained(b) - gained(a))[0];
}

/** It may run the trial again, so take all else from it first. `peakTick` is the tick of the most steps. */
export function budgetFindings(trial: Trial, figures: Figures, peakTick: number, settings: StressSettings): Finding[] {
  const { file } = trial;
  const { lines, timeline, dropped, peakBullets, peakSteps } = figures;
  const { maxBullets = Number.POSITIVE_INFINITY, maxSteps = Number.POSITIVE_INFINITY, maxTickMs } = settings;
  const firesMost = placeOf(lines.toSorted((a, b) => b.fired - a.fired)[0], file);
  const findings: Finding[] = [];
  if (peakBullets > maxBullets) {
    const peak = `${counted(peakBullets, "live bullet")} at tick ${timeline.bullets.indexOf(peakBullets) + 1}`;
    const message = `the peak of ${peak} is over the budget of ${maxBullets}. Fire fewer; this line fires the most.`;
    findings.push({ kind: "budget", ...firesMost, message });
  }
  if (peakSteps > maxSteps && peakTick <= figures.ticks) {
    const peak = `scripts took ${counted(peakSteps, "step")} in tick ${peakTick}, over the budget of ${maxSteps}`;
    const message = `${peak}. Spread the work over more ticks; this line does the most in that one.`;
    findings.push({ kind: "budget", ...placeOf(busiestIn(trial, peakTick), file), message });
  }
  const times = maxTickMs === undefined ? [] : bestTimes(trial, timeline.tickMs, maxTickMs);
  const slowest = times.reduce((most, ms) => Math.max(most, ms), 0);
  if (maxTickMs !== undefined && slowest > maxTickMs) {
    const took = `tick ${times.indexOf(slowest) + 1} took ${milliseconds(slowest)} ms at its best in ${MOST_RETRIES + 1} runs`;
    const message = `${took}, over the budget of ${maxTickMs} ms. Do less in one tick; this line does the most.`;
    findings.push({ kind: "budget", ...placeOf(lines[0], file), message });
  }
  if (dropped > 0) {
    const message = `${counted(dropped, "shot")} dropped because the world was full. Raise the capacity, or fire fewer; this line fires the most.`;
    findings.push({ kind: "dropped", ...firesMost, message });
  }
  return findings;
}
