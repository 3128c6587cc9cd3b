// The bullets of a ring or fan, which differ only in their angles.
import * as K from "./layout";
import { anyColumn, column, columnWord, word } from "./memory";
import { setAngle, sineOfDegrees } from "./scalars";

/** Copies a body over the `count - 1` slots after it, which must be the last in use. */
export function repeatBody(slot: i32, count: i32): void {
  const meta = load<i32>(column(K.META) + (slot << 2));
  const traits = meta & K.EXTRA ? load<i32>(column(K.TRAITS) + (slot << 2)) : 0;
  for (let index = 0, end = meta & K.EXTRA ? word(K.P_COLUMN_COUNT) : K.TRAITS; index < end; index++) {
    if ((columnWord(index, K.COLUMN_FLAG) & ~meta) | (columnWord(index, K.COLUMN_TRAIT) & ~traits)) continue;
    const first = anyColumn(index) + (slot << 2);
    const step = i32x4.splat(index == K.BIRTH ? 4 : 0);
    let value = v128.load32_splat(first);
    if (index == K.BIRTH) value = i32x4.add(value, i32x4(0, 1, 2, 3));
    for (let at = first; at < first + (count << 2); at += 16, value = i32x4.add(value, step)) v128.store(at, value);
  }
}

/** Gives the first `count` of `total` bullets their angles. A ring's `arc` is NaN. With an `offset`, it places them too. */
export function spread(slot: i32, count: i32, total: f64, angle: f64, arc: f64, x: f64, y: f64, offset: f64): void {
  const gap = arc / max(1.0, total - 1);
  for (let index = 0; index < count; index++) {
    const at: usize = (slot + index) << 2;
    // biome-ignore lint/suspicious/noSelfCompare: the test for NaN
    const degrees = arc != arc ? angle + (360 * <f64>index) / total : angle + gap * (<f64>index - (total - 1) / 2);
    setAngle(at, degrees);
    if (offset == 0) continue;
    store<f32>(column(K.X) + at, <f32>(x + offset * sineOfDegrees(degrees, 1) + 0));
    store<f32>(column(K.Y) + at, <f32>(y + offset * sineOfDegrees(degrees, 0) + 0));
  }
}
