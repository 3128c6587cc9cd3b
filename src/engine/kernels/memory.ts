import { ALIVE, P_COLUMN_STRIDE, P_COLUMNS, P_LIST, P_LISTED, P_STYLE_RADII, STYLE, UNLISTED } from "./layout";

// @inline
export function word(index: i32): i32 {
  return load<i32>(index << 2);
}

// @inline
export function float(index: i32): f32 {
  return load<f32>(index << 2);
}

// @inline
export function addToWord(index: i32, amount: i32): void {
  store<i32>(index << 2, word(index) + amount);
}

// @inline
export function column(index: i32): usize {
  return word(P_COLUMNS) + index * word(P_COLUMN_STRIDE);
}

// @inline
export function list(value: i32): void {
  store<i32>(word(P_LIST) + (word(P_LISTED) << 2), value);
  addToWord(P_LISTED, 1);
}

// @inline
export function styleRadius(meta: i32): f32 {
  return float(P_STYLE_RADII + (meta & STYLE));
}

// V8 rebuilds a vector literal from scalars at every use, so the hot loops read theirs from memory.
const VECTORS = 256;
export const K_ONE = VECTORS;
export const K_PER_RIGHT_ANGLE = VECTORS + 16;
export const K_RIGHT_ANGLE = VECTORS + 32;
export const K_ROUNDER = VECTORS + 48;
export const K_RADIANS = VECTORS + 64;
export const K_SIN = VECTORS + 80;
export const K_COS = VECTORS + 128;
export const K_WOUND_UP = VECTORS + 176;
export const K_FACING = VECTORS + 192;
export const K_SIZE_BITS = VECTORS + 208;
export const K_LISTED_BITS = VECTORS + 224;
export const K_ALIVE = VECTORS + 240;
export const K_LOOK = VECTORS + 256;
export const K_STEERED = VECTORS + 272;
export const K_STILL = VECTORS + 288;
export const K_CURVED = VECTORS + 304;
export const K_DRIFTING = VECTORS + 320;
export const K_EXTRA = VECTORS + 336;
export const K_STALE = VECTORS + 352;
export const K_WAITING = VECTORS + 368;
export const K_UNUSUAL = VECTORS + 384;
export const K_HALF = VECTORS + 400;
export const K_SHOT_BITS = VECTORS + 416;
export const K_SHOT = VECTORS + 432;
/** For each set of four lanes, their numbers, and the swizzle that packs them to the left. */
export const K_LANE_NUMBERS = 768;
export const K_PACK = 1024;
/** A block of slots, in bytes of one column: 64 groups, for the bits of a u64. The scratch is as large. */
export const BLOCK_BYTES = 1024;
export const BLOCK_SCRATCH = K_PACK + 256;

// @inline
export function vector(address: i32): v128 {
  return v128.load(address);
}

// @inline
export function parameter(index: i32): v128 {
  return v128.load32_splat(index << 2);
}

// @inline
export function hasAll(meta: v128, bits: v128): v128 {
  return i32x4.eq(v128.and(meta, bits), bits);
}

/** The lanes with any of these flags. */
// @inline
export function hasFlags(meta: v128, flags: i32): v128 {
  return i32x4.ne(v128.and(meta, i32x4.splat(flags)), i32x4.splat(0));
}

/** The lanes that hold live bullets, as opposed to holes, emitters and bodies that have just vanished. */
// @inline
export function isBullet(meta: v128): v128 {
  return i32x4.eq(v128.and(meta, vector(K_LISTED_BITS)), vector(K_ALIVE));
}

// @inline
export function size(value: v128): v128 {
  return v128.and(value, vector(K_SIZE_BITS));
}

/** The squared distance from the origin to the segment that ends at (x, y) after a move of (dx, dy). */
// @inline
export function sweptDistance2(x: v128, y: v128, dx: v128, dy: v128): v128 {
  const length2 = f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy));
  const along = f32x4.div(f32x4.add(f32x4.mul(x, dx), f32x4.mul(y, dy)), length2);
  // pmax keeps its first operand when the second is the NaN of a move of no length.
  const back = f32x4.pmin(vector(K_ONE), f32x4.pmax(f32x4.splat(0), along));
  const nearX = f32x4.sub(x, f32x4.mul(back, dx));
  const nearY = f32x4.sub(y, f32x4.mul(back, dy));
  return f32x4.add(f32x4.mul(nearX, nearX), f32x4.mul(nearY, nearY));
}

export const LISTED_BITS = ALIVE | UNLISTED;
