// The index of where bullets are: a chain for each cell of a grid. One pass builds it, where a sort would take three.
import { cellsAlong } from "./grid";
import * as K from "./layout";
import { BLOCK_BYTES, BLOCK_SCRATCH, column, isBullet, K_LANE_NUMBERS, word } from "./memory";

// @inline
function link(chain: i32, links: usize, at: usize): void {
  store<i32>(links + at, load<i32>(chain));
  store<i32>(chain, <i32>at >> 2);
}

/** Fills `chains`, the first slot in each cell and one more for holes, and `links`, the next for each slot below `end`. */
export function chainPlaces(end: i32, chains: usize, links: usize, columns: i32, rows: i32, cellsPerPx: f32): void {
  memory.fill(chains, 0, (columns * rows) << 2);
  const perPx = f32x4.splat(cellsPerPx);
  const lastColumn = f32x4.splat(<f32>(columns - 1));
  const lastRow = f32x4.splat(<f32>(rows - 1));
  for (let block: usize = K.FIRST_SLOT << 2; block < <usize>(end << 2); block += BLOCK_BYTES) {
    const bytes = min<usize>(BLOCK_BYTES, (end << 2) - block);
    for (let at: usize = 0; at < bytes; at += 16) {
      const across = cellsAlong(v128.load(column(K.X) + block + at), perPx, lastColumn);
      const down = cellsAlong(v128.load(column(K.Y) + block + at), perPx, lastRow);
      const slots = i32x4.add(i32x4.splat(<i32>(block + at) >> 2), v128.load(15 << 4, K_LANE_NUMBERS));
      const listed = v128.and(isBullet(v128.load(column(K.META) + block + at)), i32x4.lt_s(slots, i32x4.splat(end)));
      const cell = v128.bitselect(
        i32x4.add(i32x4.mul(down, i32x4.splat(columns)), across),
        i32x4.splat(columns * rows),
        listed,
      );
      v128.store(at, i32x4.add(i32x4.shl(cell, 2), i32x4.splat(<i32>chains)), BLOCK_SCRATCH);
    }
    for (let at: usize = 0; at < bytes; at += 16) {
      const cells = v128.load(at, BLOCK_SCRATCH);
      link(i32x4.extract_lane(cells, 0), links, block + at);
      link(i32x4.extract_lane(cells, 1), links, block + at + 4);
      link(i32x4.extract_lane(cells, 2), links, block + at + 8);
      link(i32x4.extract_lane(cells, 3), links, block + at + 12);
    }
  }
}

/**
 * Appends to the list, from index `listed` on, the slots within `range` of a point in the cells from `first` to `last`.
 * Returns the list's new length. It errs on the side of listing, and counts the slots that it tests in `P_LOOKED`.
 */
export function listNear(first: usize, last: usize, links: usize, x: f64, y: f64, range: f64, listed: i32): i32 {
  const xs = column(K.X);
  const ys = column(K.Y);
  const list: usize = word(K.P_LIST);
  const limit = range * range * 1.000001;
  let looked = 0;
  for (let chain = first; chain <= last; chain += 4) {
    for (let slot = load<i32>(chain); slot != 0; slot = load<i32>(links + (slot << 2)), looked++) {
      const dx = <f64>load<f32>(xs + (slot << 2)) - x;
      const dy = <f64>load<f32>(ys + (slot << 2)) - y;
      if (dx * dx + dy * dy <= limit) store<i32>(list + (listed++ << 2), slot);
    }
  }
  store<i32>(K.P_LOOKED << 2, word(K.P_LOOKED) + looked);
  return listed;
}
