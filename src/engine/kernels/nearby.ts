// Most shots are near nothing. A bitmap much finer than the grid lets them be passed over four at a time, with no branch.
import { cellsAlong, gridFloat, gridWord } from "./grid";
import {
  DX,
  DY,
  GRID_CELLS_PER_PX,
  GRID_COLUMNS,
  GRID_NEARBY,
  GRID_NEARBY_PX,
  GRID_RADIUS,
  GRID_ROWS,
  GRID_STARTS,
  GRID_X,
  GRID_Y,
  META,
  P_COLUMN_STRIDE,
  P_COLUMNS,
  P_LARGEST_SHOT,
  P_LIST,
  X,
  Y,
} from "./layout";
import {
  BLOCK_BYTES,
  BLOCK_SCRATCH,
  column,
  float,
  hasAll,
  K_BIT_VALUES,
  K_HALF,
  K_LANE_NUMBERS,
  K_SHOT,
  K_SHOT_BITS,
  size,
  vector,
  word,
} from "./memory";

const BITS_PER_CELL_SIDE = 8;

/** Sets the bits of a box round each circle, wider than the circle by `GRID_NEARBY_PX`. */
export function markNearby(grid: usize): void {
  const rowBytes = gridWord(grid, GRID_COLUMNS);
  const rows = gridWord(grid, GRID_ROWS);
  const bitmap: usize = gridWord(grid, GRID_NEARBY);
  for (let at = 0; at < rowBytes * rows * BITS_PER_CELL_SIDE; at += 16) v128.store(bitmap + at, i32x4.splat(0));
  const bitsPerPx = f32x4.splat(gridFloat(grid, GRID_CELLS_PER_PX) * <f32>BITS_PER_CELL_SIDE);
  const lastX = <f32>(rowBytes * BITS_PER_CELL_SIDE - 1);
  const lastY = <f32>(rows * BITS_PER_CELL_SIDE - 1);
  const last = f32x4(lastX, lastY, lastX, lastY);
  const outward = f32x4(-1, -1, 1, 1);
  const circles = load<i32>(gridWord(grid, GRID_STARTS) + ((rowBytes * rows) << 2), 4);
  for (let at = 0; at < circles << 2; at += 4) {
    const x = v128.load32_splat(gridWord(grid, GRID_X) + at);
    const y = v128.load32_splat(gridWord(grid, GRID_Y) + at);
    const reach = f32x4.splat(load<f32>(gridWord(grid, GRID_RADIUS) + at) + gridFloat(grid, GRID_NEARBY_PX) + 0.05);
    const box = cellsAlong(f32x4.add(v128.shuffle<f32>(x, y, 0, 4, 1, 5), f32x4.mul(reach, outward)), bitsPerPx, last);
    const right = i32x4.extract_lane(box, 2);
    for (let left = i32x4.extract_lane(box, 0); left <= right; left += 24) {
      const bits = ((2 << min(right - left, 23)) - 1) << (left & 7);
      const end = bitmap + i32x4.extract_lane(box, 3) * rowBytes + (left >> 3);
      for (let byte = bitmap + i32x4.extract_lane(box, 1) * rowBytes + (left >> 3); byte <= end; byte += rowBytes) {
        store<i32>(byte, load<i32>(byte) | bits);
      }
    }
  }
}

/** The lanes whose bits are set. The scratch from `at` on has the address of each one's byte, and `bits` its place there. */
// @inline
function lanesOnMap(at: usize, bits: v128): v128 {
  let bytes = v128.load8_lane(load<i32>(at, BLOCK_SCRATCH), i32x4.splat(0), 0);
  bytes = v128.load8_lane(load<i32>(at, BLOCK_SCRATCH + 4), bytes, 4);
  bytes = v128.load8_lane(load<i32>(at, BLOCK_SCRATCH + 8), bytes, 8);
  bytes = v128.load8_lane(load<i32>(at, BLOCK_SCRATCH + 12), bytes, 12);
  return hasAll(bytes, bits);
}

