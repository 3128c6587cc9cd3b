// Tweens lie in the order they were started, which is close to that of their bodies. One that ends leaves a hole.
import * as K from "./layout";
import { anyColumn, column, styleRadius, word } from "./memory";
import { sizeBits, storeAngle } from "./scalars";

const TWEEN_BYTES = K.TWEEN_WORDS << 2;
const TARGET = K.TWEEN_TARGET << 2;
const LINK = K.TWEEN_LINK << 2;

// @inline
function eased(ease: i32, t: f64): f64 {
  if (ease == 0) return t;
  return ease == 1 ? t * t : ease == 2 ? t * (2 - t) : t * t * (3 - 2 * t);
}

/** Makes the link that leads to `tween` lead to `other`. */
function redirect(tweens: usize, tween: i32, other: i32): void {
  let link: usize = word(K.P_FIRST_TWEENS) + ((load<i32>(tweens + tween * TWEEN_BYTES, TARGET) & K.ID_MASK) << 2);
  while ((load<i32>(link) & K.ID_MASK) != tween) link = tweens + (load<i32>(link) & K.ID_MASK) * TWEEN_BYTES + LINK;
  store<i32>(link, (load<i32>(link) & ~K.ID_MASK) | other);
}

export function endTween(tweens: usize, tween: i32): void {
  redirect(tweens, tween, load<i32>(tweens + tween * TWEEN_BYTES, LINK) & K.ID_MASK);
  store<i32>(tweens + tween * TWEEN_BYTES, 0, TARGET);
}

function rescale(at: usize, scale: f64): void {
  const meta = load<i32>(column(K.META) + at);
  store<f32>(column(K.SCALE) + at, <f32>scale);
  store<i32>(column(K.META) + at, (meta & ~K.SIZE) | sizeBits(scale));
  const grown = (K.P_GROWN + (meta & K.FRIENDLY ? 1 : 0)) << 2;
  store<f32>(grown, max(load<f32>(grown), styleRadius(at, meta) * abs(<f32>scale)));
}

/** Steps tweens [from, to), or only those of lane 0. Returns how many ended. */
// @inline
function step(tweens: usize, from: i32, to: i32, anyLane: bool): i32 {
  const tick = word(K.P_TICK);
  const slotOfId: usize = word(K.P_SLOT_OF_ID);
  const metas = column(K.META);
  const angles = column(K.ANGLE);
  const windings = column(K.WINDINGS);
  let ended = 0;
  for (let index = from; index < to; index++) {
    const tween = tweens + index * TWEEN_BYTES;
    const target = load<i32>(tween, TARGET);
    if (target == 0 || (!anyLane && load<i32>(tween, LINK) >>> K.ID_BITS)) continue;
    const elapsed = tick - load<i32>(tween, K.TWEEN_START << 2);
    const ticks = load<i32>(tween, K.TWEEN_TICKS << 2);
    let value = load<f64>(tween, K.TWEEN_TO << 2);
    if (elapsed < ticks) {
      const first = load<f64>(tween, K.TWEEN_FROM << 2);
      value = first + (value - first) * eased(target >>> K.EASE_SHIFT, <f64>elapsed / <f64>ticks);
    } else {
      endTween(tweens, index);
      ended++;
    }
    const at: usize = load<i32>(slotOfId + ((target & K.ID_MASK) << 2)) << 2;
    const changed = (target >>> K.ID_BITS) & 255;
    if (changed == K.ANGLE) storeAngle(angles + at, windings + at, value);
    else if (changed == K.SCALE) rescale(at, value);
    else store<f32>(anyColumn(changed) + at, <f32>(value + 0));
    store<i32>(metas + at, load<i32>(metas + at) | K.STALE);
  }
  return ended;
}

export function stepTweens(tweens: usize, end: i32): i32 {
  return step(tweens, 1, end, false);
}

export function stepTween(tweens: usize, tween: i32): i32 {
  return step(tweens, tween, tween + 1, true);
}

/** Closes up the holes below `end`, and returns the new end. */
export function squeezeTweens(tweens: usize, end: i32): i32 {
  let write = 1;
  for (let read = 1; read < end; read++) {
    const tween = tweens + read * TWEEN_BYTES;
    if (load<i32>(tween, TARGET) == 0) continue;
    if (write != read) {
      redirect(tweens, read, write);
      v128.store(tweens + write * TWEEN_BYTES, v128.load(tween));
      v128.store(tweens + write * TWEEN_BYTES, v128.load(tween, 16), 16);
    }
    write++;
  }
  return write;
}
