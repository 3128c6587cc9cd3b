/** From the hits of many flights to a rate, its interval and a word. */
import type { Grade } from "./types.ts";

export const TICKS_A_MINUTE = 3600;

/** Each grade holds the rates below its number, in hits a minute. */
export const SCALE: readonly (readonly [grade: Grade, below: number])[] = [
  ["calm", 0.25],
  ["easy", 1],
  ["moderate", 3],
  ["hard", 8],
  ["severe", 20],
  ["brutal", Number.POSITIVE_INFINITY],
];

export const gradeOf = (hitsPerMinute: number): Grade =>
  SCALE.find(([, below]) => hitsPerMinute < below)?.[0] ?? "brutal";

export interface Tally {
  readonly hits: number;
  readonly ticks: number;
}

const rounded = (rate: number): number => Math.round(rate * 1000) / 1000;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * The score interval of a Poisson count, widened or narrowed by how much the flights really differ. Unlike the mean
 * plus or minus two errors, it stays honest when there are few hits or none.
 */
export function rateOf(flights: readonly Tally[]): { hitsPerMinute: number; interval: [number, number] } {
  const hits = sum(flights.map((flight) => flight.hits));
  const ticks = Math.max(1, sum(flights.map((flight) => flight.ticks)));
  const freedom = flights.length - 1;
  const residuals = flights.map((flight) => flight.hits - (hits * flight.ticks) / ticks);
  const scatter = freedom === 0 ? hits : (sum(residuals.map((off) => off * off)) * flights.length) / freedom;
  // One imagined hit of a plain Poisson process keeps flights that all agree from claiming certainty.
  const dispersion = (scatter + 1) / (hits + 1);
  // Student's t at 97.5%, to within 2%. With few hits the imagined one decides the dispersion, and that is known.
  const degrees = hits === 0 ? Number.POSITIVE_INFINITY : freedom + 2;
  const t = 1.96 + 2.37 / degrees + 3.8 / (degrees * degrees);
  const middle = hits + (dispersion * t * t) / 2;
  const spread = t * Math.sqrt(dispersion * hits + (dispersion * dispersion * t * t) / 4);
  const perMinute = (count: number): number => rounded((Math.max(0, count) * TICKS_A_MINUTE) / ticks);
  return { hitsPerMinute: perMinute(hits), interval: [perMinute(middle - spread), perMinute(middle + spread)] };
}
