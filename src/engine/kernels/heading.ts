// Sine and cosine in degrees, exact at right angles. AssemblyScript has no tuples, so callers hold the steps.
import { K_COS, K_ONE, K_PER_RIGHT_ANGLE, K_RADIANS, K_RIGHT_ANGLE, K_ROUNDER, K_SIN, vector } from "./memory";

/** The nearest count of right angles, in the low bits, where adding 1.5 × 2²³ leaves it. */
// @inline
export function quarterBits(degrees: v128): v128 {
  return f32x4.add(f32x4.mul(degrees, vector(K_PER_RIGHT_ANGLE)), vector(K_ROUNDER));
}

/** What is left of the angle, in radians. */
// @inline
export function remainder(degrees: v128, quarters: v128): v128 {
  const whole = f32x4.mul(f32x4.sub(quarters, vector(K_ROUNDER)), vector(K_RIGHT_ANGLE));
  return f32x4.mul(f32x4.sub(degrees, whole), vector(K_RADIANS));
}

// @inline
function polynomial(z: v128, coefficients: i32): v128 {
  const inner = f32x4.add(vector(coefficients + 16), f32x4.mul(z, vector(coefficients + 32)));
  return f32x4.mul(z, f32x4.add(vector(coefficients), f32x4.mul(z, inner)));
}

// @inline
export function sineOf(rest: v128): v128 {
  return f32x4.add(rest, f32x4.mul(rest, polynomial(f32x4.mul(rest, rest), K_SIN)));
}

// @inline
export function cosineOf(rest: v128): v128 {
  return f32x4.add(vector(K_ONE), polynomial(f32x4.mul(rest, rest), K_COS));
}

/** The bits that turn the sine into the heading's y: they swap the two in odd quarters, and negate the lower half. */
// @inline
function turning(sine: v128, cosine: v128, quarters: v128): v128 {
  const swap = v128.and(v128.xor(sine, cosine), i32x4.shr_s(i32x4.shl(quarters, 31), 31));
  return v128.xor(swap, i32x4.shl(i32x4.shr_u(quarters, 1), 31));
}

// @inline
export function headingX(sine: v128, cosine: v128, quarters: v128): v128 {
  return v128.xor(v128.xor(cosine, i32x4.shl(quarters, 31)), turning(sine, cosine, quarters));
}

// @inline
export function headingY(sine: v128, cosine: v128, quarters: v128): v128 {
  return v128.xor(sine, turning(sine, cosine, quarters));
}

// @inline
export function isAtRest(dx: v128, dy: v128): v128 {
  return v128.and(f32x4.eq(dx, f32x4.splat(0)), f32x4.eq(dy, f32x4.splat(0)));
}

/** One part of the heading, for code that is not hot enough to hold the steps. */
export function headingAlong(degrees: v128, down: bool): v128 {
  const quarters = quarterBits(degrees);
  const rest = remainder(degrees, quarters);
  const sine = sineOf(rest);
  const cosine = cosineOf(rest);
  return down ? headingY(sine, cosine, quarters) : headingX(sine, cosine, quarters);
}
