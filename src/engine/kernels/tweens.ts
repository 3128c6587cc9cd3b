// A tick of the tweens: four at a time while they run, and one at a time as they end.
import * as K from "./layout";
import { anyColumn, column, K_STALE, parameter, styleRadius, vector, word } from "./memory";
import { setAngle, sizeBits } from "./scalars";
import * as P from "./tween-pages";

/** Beyond this, an angle needs the care of `setAngle`. */
const HUGE_TURNS = 1e12;

// @inline
function eased(ease: i32, t: v128): v128 {
  if (ease == 0) return t;
  if (ease == 1) return f64x2.mul(t, t);
  if (ease == 2) return f64x2.mul(t, f64x2.sub(f64x2.splat(2), t));
  return f64x2.mul(f64x2.mul(t, t), f64x2.sub(f64x2.splat(3), f64x2.add(t, t)));
}

/** The values of the two running tweens from `reals` on, whose times are in the low lanes. */
// @inline
function twoValues(reals: usize, ease: i32, elapsed: v128, ticks: v128): v128 {
  const progress = eased(ease, f64x2.div(f64x2.convert_low_i32x4_s(elapsed), f64x2.convert_low_i32x4_s(ticks)));
  const from = v128.load(reals, P.FROMS);
  return f64x2.add(from, f64x2.mul(f64x2.sub(v128.load(reals, P.TOS), from), progress));
}

// @inline
function highLanes(four: v128): v128 {
  return v128.shuffle<i32>(four, four, 2, 3, 2, 3);
}

/** Adding 0 turns -0 into 0. */
// @inline
function narrowed(low: v128, high: v128): v128 {
  return f32x4.add(
    v128.shuffle<i64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2),
    f32x4.splat(0),
  );
}

function rescale(at: usize, scale: f64): void {
  const meta = load<i32>(column(K.META) + at);
  store<i32>(column(K.META) + at, (meta & ~K.SIZE) | sizeBits(scale));
  const grown = (K.P_GROWN + (meta & K.FRIENDLY ? 1 : 0)) << 2;
  store<f32>(grown, max(load<f32>(grown), styleRadius(at, meta) * abs(<f32>scale)));
}

/** Returns whether the tween goes on. */
function stepOne(tween: i32): bool {
  const kind = load<i32>(P.pageOf(tween), P.KIND);
  const words = P.wordsOf(tween);
  const elapsed = word(K.P_TICK) - load<i32>(words, P.STARTS);
  const ticks = load<i32>(words, P.TICKS);
  const running = twoValues(P.realsOf(tween), (kind >> P.EASE_SHIFT) & 3, i32x4.splat(elapsed), i32x4.splat(ticks));
  const value = elapsed < ticks ? f64x2.extract_lane(running, 0) : load<f64>(P.realsOf(tween), P.TOS);
  const at: usize = load<i32>(word(K.P_SLOT_OF_ID) + (load<i32>(words, P.IDS) << 2)) << 2;
  const changed = kind & P.COLUMN_MASK;
  if (changed == K.ANGLE) setAngle(at, value);
  else store<f32>(anyColumn(changed) + at, <f32>(value + 0));
  if (changed == K.SCALE) rescale(at, value);
  store<i32>(column(K.META) + at, load<i32>(column(K.META) + at) | K.STALE);
  if (elapsed >= ticks) P.removeTween(tween);
  return elapsed < ticks;
}

/** Writes four values, of which those of holes, at place 0, are left out. */
// @inline
function scatter(values: usize, four: v128, first: i32, second: i32, third: i32, fourth: i32): void {
  if (first) v128.store32_lane(values + first, four, 0);
  if (second) v128.store32_lane(values + second, four, 1);
  if (third) v128.store32_lane(values + third, four, 2);
  if (fourth) v128.store32_lane(values + fourth, four, 3);
}

// @inline
function markStale(metas: usize, at: i32): void {
  if (at) store<i32>(metas + at, load<i32>(metas + at) | K.STALE);
}

