/** One headless run of one scenario, with the player standing still: what it costs, and what is wrong with it. */

import { arena } from "../../arena/arena.ts";
import type { Place, SourceError } from "../../engine/errors.ts";
import type { Scenario } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { Simulation } from "../../engine/simulation-types.ts";
import { summarise } from "../timing.ts";
import type { Finding, LineCost, StressResult, StressSettings } from "../types.ts";
import { counted, milliseconds, warningFinding } from "../wording.ts";
import { findLeaks } from "./leaks.ts";

type Timeline = { bullets: number[]; tickMs: number[] };

/** By name, since a game loaded as a module may bring its own copy of the class. */
const isSourceError = (error: unknown): error is SourceError => error instanceof Error && error.name === "SourceError";

const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

function errorFinding(error: unknown, file: string): Finding {
  if (!isSourceError(error)) {
    return { kind: "error", ...startOf(file), message: error instanceof Error ? error.message : String(error) };
  }
  const message = error.tick === undefined ? error.problem : `at tick ${error.tick}, ${error.problem}`;
  return { kind: "error", ...error.place, message };
}

function costsByLine({ inspector }: Simulation): LineCost[] {
  const costs = new Map<string, { file: string; line: number; fired: number; steps: number }>();
  const profile = inspector.profile();
  for (const kind of ["fired", "steps"] as const) {
    for (const { place, count } of profile[kind]) {
      const { file, line } = place;
      const cost = costs.get(`${line}:${file}`) ?? { file, line, fired: 0, steps: 0 };
      cost[kind] += count;
      if (count > 0) costs.set(`${line}:${file}`, cost);
    }
  }
  return [...costs.values()].sort((a, b) => b.fired + b.steps - a.fired - a.steps || a.line - b.line);
}

function limitFindings(result: Omit<StressResult, "findings">, settings: StressSettings, file: string): Finding[] {
  const { lines, timeline, dropped, peakBullets, tickMs } = result;
  const { maxBullets = Number.POSITIVE_INFINITY, maxTickMs = Number.POSITIVE_INFINITY } = settings;
  const at = (cost: LineCost | undefined): Place => ({ ...startOf(cost?.file ?? file), line: cost?.line ?? 1 });
  const firesMost = at(lines.toSorted((a, b) => b.fired - a.fired)[0]);
  const findings: Finding[] = [];
  if (peakBullets > maxBullets) {
    const peak = `${counted(peakBullets, "live bullet")} at tick ${timeline.bullets.indexOf(peakBullets) + 1}`;
    const message = `the peak of ${peak} is over the budget of ${maxBullets}. Fire fewer; this line fires the most.`;
    findings.push({ kind: "budget", ...firesMost, message });
  }
  if (tickMs.max > maxTickMs) {
    const slowest = `tick ${timeline.tickMs.indexOf(tickMs.max) + 1} took ${milliseconds(tickMs.max)} ms`;
    const message = `${slowest}, over the budget of ${maxTickMs} ms. Do less in one tick; this line does the most.`;
    findings.push({ kind: "budget", ...at(lines[0]), message });
  }
  if (dropped > 0) {
    const message = `${counted(dropped, "shot")} dropped because the world was full. Raise the capacity, or fire fewer; this line fires the most.`;
    findings.push({ kind: "dropped", ...firesMost, message });
  }
  return findings;
}

/** Only `step` lies between the two readings of the clock. */
function runTimed(simulation: Simulation, ticks: number, timeline: Timeline): void {
  const { world } = simulation;
  while (world.tick < ticks && world.outcome === "unfinished") {
    const before = performance.now();
    simulation.step();
    const after = performance.now();
    timeline.tickMs.push(after - before);
    timeline.bullets.push(world.bullets.count);
  }
}

/** The result of a run that could not start. */
export function failedRun(error: unknown, file: string): StressResult {
  const nothing = { ticks: 0, fired: 0, dropped: 0, peakBullets: 0, bulletTicks: 0, tickMs: summarise([]), hash: "" };
  return { ...nothing, findings: [errorFinding(error, file)], lines: [], timeline: { bullets: [], tickMs: [] } };
}

/** Never throws: a fault is a finding, beside the figures up to its tick. */
export function stressRun(scenario: Scenario, settings: StressSettings): StressResult {
  const { game = arena, ticks } = settings;
  const file = scenario.entry ?? game.id;
  try {
    const simulation = createSimulation(game, scenario, { profile: true });
    const timeline: Timeline = { bullets: [], tickMs: [] };
    const errors: Finding[] = [];
    try {
      runTimed(simulation, ticks, timeline);
    } catch (error) {
      errors.push(errorFinding(error, file));
    }
    const { fired, dropped, peak } = simulation.world.bullets;
    const result = {
      ticks: timeline.bullets.length,
      fired,
      dropped,
      peakBullets: peak,
      bulletTicks: timeline.bullets.reduce((sum, count) => sum + count, 0),
      tickMs: summarise(timeline.tickMs),
      hash: errors.length > 0 ? "" : simulation.hash(),
      lines: costsByLine(simulation),
      timeline,
    };
    const leaks = errors.length > 0 ? [] : findLeaks(simulation, result.bulletTicks, startOf(file));
    const warnings = simulation.warnings.map((warning) => warningFinding(warning, file));
    return { ...result, findings: [...errors, ...limitFindings(result, settings, file), ...leaks, ...warnings] };
  } catch (error) {
    return failedRun(error, file);
  }
}
