import type { ParamInfo } from "../../engine/own-art.ts";

const LEAST_STEPS = 50;

/** A slider's range. Where the pattern gives none, it reaches from 0 to twice the fallback. */
export function rangeOf({ fallback, min, max }: ParamInfo): { min: number; max: number; step: number } {
  const reach = Math.max(1, 2 * Math.abs(fallback));
  const least = min ?? Math.min(fallback < 0 ? -reach : 0, (max ?? Infinity) - reach);
  const most = max ?? Math.max(fallback < 0 ? 0 : reach, least + reach / 2);
  const [low, high] = [Math.min(least, most), Math.max(least, most)];
  return { min: low, max: high, step: Number(`1e${Math.floor(Math.log10((high - low || 1) / LEAST_STEPS))}`) };
}