// @inline
function shotLanes(meta: v128): i32 {
  return i32x4.bitmask(i32x4.eq(v128.and(meta, vector(K_SHOT_BITS)), vector(K_SHOT)));
}

/** Appends these lanes of the group `at` bytes into the columns, and returns the new end of the list. */
// @inline
function append(listed: usize, at: usize, lanes: i32): usize {
  v128.store(listed, i32x4.add(i32x4.splat(<i32>(at >> 2)), v128.load(lanes << 4, K_LANE_NUMBERS)));
  return listed + (popcnt(lanes) << 2);
}

/** Lists the friendly shots in slots [from, to), both multiples of 4. Returns their number. */
export function listShots(from: i32, to: i32): i32 {
  const metas = column(META);
  let listed: usize = word(P_LIST);
  for (let at: usize = from << 2; at < <usize>(to << 2); at += 16) {
    const lanes = shotLanes(v128.load(metas + at));
    if (lanes) listed = append(listed, at, lanes);
  }
  return <i32>(listed - word(P_LIST)) >> 2;
}

/** `listShots`, leaving out those whose move is short and has its middle off the grid's bitmap. */
export function listShotsNearby(grid: usize, from: i32, to: i32): i32 {
  const bitmap = i32x4.splat(gridWord(grid, GRID_NEARBY));
  const rowBytes = i32x4.splat(gridWord(grid, GRID_COLUMNS));
  const seven = i32x4.splat(7);
  const upperBytes = i32x4.splat(-256);
  const longestMove = f32x4.splat(2 * (gridFloat(grid, GRID_NEARBY_PX) - float(P_LARGEST_SHOT)));
  const rowBits = gridWord(grid, GRID_COLUMNS) * BITS_PER_CELL_SIDE;
  const bitsPerPx = f32x4.splat(gridFloat(grid, GRID_CELLS_PER_PX) * <f32>BITS_PER_CELL_SIDE);
  const lastX = f32x4.splat(<f32>(rowBits - 1));
  const lastY = f32x4.splat(<f32>(gridWord(grid, GRID_ROWS) * BITS_PER_CELL_SIDE - 1));
  const stride = word(P_COLUMN_STRIDE);
  const columns: usize = word(P_COLUMNS);
  let listed: usize = word(P_LIST);
  for (let block: usize = from << 2; block < <usize>(to << 2); block += BLOCK_BYTES) {
    const bytes = min<usize>(BLOCK_BYTES, (to << 2) - block);
    // First each shot's byte of the map, and the bit to find there, which is none if the shot is too fast for the map.
    for (let at: usize = 0; at < bytes; at += 16) {
      const body = columns + block + at;
      const dx = v128.load(body + DX * stride);
      const dy = v128.load(body + DY * stride);
      const across = cellsAlong(
        f32x4.sub(v128.load(body + X * stride), f32x4.mul(dx, vector(K_HALF))),
        bitsPerPx,
        lastX,
      );
      const down = cellsAlong(f32x4.sub(v128.load(body + Y * stride), f32x4.mul(dy, vector(K_HALF))), bitsPerPx, lastY);
      const fast = f32x4.lt(longestMove, f32x4.pmax(size(dx), size(dy)));
      const byte = i32x4.add(i32x4.mul(down, rowBytes), i32x4.shr_u(across, 3));
      v128.store(at, i32x4.add(byte, bitmap), BLOCK_SCRATCH);
      v128.store(
        at,
        v128.andnot(i8x16.swizzle(vector(K_BIT_VALUES), v128.or(v128.and(across, seven), upperBytes)), fast),
        BLOCK_SCRATCH + BLOCK_BYTES,
      );
    }
    for (let at: usize = 0; at < bytes; at += 16) {
      const near = lanesOnMap(at, v128.load(at, BLOCK_SCRATCH + BLOCK_BYTES));
      listed = append(
        listed,
        block + at,
        i32x4.bitmask(near) & shotLanes(v128.load(columns + block + at + META * stride)),
      );
    }
  }
  return <i32>(listed - word(P_LIST)) >> 2;
}
