import {
  ACCEL,
  ANGLE,
  AX,
  AY,
  DRIFT_X,
  DRIFT_Y,
  GHOST,
  MAX_SPEED,
  MIN_SPEED,
  SPEED,
  STALE,
  TURN,
  WAITING,
  WINDINGS,
} from "./layout";
import {
  column,
  hasAny,
  hasFlags,
  K_COS,
  K_CURVED,
  K_DRIFTING,
  K_ONE,
  K_PER_RIGHT_ANGLE,
  K_RADIANS,
  K_RIGHT_ANGLE,
  K_ROUNDER,
  K_SIN,
  K_STILL,
  K_WOUND_UP,
  size,
  vector,
} from "./memory";

// AssemblyScript has no tuples, so pairs come back through these.
export let headingX: v128 = i32x4(0, 0, 0, 0);
export let headingY: v128 = i32x4(0, 0, 0, 0);
export let velocityX: v128 = i32x4(0, 0, 0, 0);
export let velocityY: v128 = i32x4(0, 0, 0, 0);

// @inline
function polynomial(z: v128, coefficients: i32): v128 {
  const inner = f32x4.add(vector(coefficients + 16), f32x4.mul(z, vector(coefficients + 32)));
  return f32x4.mul(z, f32x4.add(vector(coefficients), f32x4.mul(z, inner)));
}

/** Sets the heading to the cosine and sine of `degrees`. Right angles are exact. */
// @inline
export function findHeading(degrees: v128): void {
  // Adding 1.5 × 2²³ rounds to a whole number, and leaves that number in the low bits.
  const quarterBits = f32x4.add(f32x4.mul(degrees, vector(K_PER_RIGHT_ANGLE)), vector(K_ROUNDER));
  const quarters = f32x4.sub(quarterBits, vector(K_ROUNDER));
  const x = f32x4.mul(f32x4.sub(degrees, f32x4.mul(quarters, vector(K_RIGHT_ANGLE))), vector(K_RADIANS));
  const z = f32x4.mul(x, x);
  const sine = f32x4.add(x, f32x4.mul(x, polynomial(z, K_SIN)));
  const cosine = f32x4.add(vector(K_ONE), polynomial(z, K_COS));
  const odd = i32x4.shl(quarterBits, 31);
  const swap = v128.and(v128.xor(sine, cosine), i32x4.shr_s(odd, 31));
  const lowerHalf = i32x4.shl(i32x4.shr_u(quarterBits, 1), 31);
  headingY = v128.xor(v128.xor(sine, swap), lowerHalf);
  headingX = v128.xor(v128.xor(cosine, swap), v128.xor(lowerHalf, odd));
}

// @inline
function unwind(at: usize, angle: v128, lanes: v128): v128 {
  const turns = v128.and(f32x4.nearest(f32x4.div(angle, f32x4.splat(360))), lanes);
  v128.store(column(WINDINGS) + at, f32x4.add(v128.load(column(WINDINGS) + at), turns));
  return f32x4.sub(angle, f32x4.mul(turns, f32x4.splat(360)));
}

// @inline
function pulledDrift(drift: usize, pull: usize, lanes: v128): v128 {
  const pulled = f32x4.add(v128.and(v128.load(drift), lanes), v128.and(v128.load(pull), lanes));
  v128.store(drift, v128.bitselect(pulled, v128.load(drift), lanes));
  return pulled;
}

/**
 * Applies accel, turn and pull to the four bodies `at` bytes into the columns, and finds their heading and velocity.
 * It gives a straight bullet the velocity it had, so a bullet's neighbours never change its path.
 */
// @inline
export function steer(at: usize, meta: v128, columns: usize, stride: usize): void {
  const base = columns + at;
  const moving = i32x4.eq(v128.and(meta, vector(K_STILL)), i32x4.splat(0));
  let angle = v128.load(base + ANGLE * stride);
  let speed = v128.load(base + SPEED * stride);
  const curved = v128.and(i32x4.eq(v128.and(meta, vector(K_CURVED)), vector(K_CURVED)), moving);
  if (i32x4.bitmask(curved)) {
    const accel = v128.and(v128.load(base + ACCEL * stride), curved);
    const raised = f32x4.pmax(f32x4.add(speed, accel), v128.load(base + MIN_SPEED * stride));
    speed = v128.bitselect(
      speed,
      f32x4.pmin(raised, v128.load(base + MAX_SPEED * stride)),
      f32x4.eq(accel, f32x4.splat(0)),
    );
    angle = f32x4.add(angle, v128.and(v128.load(base + TURN * stride), curved));
    const woundUp = v128.and(f32x4.lt(vector(K_WOUND_UP), size(angle)), curved);
    if (i32x4.bitmask(woundUp)) angle = unwind(at, angle, woundUp);
    v128.store(base + SPEED * stride, speed);
    v128.store(base + ANGLE * stride, angle);
  }
  findHeading(angle);
  let x = v128.and(f32x4.mul(speed, headingX), moving);
  let y = v128.and(f32x4.mul(speed, headingY), moving);
  if (v128.any_true(v128.and(meta, vector(K_DRIFTING)))) {
    const drifting = v128.and(hasAny(meta, vector(K_DRIFTING)), moving);
    x = f32x4.add(x, pulledDrift(base + DRIFT_X * stride, base + AX * stride, drifting));
    y = f32x4.add(y, pulledDrift(base + DRIFT_Y * stride, base + AY * stride, drifting));
  }
  velocityX = x;
  velocityY = y;
}

/** `meta` after `steer`. Bodies `atRest` stay stale, because drawing them needs their heading. */
// @inline
export function settled(meta: v128, atRest: v128): v128 {
  const cleared = v128.or(
    v128.andnot(i32x4.splat(STALE), atRest),
    v128.andnot(i32x4.splat(WAITING), hasFlags(meta, GHOST)),
  );
  return v128.andnot(meta, cleared);
}
