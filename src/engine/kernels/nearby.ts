// Most shots are near nothing. A bitmap much finer than the grid lets them be passed over four at a time, with no branch.
import { cellsAlong, gridFloat, gridWord } from "./grid";
import {
  ALIVE,
  DX,
  DY,
  FRIENDLY,
  GHOST,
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
  P_LARGEST_SHOT,
  P_LIST,
  X,
  Y,
} from "./layout";
import { column, float, K_PACK, word } from "./memory";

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

// @inline
function bitAt(bitmap: usize, index: i32): i32 {
  return (load<i32>(bitmap + ((index >> 5) << 2)) >>> index) & 1;
}

/** Lists the friendly shots in slots [from, to), both multiples of 4, that might meet a circle. Returns their number. */
export function listShots(grid: usize, from: i32, to: i32): i32 {
  const bitmap: usize = gridWord(grid, GRID_NEARBY);
  const mapped = gridFloat(grid, GRID_NEARBY_PX) > 0;
  const longestMove = f32x4.splat(2 * (gridFloat(grid, GRID_NEARBY_PX) - float(P_LARGEST_SHOT)));
  const rowBits = gridWord(grid, GRID_COLUMNS) * BITS_PER_CELL_SIDE;
  const bitsPerPx = f32x4.splat(gridFloat(grid, GRID_CELLS_PER_PX) * <f32>BITS_PER_CELL_SIDE);
  const lastX = f32x4.splat(<f32>(rowBits - 1));
  const lastY = f32x4.splat(<f32>(gridWord(grid, GRID_ROWS) * BITS_PER_CELL_SIDE - 1));
  const half = f32x4.splat(0.5);
  const flags = i32x4.splat(ALIVE | FRIENDLY | GHOST);
  const wanted = i32x4.splat(ALIVE | FRIENDLY);
  const lanesInOrder = i32x4(0, 1, 2, 3);
  const metas = column(META);
  const xs = column(X);
  const ys = column(Y);
  const dxs = column(DX);
  const dys = column(DY);
  let listed: usize = word(P_LIST);
  for (let at: usize = from << 2; at < <usize>(to << 2); at += 16) {
    let lanes = i32x4.bitmask(i32x4.eq(v128.and(v128.load(metas + at), flags), wanted));
    if (lanes == 0) continue;
    if (mapped) {
      const dx = v128.load(dxs + at);
      const dy = v128.load(dys + at);
      const across = cellsAlong(f32x4.sub(v128.load(xs + at), f32x4.mul(dx, half)), bitsPerPx, lastX);
      const down = cellsAlong(f32x4.sub(v128.load(ys + at), f32x4.mul(dy, half)), bitsPerPx, lastY);
      const index = i32x4.add(i32x4.mul(down, i32x4.splat(rowBits)), across);
      let near = i32x4.bitmask(f32x4.lt(longestMove, f32x4.pmax(f32x4.abs(dx), f32x4.abs(dy))));
      near |= bitAt(bitmap, i32x4.extract_lane(index, 0)) | (bitAt(bitmap, i32x4.extract_lane(index, 1)) << 1);
      near |= (bitAt(bitmap, i32x4.extract_lane(index, 2)) << 2) | (bitAt(bitmap, i32x4.extract_lane(index, 3)) << 3);
      lanes &= near;
    }
    const slots = i32x4.add(i32x4.splat(<i32>(at >> 2)), lanesInOrder);
    v128.store(listed, i8x16.swizzle(slots, v128.load(lanes << 4, K_PACK)));
    listed += popcnt(lanes) << 2;
  }
  return <i32>(listed - word(P_LIST)) >> 2;
}
