import { Refusal } from "./errors.ts";

export const DEFAULT_CAPACITY = 262_144;
export const MAX_CAPACITY = 2_097_152;
/** Pattern runs alive at once. */
export const MAX_RUNS = 16_384;
export const LONGEST_TRAIL = 128;
export const MAX_CALL_DEPTH = 64;

export interface Limits {
  readonly bullets: number;
  readonly tasks: number;
  /** Script frames, pattern variables and trails. */
  readonly heapBytes: number;
  readonly tweens: number;
  readonly lasers: number;
  /** The lengths of all live trails, added up. */
  readonly trailPoints: number;
  readonly stepsPerTick: number;
}

export function limitsFor(capacity: number): Limits {
  if (!Number.isInteger(capacity) || capacity < 1 || capacity > MAX_CAPACITY) {
    throw new Refusal(`The capacity is ${capacity}. Give a whole number from 1 to the limit of ${MAX_CAPACITY}.`);
  }
  // A small world still has room for ordinary scripts.
  const scale = Math.max(capacity, 32_768);
  return {
    bullets: capacity,
    tasks: scale + (scale >> 1),
    heapBytes: 112 * scale,
    tweens: scale,
    lasers: scale >> 4,
    trailPoints: scale >> 1,
    stepsPerTick: 4_000_000 + 6 * capacity,
  };
}
