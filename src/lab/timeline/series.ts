/** Turns a run's history into what the graph draws. */

/** The timeline grows by this much at a time, so that it does not creep under the pointer. */
const SPAN_STEP_TICKS = 600;
const MOST_POINTS = 600;

export interface Samples {
  /** Live bullets, and the time taken, by tick. */
  readonly bullets: ArrayLike<number>;
  readonly tickMs: ArrayLike<number>;
}

export type Series = [ticks: number[], bullets: (number | null)[], tickMs: (number | null)[], ahead: (number | null)[]];

/** The ticks that the timeline shows: all that have been run, and some more. */
export function spanFor(lastTick: number, least: number): number {
  const step = SPAN_STEP_TICKS * 2 ** Math.max(0, Math.floor(Math.log2(lastTick / SPAN_STEP_TICKS / 2)));
  return Math.max(least, step * Math.ceil(lastTick / step));
}

function peak(values: ArrayLike<number>, from: number, to: number): number | null {
  let most: number | null = null;
  for (let i = from; i < Math.min(to, values.length); i++) most = Math.max(most ?? 0, values[i]);
  return most;
}

/** Each point is the peak of its ticks, so that no spike is lost. `forecast` starts at tick 1. */
export function seriesFor(history: Samples, forecast: readonly number[], span: number): Series {
  const stride = Math.ceil(span / MOST_POINTS);
  const ticks = Array.from({ length: Math.floor(span / stride) + 1 }, (_, i) => i * stride);
  const peaks = (values: ArrayLike<number>): (number | null)[] =>
    ticks.map((tick) => peak(values, tick, tick + stride));
  return [ticks, peaks(history.bullets), peaks(history.tickMs), peaks([0, ...forecast])];
}

/** Leaves the slowest few ticks off the scale, since the first ones, which warm the code up, would flatten the rest. */
export function timeScale(tickMs: readonly (number | null)[]): number {
  const sorted = Float64Array.from(tickMs.filter((ms) => ms !== null)).sort();
  return Math.max(2, Math.ceil(1.6 * (sorted[Math.floor(0.97 * sorted.length)] ?? 0)));
}
