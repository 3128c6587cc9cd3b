// Float64 arithmetic that must give the same bits as its twins in ../math and ../bullets/values.ts.
import * as K from "./layout";
import { column } from "./memory";

const HUGE = 1e15;

/** The sine of an angle plus some right angles. */
export function sineOfDegrees(degrees: f64, extraQuarters: i32): f64 {
  const angle = abs(degrees) < HUGE ? degrees : degrees % 360;
  const nearest = floor(angle * (1.0 / 90.0) + 0.5);
  const quarters = <i32>(<i64>nearest) + extraQuarters;
  const x = (angle - 90 * nearest) * (Math.PI / 180);
  const z = x * x;
  const z2 = z * z;
  const sign = <f64>(1 - (quarters & 2));
  if (quarters & 1) {
    const tail = 1.0 / 479001600.0 + z * (-1.0 / 87178291200.0) + z2 * (1.0 / 20922789888000.0);
    const series = 1.0 / 24.0 + z * (-1.0 / 720.0) + z2 * (1.0 / 40320.0 + z * (-1.0 / 3628800.0)) + z2 * z2 * tail;
    return sign * (1 - (z / 2 - z2 * series));
  }
  const tail = -1.0 / 39916800.0 + z * (1.0 / 6227020800.0) + z2 * (-1.0 / 1307674368000.0);
  const series = -1.0 / 6.0 + z * (1.0 / 120.0) + z2 * (-1.0 / 5040.0 + z * (1.0 / 362880.0)) + z2 * z2 * tail;
  return sign * (x + x * z * series) + 0;
}

// @inline
export function storeAngle(angles: usize, windings: usize, degrees: f64): void {
  const turns = trunc(degrees * (1.0 / 360.0));
  store<f32>(windings, <f32>(turns + 0));
  store<f32>(angles, <f32>((abs(turns) < 1e12 ? degrees - 360 * turns : degrees % 360) + 0));
}

// @inline
export function setAngle(at: usize, degrees: f64): void {
  storeAngle(column(K.ANGLE) + at, column(K.WINDINGS) + at, degrees);
}

/** The part of a look that says how large to draw it: see ../looks.ts. */
export function sizeBits(scale: f64): i32 {
  const bits = reinterpret<u64>(abs(scale) * Math.SQRT2);
  const doublings = <i32>(bits >> 52) - 1023;
  const rest = reinterpret<f64>(((bits << 12) >> 12) | ((<u64>1023) << 52)) * Math.SQRT1_2;
  const t = (rest - 1) / (rest + 1);
  const z = t * t;
  const log = 2 * Math.LOG2E * t * (1 + z * (1.0 / 3.0 + z * (1.0 / 5.0 + z * (1.0 / 7.0 + z * (1.0 / 9.0)))));
  return max(0, min(511, 192 + 48 * doublings + <i32>floor(48 * log + 0.5))) << 9;
}
