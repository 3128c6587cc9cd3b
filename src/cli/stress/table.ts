/** A sweep as text for a terminal. */
import { failsRun, type StressRun } from "../../analysis/report/run-record.ts";
import { counted, milliseconds } from "../../analysis/wording.ts";
import { columns, whole } from "../columns.ts";
import { labelOf } from "../sweep/notices.ts";

const HOT_LINES = 8;

function runTable(runs: readonly StressRun[]): string[] {
  const rows = runs.map(({ peakBullets, fired, dropped, peakSteps, tickMs, findings, ...name }) => [
    ...[name.rank, name.seed].map(String),
    ...[peakBullets, fired, dropped, peakSteps].map(whole),
    ...[tickMs.mean, tickMs.p99, tickMs.max].map(milliseconds),
    [...new Set(findings.map(({ kind }) => kind))].join(",") || "ok",
    labelOf(name),
  ]);
  return columns([
    ["rank", "seed", "peak", "fired", "dropped", "max steps", "mean ms", "p99 ms", "max ms", "result", "file"],
    ...rows,
  ]);
}

/** The costliest lines of the whole sweep, each at its worst. */
function hotLineTable(runs: readonly StressRun[]): string[] {
  const costs = runs.flatMap(({ lines }) => lines).sort((a, b) => b.fired + b.steps - a.fired - a.steps);
  const rows = new Map<string, string[]>();
  for (const { file, line, fired, steps } of costs) {
    const place = `${file}:${line}`;
    if (rows.size < HOT_LINES && !rows.has(place)) rows.set(place, [whole(fired), whole(steps), place]);
  }
  return rows.size > 0 ? ["", ...columns([["fired", "steps", "hottest lines"], ...rows.values()])] : [];
}

export function formatSweep(runs: readonly StressRun[]): string {
  const failed = runs.filter(({ findings }) => findings.some(failsRun)).length;
  const others = runs.filter(({ findings }) => findings.length > 0).length - failed;
  const tally = `${counted(runs.length, "run")}: ${failed} failed, ${others} with other findings`;
  return [...runTable(runs), ...hotLineTable(runs), "", tally].join("\n");
}
