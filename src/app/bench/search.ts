export const LEAST_COUNT = 250;
/** Up to here the count rises fourfold, since any GPU gets this far. */
const QUICKLY_UP_TO = 16_000;
/** The search ends when the smallest count that failed is within this ratio of the largest that held. */
const CLOSE_ENOUGH = 1.12;

export interface Outcome {
  readonly bullets: number;
  readonly held: boolean;
}

/** The largest count that held, and the smallest that did not. */
export function bracket<T extends Outcome>(trials: readonly T[]): { best: T | undefined; failed: T | undefined } {
  const rising = trials.toSorted((a, b) => a.bullets - b.bullets);
  return { best: rising.findLast(({ held }) => held), failed: rising.find(({ held }) => !held) };
}

/** Rises until a count fails, then closes in. Gives nothing when the search is over. */
export function nextCount(trials: readonly Outcome[], most: number): number | undefined {
  const { best, failed } = bracket(trials);
  if (!best) return failed ? undefined : LEAST_COUNT;
  if (!failed) {
    const factor = best.bullets < QUICKLY_UP_TO ? 4 : 2;
    return best.bullets < most ? Math.min(factor * best.bullets, most) : undefined;
  }
  if (failed.bullets <= CLOSE_ENOUGH * best.bullets) return undefined;
  return Number(Math.sqrt(best.bullets * failed.bullets).toPrecision(3));
}
