/** Engines disagree in the last bits of Math.sin and its kin, so the simulation uses only these. */
import { productError } from "./exact.ts";

export const RADIANS_PER_DEGREE = Math.PI / 180;
const HALF_PI = Math.PI / 2;
/** π/2 − HALF_PI. */
const HALF_PI_REST = 6.123233995736766e-17;
/** Beyond this, neighbouring numbers are too far apart for counting quarter turns. */
const HUGE = 1e15;

/** An argument and its result. A float that is passed to a function too large to inline would be boxed on the heap. */
const cell = new Float64Array(1);

/**
 * Replaces x in the cell with the sine of `quarters` right angles plus x radians, for |x| ≤ π/4, by Taylor's series.
 * The terms are grouped in pairs, which a processor can work out side by side.
 */
function sineFrom(quarters: number): void {
  const x = cell[0];
  const z = x * x;
  const z2 = z * z;
  const sign = 1 - (quarters & 2);
  if (quarters & 1) {
    const tail = 1 / 479001600 + z * (-1 / 87178291200) + z2 * (1 / 20922789888000);
    const series = 1 / 24 + z * (-1 / 720) + z2 * (1 / 40320 + z * (-1 / 3628800)) + z2 * z2 * tail;
    cell[0] = sign * (1 - (z / 2 - z2 * series));
    return;
  }
  const tail = -1 / 39916800 + z * (1 / 6227020800) + z2 * (-1 / 1307674368000);
  const series = -1 / 6 + z * (1 / 120) + z2 * (-1 / 5040 + z * (1 / 362880)) + z2 * z2 * tail;
  cell[0] = sign * (x + x * z * series) + 0;
}

function sineOfDegrees(extraQuarters: number): void {
  const angle = Math.abs(cell[0]) < HUGE ? cell[0] : cell[0] % 360;
  const quarters = Math.floor(angle * (1 / 90) + 0.5);
  cell[0] = (angle - 90 * quarters) * RADIANS_PER_DEGREE;
  sineFrom((quarters + extraQuarters) & 3);
}

function sineOfRadians(radians: number, extraQuarters: number): number {
  const angle = Math.abs(radians) < HUGE ? radians : radians % (2 * Math.PI);
  const quarters = Math.floor(angle / HALF_PI + 0.5);
  cell[0] = angle - quarters * HALF_PI - productError(quarters, HALF_PI) - quarters * HALF_PI_REST;
  sineFrom((quarters + extraQuarters) & 3);
  return cell[0];
}

export function sinDegrees(degrees: number): number {
  cell[0] = degrees;
  sineOfDegrees(0);
  return cell[0];
}

export function cosDegrees(degrees: number): number {
  cell[0] = degrees;
  sineOfDegrees(1);
  return cell[0];
}

export const sin = (radians: number): number => (radians === 0 ? radians : sineOfRadians(radians, 0));
export const cos = (radians: number): number => sineOfRadians(radians, 1);

const ATAN_OF_EIGHTHS = Float64Array.of(
  0,
  0.12435499454676144,
  0.24497866312686414,
  0.3587706702705722,
  0.4636476090008061,
  0.5585993153435624,
  0.6435011087932844,
  0.7188299996216245,
  Math.PI / 4,
);

/** For a ratio from 0 to 1. */
function atanOfRatio(ratio: number): number {
  const eighths = (ratio * 8 + 0.5) | 0;
  const u = (ratio - eighths / 8) / (1 + (ratio * eighths) / 8);
  const z = u * u;
  const series = -1 / 3 + z * (1 / 5) + z * z * (-1 / 7 + z * (1 / 9) + z * z * (-1 / 11 + z * (1 / 13)));
  return ATAN_OF_EIGHTHS[eighths] + (u + u * z * series);
}

const isNegative = (x: number): boolean => x < 0 || (x === 0 && 1 / x < 0);

export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  const steep = up > across;
  const flat = atanOfRatio(up === across ? (up === 0 ? 0 : 1) : steep ? across / up : up / across);
  const firstQuadrant = steep ? HALF_PI - flat : flat;
  const upperHalf = isNegative(x) ? Math.PI - firstQuadrant : firstQuadrant;
  return isNegative(y) ? -upperHalf : upperHalf;
}

export const atan2Degrees = (y: number, x: number): number => atan2(y, x) / RADIANS_PER_DEGREE;

function scaledHypot(x: number, y: number): number {
  const larger = Math.max(x, y);
  if (x === Infinity || y === Infinity) return Infinity;
  if (larger === 0) return 0;
  const ratio = Math.min(x, y) / larger;
  return larger * Math.sqrt(1 + ratio * ratio);
}

export function hypot(x: number, y: number): number {
  const squares = x * x + y * y;
  return squares > 1e-290 && squares < 1e290 ? Math.sqrt(squares) : scaledHypot(Math.abs(x), Math.abs(y));
}
