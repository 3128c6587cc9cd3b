import { cbrt, exp, expm1, log, log1p, log2, log10, pow } from "../engine/math/powers.ts";
import { atan2, atan2Degrees, cos, cosDegrees, hypot, sin, sinDegrees } from "../engine/math/trigonometry.ts";
import { hslColor, rgbColor } from "./colors.ts";

const withSignOf = (x: number, size: number): number => (x === 0 ? x : x < 0 ? -size : size);
const otherLeg = (x: number): number => Math.sqrt((1 - x) * (1 + x));

function sinh(x: number): number {
  const grown = expm1(Math.abs(x));
  return withSignOf(x, grown === Infinity ? grown : (grown + grown / (grown + 1)) / 2);
}

function tanh(x: number): number {
  const grown = expm1(2 * Math.min(Math.abs(x), 40));
  return withSignOf(x, grown / (grown + 2));
}

function asinh(x: number): number {
  const size = Math.abs(x);
  return withSignOf(x, size > 1e9 ? log(size) + Math.LN2 : log1p(size + (size * size) / (1 + hypot(size, 1))));
}

function acosh(x: number): number {
  if (x < 1) return Number.NaN;
  return x > 1e9 ? log(x) + Math.LN2 : log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
}

const { abs, ceil, clz32, floor, fround, imul, max, min, round, sign, sqrt, trunc } = Math;

/** Every function that a script can call. Those taken from `Math` are the ones whose results the language fixes. */
export const SCRIPT_MATH: Readonly<Record<string, (a: number, b: number, c: number) => number>> = {
  ...{ abs, ceil, clz32, floor, fround, imul, max, min, round, sign, sqrt, trunc },
  ...{ cbrt, exp, expm1, hypot, log, log1p, log2, log10, pow },
  ...{ sin, cos, atan2, sinDegrees, cosDegrees, atan2Degrees, sinh, tanh, asinh, acosh },
  ...{ rgbColor, hslColor },
  tan: (x) => sin(x) / cos(x),
  asin: (x) => atan2(x, otherLeg(x)),
  acos: (x) => atan2(otherLeg(x), x),
  atan: (x) => atan2(x, 1),
  cosh: (x) => (exp(x) + exp(-x)) / 2,
  atanh: (x) => withSignOf(x, (log1p(Math.abs(x)) - log1p(-Math.abs(x))) / 2),
};
