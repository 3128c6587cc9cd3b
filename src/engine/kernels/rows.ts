// What a kernel that works a row at a time leaves behind. Nothing here depends on which thread took the row.
import * as K from "./layout";
import { word } from "./memory";

/** Each thread has its own instance, and so its own of these. */
let listed: usize = 0;

/** Bytes into the columns. */
// @inline
export function rowStart(row: i32): usize {
  return (K.FIRST_SLOT + (row << K.ROW_SHIFT)) << 2;
}

// @inline
export function rowEnd(row: i32): usize {
  return min<usize>(rowStart(row + 1), word(K.P_END) << 2);
}

// @inline
export function rowWord(row: i32, field: i32): usize {
  return word(K.P_ROWS) + ((row * K.ROW_WORDS + field) << 2);
}

// @inline
export function markChanged(row: i32): void {
  store<i32>(rowWord(row, K.ROW_SERIAL), word(K.P_SERIAL));
}

// @inline
export function beginList(row: i32): void {
  listed = word(K.P_LIST) + rowStart(row);
}

// @inline
export function endList(row: i32): void {
  store<i32>(rowWord(row, K.ROW_LISTED), <i32>(listed - word(K.P_LIST) - rowStart(row)) >> 2);
}

/** Leaves these lanes of the group to scalar code. `goes` and `atEdge` are sets of lanes too. */
// @inline
export function listLanes(at: usize, lanes: i32, goes: i32, atEdge: i32): void {
  for (; lanes != 0; lanes &= lanes - 1) {
    const lane = ctz(lanes);
    store<i32>(
      listed,
      (<i32>(at >> 2) + lane) | (((goes >> lane) & 1) * K.GOES) | (((atEdge >> lane) & 1) * K.AT_EDGE),
    );
    listed += 4;
  }
}

// @inline
export function markGone(at: usize, lanes: i32): void {
  const sprite = <i32>(at >> 2) - K.FIRST_SLOT;
  const byte: usize = word(K.P_GONE) + (sprite >> 3);
  store<u8>(byte, load<u8>(byte) | (lanes << (sprite & 4)));
}