/** Steps the page's running tweens, and returns a bit for each that it leaves to `stepOne`. */
// @inline
function stepRunning(page: usize, changed: i32, ease: i32, isAngle: bool): u32 {
  const slotOfId: usize = word(K.P_SLOT_OF_ID);
  const values = anyColumn(changed);
  const windings = column(K.WINDINGS);
  const metas = column(K.META);
  let left: u32 = 0;
  for (let place = 0, used = load<i32>(page, P.USED); place < used; place += 4) {
    const words = page + (place << 2);
    const ids = v128.load(words, P.IDS);
    const elapsed = i32x4.sub(parameter(K.P_TICK), v128.load(words, P.STARTS));
    const ticks = v128.load(words, P.TICKS);
    let low = twoValues(page + (place << 3), ease, elapsed, ticks);
    let high = twoValues(page + (place << 3) + 16, ease, highLanes(elapsed), highLanes(ticks));
    let unusual = i32x4.ge_s(elapsed, ticks);
    let turns = ids;
    if (isAngle) {
      const lowTurns = f64x2.trunc(f64x2.mul(low, f64x2.splat(1.0 / 360.0)));
      const highTurns = f64x2.trunc(f64x2.mul(high, f64x2.splat(1.0 / 360.0)));
      low = f64x2.sub(low, f64x2.mul(lowTurns, f64x2.splat(360)));
      high = f64x2.sub(high, f64x2.mul(highTurns, f64x2.splat(360)));
      turns = narrowed(lowTurns, highTurns);
      unusual = v128.or(unusual, f32x4.gt(f32x4.abs(turns), f32x4.splat(<f32>(HUGE_TURNS / 2))));
    }
    left |= i32x4.bitmask(v128.andnot(unusual, i32x4.eq(ids, i32x4.splat(0)))) << place;
    // Id 0 is at slot 0.
    const first = load<i32>(slotOfId + (load<i32>(words, P.IDS) << 2)) << 2;
    const second = load<i32>(slotOfId + (load<i32>(words, P.IDS + 4) << 2)) << 2;
    const third = load<i32>(slotOfId + (load<i32>(words, P.IDS + 8) << 2)) << 2;
    const fourth = load<i32>(slotOfId + (load<i32>(words, P.IDS + 12) << 2)) << 2;
    if (((second - first - 4) | (third - first - 8) | (fourth - first - 12)) == 0) {
      v128.store(values + first, narrowed(low, high));
      if (isAngle) v128.store(windings + first, turns);
      v128.store(metas + first, v128.or(v128.load(metas + first), vector(K_STALE)));
      continue;
    }
    scatter(values, narrowed(low, high), first, second, third, fourth);
    if (isAngle) scatter(windings, turns, first, second, third, fourth);
    markStale(metas, first);
    markStale(metas, second);
    markStale(metas, third);
    markStale(metas, fourth);
  }
  return left;
}

// Exported only so that the optimiser leaves them as functions of their own.
export function stepAngles(page: usize, ease: i32): u32 {
  return stepRunning(page, K.ANGLE, ease, true);
}

export function stepValues(page: usize, changed: i32, ease: i32): u32 {
  return stepRunning(page, changed, ease, false);
}

/** Steps the tweens of lane 0. */
export function stepTweens(): void {
  P.squeezeIfSparse();
  for (let index = K.FIRST_TWEEN_PAGE; index < P.counter(P.TOP_PAGE); index++) {
    const page = P.pageAt(index);
    const kind = load<i32>(page, P.KIND);
    if (load<i32>(page, P.LIVE) == 0 || kind & P.ON_LANE) continue;
    const changed = kind & P.COLUMN_MASK;
    const ease = kind >> P.EASE_SHIFT;
    let left =
      changed == K.SCALE ? <u32>-1 : changed == K.ANGLE ? stepAngles(page, ease) : stepValues(page, changed, ease);
    for (; left != 0; left &= left - 1) {
      const tween = (index << K.PAGE_SHIFT) + <i32>ctz(left);
      if (load<i32>(P.wordsOf(tween), P.IDS) != 0) stepOne(tween);
    }
  }
}

/** Steps one lane of a body, and returns how many of its tweens go on. */
export function stepLane(id: i32, lane: i32): i32 {
  let running = 0;
  for (let tween = load<i32>(P.firstLink(id)); tween != 0; ) {
    const link = load<i32>(P.wordsOf(tween), P.LINKS);
    if (link >>> K.ID_BITS == lane && stepOne(tween)) running++;
    tween = link & K.ID_MASK;
  }
  return running;
}
