import {
  ALIVE,
  COLUMN_ADDRESS,
  COLUMN_TABLE,
  COLUMN_WORDS,
  EXTRA,
  OWN_STYLE,
  P_COLUMN_STRIDE,
  P_COLUMNS,
  PARAMETER_WORDS,
  SCALE,
  STYLE,
  STYLE_IS_OWN,
  STYLE_RADII,
  TRAITS,
  UNLISTED,
} from "./layout";

// @inline
export function word(index: i32): i32 {
  return load<i32>(index << 2);
}

// @inline
export function float(index: i32): f32 {
  return load<f32>(index << 2);
}

/** The address of one of the base columns. */
// @inline
export function column(index: i32): usize {
  return word(P_COLUMNS) + index * word(P_COLUMN_STRIDE);
}

// @inline
export function columnWord(index: i32, field: i32): i32 {
  return load<i32>(index * (COLUMN_WORDS << 2) + (field << 2), COLUMN_TABLE);
}

/** The address of any column that some body uses. */
// @inline
export function anyColumn(index: i32): usize {
  return columnWord(index, COLUMN_ADDRESS);
}

/** The hit radius of the body `at` bytes into the columns, at scale 1. */
// @inline
export function styleRadius(at: usize, meta: i32): f32 {
  let style = meta & STYLE;
  if (style == STYLE_IS_OWN) style = load<i32>(anyColumn(OWN_STYLE) + at);
  return load<f32>(style << 2, STYLE_RADII);
}

// @inline
export function radii(at: usize, meta: v128): v128 {
  let radius = f32x4.splat(styleRadius(at, i32x4.extract_lane(meta, 0)));
  radius = f32x4.replace_lane(radius, 1, styleRadius(at + 4, i32x4.extract_lane(meta, 1)));
  radius = f32x4.replace_lane(radius, 2, styleRadius(at + 8, i32x4.extract_lane(meta, 2)));
  radius = f32x4.replace_lane(radius, 3, styleRadius(at + 12, i32x4.extract_lane(meta, 3)));
  return f32x4.mul(radius, size(v128.load(column(SCALE) + at)));
}

// V8 rebuilds a vector literal from scalars at every use, so the hot loops read theirs from memory.
const VECTORS = PARAMETER_WORDS << 2;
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
export const K_KEPT = VECTORS + 384;
export const K_HALF = VECTORS + 400;
export const K_SHOT_BITS = VECTORS + 416;
export const K_SHOT = VECTORS + 432;
export const K_BOUNCING = VECTORS + 448;
/** The bytes 1, 2, 4 and so on. */
export const K_BIT_VALUES = VECTORS + 464;
/** For each set of four lanes, their numbers, and the swizzle that packs them to the left. */
export const K_LANE_NUMBERS = 1280;
export const K_PACK = 1536;
/** A block of slots, in bytes of one column: 64 groups, for the bits of a u64. The scratch is twice as large. */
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

/** The traits of a group, with none for the lanes that have no extras. */
// @inline
export function traitsAt(at: usize, meta: v128): v128 {
  return v128.and(v128.load(column(TRAITS) + at), hasFlags(meta, EXTRA));
}

// @inline
export function allLanes(bits: v128): i32 {
  const halves = v128.or(bits, v128.shuffle<i32>(bits, bits, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) | i32x4.extract_lane(halves, 1);
}

/** Stores only these lanes. */
// @inline
export function storeLanes(address: usize, value: v128, lanes: v128): void {
  v128.store(address, v128.bitselect(value, v128.load(address), lanes));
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
