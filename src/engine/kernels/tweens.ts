import {
  ANGLE,
  ID_BITS,
  ID_MASK,
  META,
  P_COLUMN_STRIDE,
  P_COLUMNS,
  P_SLOT_OF_ID,
  P_TICK,
  SCALE,
  STALE,
  TWEEN_FROM,
  TWEEN_LINK,
  TWEEN_START,
  TWEEN_TARGET,
  TWEEN_TICKS,
  TWEEN_TO,
  TWEEN_WORDS,
  WINDINGS,
} from "./layout";
import { column, list, word } from "./memory";

// @inline
function eased(ease: i32, t: f64): f64 {
  if (ease == 0) return t;
  return ease == 1 ? t * t : ease == 2 ? t * (2 - t) : t * t * (3 - 2 * t);
}

/** The value in this tick of the tween at this address. */
// @inline
function valueAt(tween: usize, elapsed: i32): f64 {
  const from = load<f64>(tween, TWEEN_FROM << 2);
  const progress = <f64>elapsed / <f64>load<i32>(tween, TWEEN_TICKS << 2);
  return from + (load<f64>(tween, TWEEN_TO << 2) - from) * eased(load<i32>(tween, TWEEN_TARGET << 2) >>> 26, progress);
}

/** Steps tweens [from, to) of lane 0. Lists, without stepping them, those that end and those of other properties than columns. */
export function stepTweens(tweens: usize, from: i32, to: i32): void {
  const tick = word(P_TICK);
  const slotOfId: usize = word(P_SLOT_OF_ID);
  const columns: usize = word(P_COLUMNS);
  const stride = word(P_COLUMN_STRIDE);
  const metas = column(META);
  const windings = column(WINDINGS);
  for (let index = from; index < to; index++) {
    const tween = tweens + index * (TWEEN_WORDS << 2);
    if (load<i32>(tween, TWEEN_LINK << 2) >>> ID_BITS) continue;
    const target = load<i32>(tween, TWEEN_TARGET << 2);
    const property = (target >>> ID_BITS) & 15;
    const elapsed = tick - load<i32>(tween, TWEEN_START << 2);
    if (elapsed >= load<i32>(tween, TWEEN_TICKS << 2) || property >= SCALE) {
      list(index);
      continue;
    }
    const at: usize = load<i32>(slotOfId + ((target & ID_MASK) << 2)) << 2;
    let value = valueAt(tween, elapsed);
    if (property == ANGLE) {
      const turns = trunc(value * (1.0 / 360.0)) + 0; // Never -0, which a neighbour unwinding would change.
      store<f32>(windings + at, <f32>turns);
      value -= turns * 360;
    }
    store<f32>(columns + property * stride + at, <f32>value);
    store<i32>(metas + at, load<i32>(metas + at) | STALE);
  }
}

export function tweenValue(tween: usize): f64 {
  const elapsed = word(P_TICK) - load<i32>(tween, TWEEN_START << 2);
  return elapsed < load<i32>(tween, TWEEN_TICKS << 2) ? valueAt(tween, elapsed) : load<f64>(tween, TWEEN_TO << 2);
}
