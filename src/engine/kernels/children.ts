// Children follow their parents and orbit them, oldest first, so one thread takes them all.
import * as K from "./layout";
import { anyColumn, column, word } from "./memory";
import { rowEnd, rowStart, rowWord } from "./rows";
import { sineOfDegrees, storeAngle } from "./scalars";

const PLAYER_ID = 1;

/** The parent's place in the columns, or 0 if the child at `at` has none alive. */
// @inline
export function livingParent(at: usize): usize {
  const id = load<i32>(anyColumn(K.PARENT_ID) + at) << 2;
  if (load<i32>(word(K.P_GENERATIONS) + id) != load<i32>(anyColumn(K.PARENT_GENERATION) + at)) return 0;
  const parent: usize = load<i32>(word(K.P_SLOT_OF_ID) + id) << 2;
  return load<i32>(column(K.META) + parent) & K.ALIVE ? parent : 0;
}

function followInRow(from: usize, to: usize): void {
  const tick = word(K.P_TICK);
  const metas = column(K.META);
  const xs = column(K.X);
  const ys = column(K.Y);
  // Neighbours nearly always orbit alike.
  let lastOrbit: f32 = 0;
  let cosine: f64 = 1;
  let sine: f64 = 0;
  for (let at = from; at < to; at += 4) {
    const meta = load<i32>(metas + at);
    if (~meta & (K.ALIVE | K.RIGGED) || !(load<i32>(column(K.TRAITS) + at) & K.CHILD)) continue;
    const parent = livingParent(at);
    if (parent == 0) continue;
    if (parent == PLAYER_ID << 2) store<i32>(K.P_FOLLOWED_PLAYER << 2, 1);
    const moving = tick >= load<i32>(column(K.FIRST_TICK) + at) && !(meta & K.FROZEN);
    const orbit: f32 = moving ? load<f32>(anyColumn(K.ORBIT) + at) : 0;
    if (orbit != lastOrbit) {
      lastOrbit = orbit;
      cosine = sineOfDegrees(orbit, 1);
      sine = sineOfDegrees(orbit, 0);
    }
    const fromX = <f64>load<f32>(xs + at) - <f64>load<f32>(anyColumn(K.PARENT_X) + at);
    const fromY = <f64>load<f32>(ys + at) - <f64>load<f32>(anyColumn(K.PARENT_Y) + at);
    const parentX = load<f32>(xs + parent);
    const parentY = load<f32>(ys + parent);
    store<f32>(anyColumn(K.PARENT_X) + at, parentX);
    store<f32>(anyColumn(K.PARENT_Y) + at, parentY);
    store<f32>(xs + at, <f32>(<f64>parentX + fromX * cosine - fromY * sine));
    store<f32>(ys + at, <f32>(<f64>parentY + fromX * sine + fromY * cosine));
    if (orbit == 0) continue;
    const angle = column(K.ANGLE) + at;
    const windings = column(K.WINDINGS) + at;
    storeAngle(angle, windings, <f64>load<f32>(windings) * 360 + <f64>load<f32>(angle) + <f64>orbit);
  }
}

/** Call after `sweep`, which notes the rows that have children. */
export function followParents(from: i32, to: i32): void {
  for (let row = from; row < to; row++) {
    if (load<i32>(rowWord(row, K.ROW_KINDS)) & K.CHILD) followInRow(rowStart(row), rowEnd(row));
  }
}
