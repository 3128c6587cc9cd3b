import { cellsAlong, gridFloat, gridWord } from "./grid";
import {
  CONTACT_WORDS,
  DX,
  DY,
  GRID_CELLS_PER_PX,
  GRID_COLUMNS,
  GRID_ORDER,
  GRID_RADIUS,
  GRID_REACH,
  GRID_ROWS,
  GRID_STARTS,
  GRID_X,
  GRID_Y,
  META,
  P_CONTACTS,
  P_LIST,
  P_SHOT_RADIUS,
  SCALE,
  X,
  Y,
} from "./layout";
import { column, float, styleRadius, sweptDistance2, word } from "./memory";

const CONTACT_BYTES = CONTACT_WORDS << 2;

/** Adds a contact, keeping each shot's contacts in the order it met them. */
function addContact(grid: usize, contacts: usize, slot: i32, place: i32, shotRadius: f32): void {
  const dx = load<f32>(column(DX) + (slot << 2));
  const dy = load<f32>(column(DY) + (slot << 2));
  const x = load<f32>(column(X) + (slot << 2)) - dx - load<f32>(gridWord(grid, GRID_X) + (place << 2));
  const y = load<f32>(column(Y) + (slot << 2)) - dy - load<f32>(gridWord(grid, GRID_Y) + (place << 2));
  const range = shotRadius + load<f32>(gridWord(grid, GRID_RADIUS) + (place << 2));
  const closing = -(x * dx + y * dy);
  const outside = x * x + y * y - range * range;
  // When it entered the circle, times its squared speed.
  const time: f32 = outside <= 0 ? 0 : closing - sqrt(max<f32>(0, closing * closing - (dx * dx + dy * dy) * outside));
  const row = load<i32>(gridWord(grid, GRID_ORDER) + (place << 2));
  let at = contacts + word(P_CONTACTS) * CONTACT_BYTES;
  for (; at > contacts && load<i32>(at - CONTACT_BYTES) == slot; at -= CONTACT_BYTES) {
    const earlierTime = load<f32>(at - CONTACT_BYTES, 8);
    const earlierRow = load<i32>(at - CONTACT_BYTES, 4);
    if (earlierTime < time || (earlierTime == time && earlierRow < row)) break;
    store<i32>(at, slot);
    store<i32>(at, earlierRow, 4);
    store<f32>(at, earlierTime, 8);
  }
  store<i32>(at, slot);
  store<i32>(at, row, 4);
  store<f32>(at, time, 8);
  store<i32>(P_CONTACTS << 2, word(P_CONTACTS) + 1);
}

/** Which of the four sorted circles from `place` on, but before `end`, a shot meets. */
// @inline
function lanesMet(grid: usize, radius: f32, place: i32, end: i32, x: v128, y: v128, dx: v128, dy: v128): i32 {
  const fromX = f32x4.sub(x, v128.load(gridWord(grid, GRID_X) + (place << 2)));
  const fromY = f32x4.sub(y, v128.load(gridWord(grid, GRID_Y) + (place << 2)));
  const range = f32x4.add(f32x4.splat(radius), v128.load(gridWord(grid, GRID_RADIUS) + (place << 2)));
  const lanes = i32x4.bitmask(f32x4.lt(sweptDistance2(fromX, fromY, dx, dy), f32x4.mul(range, range)));
  const left = end - place;
  return lanes & (((1 << left) - 1) | ((3 - left) >> 31));
}

function testSpan(grid: usize, contacts: usize, slot: i32, radius: f32, first: i32, end: i32): void {
  const x = v128.load32_splat(column(X) + (slot << 2));
  const y = v128.load32_splat(column(Y) + (slot << 2));
  const dx = v128.load32_splat(column(DX) + (slot << 2));
  const dy = v128.load32_splat(column(DY) + (slot << 2));
  for (let place = first; place < end; place += 4) {
    for (let lanes = lanesMet(grid, radius, place, end, x, y, dx, dy); lanes != 0; lanes &= lanes - 1) {
      addContact(grid, contacts, slot, place + ctz(lanes), radius);
    }
  }
}

// @inline
function radiusOfShot(at: usize): f32 {
  if (float(P_SHOT_RADIUS) >= 0) return float(P_SHOT_RADIUS);
  return styleRadius(at, load<i32>(column(META) + at)) * abs(load<f32>(column(SCALE) + at));
}

/**
 * Sweeps the shots in `list[from..to)` against a grid of circles, and appends to `contacts`.
 * It stops after the shot that brings them past `enough`, and returns the index to go on from.
 */
export function hitShots(grid: usize, from: i32, to: i32, contacts: usize, enough: i32): i32 {
  const columns = gridWord(grid, GRID_COLUMNS);
  const rows = gridWord(grid, GRID_ROWS);
  const starts: usize = gridWord(grid, GRID_STARTS);
  const cellsPerPx = f32x4.splat(gridFloat(grid, GRID_CELLS_PER_PX));
  const lastCells = f32x4(<f32>(columns - 1), <f32>(rows - 1), <f32>(columns - 1), <f32>(rows - 1));
  const firstLarge = load<i32>(starts + ((columns * rows) << 2));
  const endLarge = load<i32>(starts + ((columns * rows) << 2), 4);
  const xs = column(X);
  const ys = column(Y);
  const dxs = column(DX);
  const dys = column(DY);
  for (let index = from; index < to; index++) {
    const slot = load<i32>(word(P_LIST) + (index << 2));
    const at: usize = slot << 2;
    const radius = radiusOfShot(at);
    const x = v128.load32_splat(xs + at);
    const y = v128.load32_splat(ys + at);
    const dx = v128.load32_splat(dxs + at);
    const dy = v128.load32_splat(dys + at);
    const end = v128.shuffle<f32>(x, y, 0, 4, 1, 5);
    const start = f32x4.sub(end, v128.shuffle<f32>(dx, dy, 0, 4, 1, 5));
    const reach = f32x4.splat(radius + gridFloat(grid, GRID_REACH) + 0.01);
    const corners = v128.shuffle<f64>(
      f32x4.sub(f32x4.pmin(start, end), reach),
      f32x4.add(f32x4.pmax(start, end), reach),
      0,
      2,
    );
    const box = cellsAlong(corners, cellsPerPx, lastCells);
    const width = (i32x4.extract_lane(box, 2) - i32x4.extract_lane(box, 0) + 1) << 2;
    const top = starts + ((i32x4.extract_lane(box, 1) * columns + i32x4.extract_lane(box, 0)) << 2);
    const bottom = starts + ((i32x4.extract_lane(box, 3) * columns + i32x4.extract_lane(box, 0)) << 2);
    // Most shots cover a row or two with a few circles, and miss. Settle those with one branch, not one for each loop.
    const upper = load<i32>(top);
    const upperEnd = load<i32>(top + width);
    const lower = load<i32>(bottom);
    const lowerEnd = load<i32>(bottom + width);
    const crowded =
      ((4 - (upperEnd - upper)) | (4 - (lowerEnd - lower)) | ((columns << 2) - <i32>(bottom - top))) >> 31;
    if (
      crowded |
      lanesMet(grid, radius, upper, upperEnd, x, y, dx, dy) |
      lanesMet(grid, radius, lower, lowerEnd, x, y, dx, dy)
    ) {
      for (let row = top; row <= bottom; row += columns << 2)
        testSpan(grid, contacts, slot, radius, load<i32>(row), load<i32>(row + width));
    }
    if (firstLarge < endLarge) testSpan(grid, contacts, slot, radius, firstLarge, endLarge);
    if (word(P_CONTACTS) > enough) return index + 1;
  }
  return to;
}
