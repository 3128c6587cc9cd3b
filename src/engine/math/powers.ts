/** Exponentials and logarithms with the same bits in every engine. */
import { exponentOf, productError, timesPowerOfTwo } from "./exact.ts";

/** ln 2 in two parts; the first has so few bits that whole multiples of it are exact. */
const LN2_HIGH = Math.fround(Math.LN2);
const LN2_LOW = Math.LN2 - LN2_HIGH + 2.3190468138462996e-17;

/** eˣ − 1 for |x| ≤ 0.35. */
function expm1Series(x: number): number {
  let sum = 0;
  for (let n = 14; n >= 2; n--) sum = (1 + sum) * (x / n);
  return x + x * sum;
}

function expOfSum(high: number, low: number): number {
  if (high > 710) return Infinity;
  if (high < -746) return 0;
  const doublings = Math.floor(high / Math.LN2 + 0.5);
  return timesPowerOfTwo(1 + expm1Series(high - doublings * LN2_HIGH - doublings * LN2_LOW + low), doublings);
}

export const exp = (x: number): number => expOfSum(x, 0);
export const expm1 = (x: number): number => (x === 0 ? x : Math.abs(x) < 0.35 ? expm1Series(x) : exp(x) - 1);

/** ln(1 + f) for 1 + f between √½ and √2. */
function log1pSeries(f: number): number {
  const s = f / (2 + f);
  let sum = 0;
  for (let n = 23; n >= 3; n -= 2) sum = (sum + 2 / n) * (s * s);
  return f - s * (f - sum);
}

/** The power of two nearest to a positive, finite number. */
function nearestExponent(x: number): number {
  const exponent = exponentOf(x);
  return timesPowerOfTwo(x, -exponent) > Math.SQRT2 ? exponent + 1 : exponent;
}

const logOfMantissa = (x: number, exponent: number): number => log1pSeries(timesPowerOfTwo(x, -exponent) - 1);
const hasFiniteLog = (x: number): boolean => x > 0 && x < Infinity;
const logAtLimit = (x: number): number => (x === 0 ? -Infinity : x > 0 ? x : Number.NaN);

export function log(x: number): number {
  if (!hasFiniteLog(x)) return logAtLimit(x);
  const exponent = nearestExponent(x);
  return exponent * LN2_HIGH + (logOfMantissa(x, exponent) + exponent * LN2_LOW);
}

export function log2(x: number): number {
  if (!hasFiniteLog(x)) return logAtLimit(x);
  const exponent = nearestExponent(x);
  return exponent + logOfMantissa(x, exponent) * Math.LOG2E;
}

export function log10(x: number): number {
  const estimate = log(x) * Math.LOG10E;
  const whole = Math.round(estimate);
  return pow(10, whole) === x ? whole : estimate;
}

export const log1p = (x: number): number => (x === 0 ? x : Math.abs(x) < 0.29 ? log1pSeries(x) : log(1 + x));

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest > 0; rest >>= 1, square *= square) if (rest & 1) result *= square;
  return result;
}

function positivePower(base: number, exponent: number): number {
  if (!hasFiniteLog(base) || !(Math.abs(exponent) < 1e100)) return exp(exponent * log(base));
  if (exponent === 0.5) return Math.sqrt(base);
  // The exponent magnifies the logarithm's error, so carry the logarithm in two parts.
  const doublings = nearestExponent(base);
  const rest = logOfMantissa(base, doublings) + doublings * LN2_LOW;
  const high = doublings * LN2_HIGH + rest;
  const low = rest - (high - doublings * LN2_HIGH);
  return expOfSum(exponent * high, productError(exponent, high) + exponent * low);
}

/** A whole power is exact whenever the result can be. */
export function pow(base: number, exponent: number): number {
  const whole = Number.isInteger(exponent);
  if (whole && Math.abs(exponent) <= 1100) {
    const power = wholePower(base, Math.abs(exponent));
    if (exponent >= 0) return power;
    return Number.isFinite(power) ? 1 / power : wholePower(1 / base, -exponent);
  }
  if (base < 0 && base > -Infinity && !whole && Number.isFinite(exponent)) return Number.NaN;
  const size = positivePower(Math.abs(base), exponent);
  return whole && exponent % 2 !== 0 && (base < 0 || 1 / base < 0) ? -size : size;
}

export function cbrt(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;
  const guess = Math.sign(x) * positivePower(Math.abs(x), 1 / 3);
  return guess + (x / (guess * guess) - guess) / 3;
}
