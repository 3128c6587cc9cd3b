// Whether a body has left the field for good.
import { headingAlong } from "./heading";
import * as K from "./layout";
import { anyColumn, column, float, hasFlags, parameter, radii, traitsAt, word } from "./memory";

/** A bullet larger than half of this gets a margin of twice its radius. */
const USUAL_MARGIN: f32 = 64;

// @inline
export function isInside(x: v128, y: v128, low: v128, right: v128, bottom: v128): v128 {
  return v128.and(f32x4.le(low, f32x4.pmin(x, y)), v128.and(f32x4.le(x, right), f32x4.le(y, bottom)));
}

// @inline
export function isInMargin(x: v128, y: v128): v128 {
  return isInside(x, y, parameter(K.P_LOW), parameter(K.P_RIGHT), parameter(K.P_BOTTOM));
}

/** On one axis, whether a laser's far end is not beyond the margin too, or an entering body heads in. */
function comesBack(at: usize, meta: v128, traits: v128, margin: v128, down: bool): v128 {
  const axis = <i32>down;
  const zero = f32x4.splat(0);
  const start = v128.load(column(K.X + axis) + at);
  const heading = headingAlong(v128.load(column(K.ANGLE) + at), down);
  const laser = hasFlags(traits, K.LASER);
  let end = start;
  if (v128.any_true(laser)) {
    end = f32x4.add(start, v128.and(f32x4.mul(heading, v128.load(anyColumn(K.LENGTH) + at)), laser));
  }
  const drift = v128.and(v128.load(column(K.DRIFT_X + axis) + at), hasFlags(meta, K.DRIFTING));
  const velocity = f32x4.add(f32x4.mul(heading, v128.load(column(K.SPEED) + at)), drift);
  const entering = v128.and(velocity, hasFlags(traits, K.ENTERING));
  const far = f32x4.add(parameter(K.P_WIDTH + axis), margin);
  return v128.and(
    v128.or(f32x4.ge(f32x4.pmax(start, end), f32x4.neg(margin)), f32x4.gt(entering, zero)),
    v128.or(f32x4.le(f32x4.pmin(start, end), far), f32x4.lt(entering, zero)),
  );
}

function isSpared(at: usize, meta: v128, traits: v128): v128 {
  let margin = parameter(K.P_MARGIN);
  if (word(K.P_CULLS_BY_SIZE)) {
    const wide = v128.andnot(f32x4.mul(radii(at, meta), f32x4.splat(2)), hasFlags(traits, K.LASER));
    margin = f32x4.pmax(margin, v128.and(wide, f32x4.gt(wide, f32x4.splat(USUAL_MARGIN))));
  } else {
    traits = v128.and(traits, i32x4.splat(~K.LASER));
  }
  return v128.and(comesBack(at, meta, traits, margin, false), comesBack(at, meta, traits, margin, true));
}

/** Of the lanes whose centres are `outside` the margin, those that count as beyond it. */
// @inline
export function isBeyond(at: usize, meta: v128, traits: v128, outside: v128): v128 {
  const beyond = v128.andnot(outside, hasFlags(traits, K.KEPT));
  if (!v128.any_true(beyond)) return beyond;
  const unusual = v128.any_true(v128.and(beyond, v128.and(traits, i32x4.splat(K.LASER | K.ENTERING))));
  return unusual || float(K.P_LARGEST) * 2 > USUAL_MARGIN ? v128.andnot(beyond, isSpared(at, meta, traits)) : beyond;
}

/** Only for lanes that have extras. */
// @inline
export function isOutOfLife(at: usize): v128 {
  return i32x4.le_s(v128.load(column(K.LAST_TICK) + at), parameter(K.P_TICK));
}

/** Whether a bullet that has extras, but is not rigged, goes from where scalar code has put it. */
export function hasEnded(slot: i32): bool {
  const at: usize = (slot & ~3) << 2;
  const meta = v128.load(column(K.META) + at);
  const outside = v128.not(isInMargin(v128.load(column(K.X) + at), v128.load(column(K.Y) + at)));
  const ended = v128.or(isBeyond(at, meta, traitsAt(at, meta), outside), isOutOfLife(at));
  return ((i32x4.bitmask(ended) >> (slot & 3)) & 1) != 0;
}
