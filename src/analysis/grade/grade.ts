/** How hard a run is for a person, judged by flying many simulated ones and counting their hits. */
import { Refusal } from "../../engine/errors.ts";
import type { Scenario } from "../../engine/game.ts";
import { groupBy } from "../group-by.ts";
import { Airfield } from "./airfield.ts";
import { gradeOf, rateOf, type Tally } from "./rate.ts";
import type { GradedFlight, GradeResult, GradeSettings, Hit } from "./types.ts";

export const MOST_FLIGHTS = 10_000;
const DEFAULT_FLIGHTS = { least: 4, most: 200 };
/** About a second. */
const BUDGET = 0.8e9;

const byLine = (hits: readonly Hit[]): Hit[][] =>
  groupBy(hits, ({ file, line }) => `${line}:${file}`).sort((a, b) => b.length - a.length);

function typicalOf(tallies: readonly Tally[], hits: number): number {
  const oddness = tallies.map((tally) =>
    tally.hits === 0 && hits > 0 ? Number.POSITIVE_INFINITY : Math.abs(tally.hits - hits / tallies.length),
  );
  return oddness.indexOf(Math.min(...oddness));
}

/** Nobody has calibrated the model against people, so trust the order of two results more than either. Throws if a script fails. */
export function gradeRun(scenario: Scenario, settings: GradeSettings): GradeResult {
  const { skill = "regular", leadInTicks = 0, onProgress } = settings;
  let flights = settings.flights ?? DEFAULT_FLIGHTS.most;
  if (!Number.isInteger(flights) || flights < 1 || flights > MOST_FLIGHTS) {
    throw new Refusal(`flights is ${flights}. Give a whole number from 1 to ${MOST_FLIGHTS}.`);
  }
  const airfield = new Airfield(scenario, settings);
  const tallies: Tally[] = [];
  const hits: Hit[] = [];
  let [ticks, done] = [0, 0];
  for (let flight = 0; flight < flights; flight++) {
    const flown = airfield.fly(flight, (tick) => {
      // The first flight's cost settles how many there will be, and it is never more than a quarter of the whole.
      const guess =
        flight === 0 && settings.flights === undefined ? (BUDGET * tick) / settings.ticks / airfield.work : flights;
      done = Math.max(
        done,
        (flight + tick / settings.ticks) / Math.max(guess, Math.min(flights, DEFAULT_FLIGHTS.least)),
      );
      onProgress?.(done);
    });
    hits.push(...flown.hits);
    tallies.push({ hits: flown.hits.length, ticks: Math.max(0, flown.inputs.length - leadInTicks) });
    ticks = Math.max(ticks, flown.inputs.length);
    if (flight === 0 && settings.flights === undefined) {
      flights = Math.max(DEFAULT_FLIGHTS.least, Math.min(flights, Math.floor(BUDGET / airfield.work)));
    }
  }
  onProgress?.(1);
  const { hitsPerMinute, interval } = rateOf(tallies);
  const lines = byLine(hits).map((group) => ({ file: group[0].file, line: group[0].line, hits: group.length }));
  const unfair = byLine(hits.filter((hit) => hit.unfair)).map((group) => {
    const { file, line, tick, flight } = group.reduce((first, hit) => (hit.tick < first.tick ? hit : first));
    return { file, line, tick, flight, hits: group.length };
  });
  const grade = gradeOf(hitsPerMinute);
  const typicalFlight = typicalOf(tallies, hits.length);
  return { skill, flights, ticks, hitsPerMinute, interval, grade, lines, unfair, hits, typicalFlight };
}

/** Flies again one of the flights that `gradeRun` counts with these settings, so that it can be watched. */
export function flyGradedFlight(scenario: Scenario, settings: GradeSettings, flight: number): GradedFlight {
  return new Airfield(scenario, settings).fly(flight);
}
