/** Milliseconds. */
export interface Timing {
  readonly mean: number;
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

export function summarise(times: readonly number[]): Timing {
  const sorted = Float64Array.from(times).sort();
  const quantile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  const mean = sorted.reduce((sum, ms) => sum + ms, 0) / Math.max(1, sorted.length);
  return { mean, p50: quantile(0.5), p99: quantile(0.99), max: quantile(1) };
}

/** Calls `work` this many times, and returns how long each call took. */
export function timeEach(count: number, work: () => void): number[] {
  return Array.from({ length: count }, () => {
    const before = performance.now();
    work();
    return performance.now() - before;
  });
}
