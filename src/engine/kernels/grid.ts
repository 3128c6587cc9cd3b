import {
  GRID_CELLS_PER_PX,
  GRID_COLUMNS,
  GRID_LARGEST,
  GRID_ORDER,
  GRID_RADIUS,
  GRID_REACH,
  GRID_ROWS,
  GRID_STARTS,
  GRID_X,
  GRID_Y,
} from "./layout";
import { K_ROUNDER, vector } from "./memory";

// @inline
export function gridWord(grid: usize, index: i32): i32 {
  return load<i32>(grid + (index << 2));
}

// @inline
export function gridFloat(grid: usize, index: i32): f32 {
  return load<f32>(grid + (index << 2));
}

/** The columns or rows of four positions. Whatever lies beyond the grid belongs to its border. */
// @inline
export function cellsAlong(px: v128, cellsPerPx: v128, last: v128): v128 {
  const clamped = f32x4.pmin(last, f32x4.pmax(f32x4.splat(0), f32x4.mul(px, cellsPerPx)));
  // Adding 1.5 × 2²³ leaves a whole number in the low bits, far faster than the saturating conversion.
  return i32x4.sub(f32x4.add(f32x4.floor(clamped), vector(K_ROUNDER)), vector(K_ROUNDER));
}

/** Writes each entry's cell to `cells`: the one after the last for a large circle, and the next for no entry at all. */
function findCells(grid: usize, xs: usize, ys: usize, radii: usize, flags: usize, count: i32, cells: usize): void {
  const columns = gridWord(grid, GRID_COLUMNS);
  const rows = gridWord(grid, GRID_ROWS);
  const cellsPerPx = f32x4.splat(gridFloat(grid, GRID_CELLS_PER_PX));
  const largest = f32x4.splat(gridFloat(grid, GRID_LARGEST));
  for (let at: usize = 0; at < <usize>(count << 2); at += 16) {
    const across = cellsAlong(v128.load(xs + at), cellsPerPx, f32x4.splat(<f32>(columns - 1)));
    const down = cellsAlong(v128.load(ys + at), cellsPerPx, f32x4.splat(<f32>(rows - 1)));
    let cell = i32x4.add(i32x4.mul(down, i32x4.splat(columns)), across);
    cell = v128.bitselect(i32x4.splat(columns * rows), cell, f32x4.gt(f32x4.abs(v128.load(radii + at)), largest));
    const absent = i32x4.eq(v128.load(flags + at), i32x4.splat(0));
    v128.store(cells + at, v128.bitselect(i32x4.splat(columns * rows + 1), cell, absent));
  }
}

/**
 * Counting sort of the entries whose `flags` word is not 0. Within a cell they keep their order.
 * `cells` is scratch, a word an entry.
 */
export function buildGrid(
  grid: usize,
  xs: usize,
  ys: usize,
  radii: usize,
  flags: usize,
  count: i32,
  cells: usize,
): void {
  findCells(grid, xs, ys, radii, flags, count, cells);
  const starts: usize = gridWord(grid, GRID_STARTS);
  const order: usize = gridWord(grid, GRID_ORDER);
  const buckets = gridWord(grid, GRID_COLUMNS) * gridWord(grid, GRID_ROWS) + 2;
  for (let bucket = 0; bucket < buckets; bucket += 4) v128.store(starts + (bucket << 2), i32x4.splat(0));
  for (let entry = 0; entry < count; entry++) {
    const counter = starts + (load<i32>(cells + (entry << 2)) << 2);
    store<i32>(counter, load<i32>(counter) + 1);
  }
  for (let bucket = 0, total = 0; bucket < buckets; bucket++) {
    total += load<i32>(starts + (bucket << 2));
    store<i32>(starts + (bucket << 2), total);
  }
  for (let entry = count - 1; entry >= 0; entry--) {
    const counter = starts + (load<i32>(cells + (entry << 2)) << 2);
    const place = load<i32>(counter) - 1;
    store<i32>(counter, place);
    store<i32>(order + (place << 2), entry);
  }
  gatherCircles(grid, xs, ys, radii, load<i32>(starts + ((buckets - 1) << 2)));
}

function gatherCircles(grid: usize, xs: usize, ys: usize, radii: usize, count: i32): void {
  const largest = gridFloat(grid, GRID_LARGEST);
  const order: usize = gridWord(grid, GRID_ORDER);
  const sortedX: usize = gridWord(grid, GRID_X);
  const sortedY: usize = gridWord(grid, GRID_Y);
  const sortedRadius: usize = gridWord(grid, GRID_RADIUS);
  let reach: f32 = 0;
  for (let at: usize = 0; at < <usize>(count << 2); at += 4) {
    const source: usize = load<i32>(order + at) << 2;
    const radius = abs(load<f32>(radii + source));
    store<f32>(sortedX + at, load<f32>(xs + source));
    store<f32>(sortedY + at, load<f32>(ys + source));
    store<f32>(sortedRadius + at, radius);
    if (radius > reach && radius <= largest) reach = radius;
  }
  store<f32>(grid + (GRID_REACH << 2), reach);
}
