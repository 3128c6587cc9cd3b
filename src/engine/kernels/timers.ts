// The ends of delays and warnings, and pictures that spin.
import * as K from "./layout";
import { anyColumn, column, hasFlags, parameter, storeLanes, traitsAt } from "./memory";

/** Runs the timers of the `due` lanes, and returns `meta` with the flags that they end taken out. */
// @inline
export function runTimers(at: usize, meta: v128, due: v128): v128 {
  const tick = parameter(K.P_TICK);
  const never = i32x4.splat(K.NEVER);
  const lastStillTick = i32x4.sub(v128.load(column(K.FIRST_TICK) + at), i32x4.splat(1));
  const harmfulTick = v128.load(column(K.HARMFUL_TICK) + at);
  const still = i32x4.gt_s(lastStillTick, tick);
  const harmless = i32x4.gt_s(harmfulTick, tick);
  const wake = i32x4.min_s(v128.bitselect(lastStillTick, never, still), v128.bitselect(harmfulTick, never, harmless));
  storeLanes(column(K.DUE) + at, i32x4.min_s(wake, v128.load(column(K.LAST_TICK) + at)), due);
  const over = v128.or(v128.andnot(i32x4.splat(K.WAITING), still), v128.andnot(i32x4.splat(K.GHOST), harmless));
  return v128.andnot(meta, v128.and(over, due));
}

/** Call before the bodies are steered, while the newborn are still waiting. */
export function spin(from: usize, to: usize): bool {
  const turn = f32x4.splat(360);
  let spun = false;
  for (let at = from; at < to; at += 16) {
    const meta = v128.load(column(K.META) + at);
    const lanes = v128.andnot(hasFlags(traitsAt(at, meta), K.SPINNING), hasFlags(meta, K.WAITING | K.FROZEN));
    if (!v128.any_true(lanes)) continue;
    const rotation = f32x4.add(v128.load(anyColumn(K.ROTATION) + at), v128.load(anyColumn(K.SPIN) + at));
    const whole = f32x4.mul(f32x4.floor(f32x4.div(rotation, turn)), turn);
    storeLanes(anyColumn(K.ROTATION) + at, f32x4.sub(rotation, whole), lanes);
    spun = true;
  }
  return spun;
}
