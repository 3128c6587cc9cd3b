// From accel, turn, pull, angle and speed to this tick's displacement. A straight bullet that is steered along with its
// neighbours gets the displacement it had, so they never change its path.
import { cosineOf, headingX, headingY, isAtRest, quarterBits, remainder, sineOf } from "./heading";
import {
  ACCEL,
  ANGLE,
  AX,
  AY,
  DRIFT_X,
  DRIFT_Y,
  DX,
  DY,
  GHOST,
  MAX_SPEED,
  META,
  MIN_SPEED,
  P_COLUMN_STRIDE,
  P_COLUMNS,
  SPEED,
  TURN,
  WAITING,
  WINDINGS,
} from "./layout";
import {
  hasAll,
  hasFlags,
  K_ALIVE,
  K_CURVED,
  K_DRIFTING,
  K_STALE,
  K_STEERED,
  K_STILL,
  K_WAITING,
  K_WOUND_UP,
  size,
  vector,
  word,
} from "./memory";

// @inline
function accelerated(body: usize, stride: i32, lanes: v128): v128 {
  const speed = v128.load(body + SPEED * stride);
  const accel = v128.and(v128.load(body + ACCEL * stride), lanes);
  const raised = f32x4.pmax(f32x4.add(speed, accel), v128.load(body + MIN_SPEED * stride));
  return v128.bitselect(
    speed,
    f32x4.pmin(raised, v128.load(body + MAX_SPEED * stride)),
    f32x4.eq(accel, f32x4.splat(0)),
  );
}

// @inline
function turned(body: usize, stride: i32, lanes: v128): v128 {
  return f32x4.add(v128.load(body + ANGLE * stride), v128.and(v128.load(body + TURN * stride), lanes));
}

// @inline
function isWoundUp(angle: v128): v128 {
  return f32x4.lt(vector(K_WOUND_UP), size(angle));
}

// @inline
function unwind(windings: usize, angle: v128, lanes: v128): v128 {
  const turns = v128.and(f32x4.nearest(f32x4.div(angle, f32x4.splat(360))), lanes);
  v128.store(windings, f32x4.add(v128.load(windings), turns));
  return f32x4.sub(angle, f32x4.mul(turns, f32x4.splat(360)));
}

// @inline
function pulledDrift(drift: usize, pull: usize, lanes: v128): v128 {
  const before = v128.load(drift);
  const pulled = f32x4.add(before, v128.load(pull));
  v128.store(drift, v128.bitselect(pulled, before, lanes));
  return v128.and(pulled, lanes);
}

/** A body at rest stays stale, since it may be let go without a write, and so does one that has vanished. */
// @inline
function settled(meta: v128, atRest: v128): v128 {
  const plain = v128.or(v128.andnot(hasAll(meta, vector(K_ALIVE)), atRest), i32x4.eq(meta, i32x4.splat(0)));
  const marked = v128.or(v128.andnot(meta, vector(K_STALE)), v128.andnot(vector(K_STALE), plain));
  if (!v128.any_true(v128.and(meta, vector(K_WAITING)))) return marked;
  return v128.andnot(marked, v128.andnot(i32x4.splat(WAITING), hasFlags(meta, GHOST)));
}

/** Steers any bodies. `from` and `to` count bytes into a column. */
export function steer(from: usize, to: usize): void {
  const stride = word(P_COLUMN_STRIDE);
  for (let body = word(P_COLUMNS) + from, end = word(P_COLUMNS) + to; body < end; body += 16) {
    const meta = v128.load(body + META * stride);
    if (!v128.any_true(v128.and(meta, vector(K_STEERED)))) continue;
    const moving = i32x4.eq(v128.and(meta, vector(K_STILL)), i32x4.splat(0));
    if (v128.any_true(v128.and(meta, vector(K_CURVED)))) {
      const curved = v128.and(hasAll(meta, vector(K_CURVED)), moving);
      let angle = turned(body, stride, curved);
      const woundUp = v128.and(isWoundUp(angle), curved);
      if (i32x4.bitmask(woundUp)) angle = unwind(body + WINDINGS * stride, angle, woundUp);
      v128.store(body + SPEED * stride, accelerated(body, stride, curved));
      v128.store(body + ANGLE * stride, angle);
    }
    const speed = v128.and(v128.load(body + SPEED * stride), moving);
    const degrees = v128.load(body + ANGLE * stride);
    const quarters = quarterBits(degrees);
    const rest = remainder(degrees, quarters);
    const sine = sineOf(rest);
    const cosine = cosineOf(rest);
    let dx = f32x4.mul(speed, headingX(sine, cosine, quarters));
    let dy = f32x4.mul(speed, headingY(sine, cosine, quarters));
    if (v128.any_true(v128.and(meta, vector(K_DRIFTING)))) {
      const drifting = v128.and(hasAll(meta, vector(K_DRIFTING)), moving);
      dx = f32x4.add(dx, pulledDrift(body + DRIFT_X * stride, body + AX * stride, drifting));
      dy = f32x4.add(dy, pulledDrift(body + DRIFT_Y * stride, body + AY * stride, drifting));
    }
    v128.store(body + DX * stride, dx);
    v128.store(body + DY * stride, dy);
    v128.store(body + META * stride, settled(meta, isAtRest(dx, dy)));
  }
}

/**
 * `steer`, for bodies of which none is stale or drifting. It stops before a group that has wound up or is about to
 * come to rest, and returns how far it came.
 */
export function steerCurves(from: usize, to: usize): usize {
  const stride = word(P_COLUMN_STRIDE);
  const columns: usize = word(P_COLUMNS);
  let body = columns + from;
  for (const end = columns + to; body < end; body += 16) {
    const curved = hasAll(v128.load(body + META * stride), vector(K_CURVED));
    const degrees = turned(body, stride, curved);
    const speed = accelerated(body, stride, curved);
    if (i32x4.bitmask(v128.and(v128.or(isWoundUp(degrees), f32x4.eq(speed, f32x4.splat(0))), curved))) break;
    v128.store(body + ANGLE * stride, degrees);
    v128.store(body + SPEED * stride, speed);
    const quarters = quarterBits(degrees);
    const rest = remainder(degrees, quarters);
    const sine = sineOf(rest);
    const cosine = cosineOf(rest);
    v128.store(body + DX * stride, f32x4.mul(speed, headingX(sine, cosine, quarters)));
    v128.store(body + DY * stride, f32x4.mul(speed, headingY(sine, cosine, quarters)));
  }
  return body - columns;
}
