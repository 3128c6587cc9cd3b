import {
  ACCEL,
  AY,
  COLUMN_COUNT,
  CURVED,
  DRIFT_X,
  DRIFTING,
  DUE,
  EXTRA,
  ID,
  META,
  P_SLOT_OF_ID,
  TRACKED,
} from "./layout";
import { BLOCK_SCRATCH, column, K_PACK, list, word } from "./memory";

const CHUNK_SLOTS = 1024;
/** A byte for each group of four in a chunk: the lanes that are occupied. */
const LANE_SETS = BLOCK_SCRATCH;

/** The flag that a body needs for this column to mean anything, or -1. */
function flagFor(index: i32): i32 {
  if (index >= ACCEL && index <= AY) return index < DRIFT_X ? CURVED : DRIFTING;
  return index == ID ? TRACKED : index == DUE ? EXTRA : -1;
}

// Each store spills past the packed lanes, but never past the group just read.
function packColumn(read: usize, write: usize, groups: i32): void {
  for (let group = 0; group < groups; group++, read += 16) {
    const lanes = <i32>load<u8>(group, LANE_SETS);
    v128.store(write, i8x16.swizzle(v128.load(read), v128.load(lanes << 4, K_PACK)));
    write += popcnt(lanes) << 2;
  }
}

function compactChunk(read: i32, end: i32, write: i32): i32 {
  const metas = column(META);
  const groups = (end - read) >> 2;
  let kept = 0;
  let seen = i32x4.splat(0);
  for (let group = 0; group < groups; group++) {
    const meta = v128.load(metas + (read << 2) + (group << 4));
    const lanes = i32x4.bitmask(i32x4.eq(meta, i32x4.splat(0))) ^ 15;
    store<u8>(group, lanes, LANE_SETS);
    kept += popcnt(lanes);
    seen = v128.or(seen, meta);
  }
  if (kept == 0) return write;
  if (write == read && kept == end - read) return end;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    if (!v128.any_true(v128.and(seen, i32x4.splat(flagFor(index))))) continue;
    packColumn(column(index) + (read << 2), column(index) + (write << 2), groups);
  }
  const vacated = max(read, write + kept);
  for (let slot = vacated; slot < end && (slot & 3) != 0; slot++) store<i32>(metas + (slot << 2), 0);
  for (let slot = (vacated + 3) & ~3; slot < end; slot += 4) v128.store(metas + (slot << 2), i32x4.splat(0));
  if (v128.any_true(v128.and(seen, i32x4.splat(TRACKED)))) {
    const ids = column(ID);
    const slotOfId = word(P_SLOT_OF_ID);
    for (let slot = write; slot < write + kept; slot++) {
      if (load<i32>(metas + (slot << 2)) & TRACKED) store<i32>(slotOfId + (load<i32>(ids + (slot << 2)) << 2), slot);
    }
  }
  return write + kept;
}

/** Moves the bodies in [read, end), both multiples of 4, down to `write`, in order. Returns the slot after them. */
export function compact(read: i32, end: i32, write: i32): i32 {
  for (; read < end; read += CHUNK_SLOTS) write = compactChunk(read, min(end, read + CHUNK_SLOTS), write);
  return write;
}

/** Lists the slots in [from, to), both multiples of 4, that have all these flags. */
export function listFlagged(from: i32, to: i32, flags: i32): void {
  const metas = column(META);
  const wanted = i32x4.splat(flags);
  for (let slot = from; slot < to; slot += 4) {
    let lanes = i32x4.bitmask(i32x4.eq(v128.and(v128.load(metas + (slot << 2)), wanted), wanted));
    for (; lanes != 0; lanes &= lanes - 1) list(slot + ctz(lanes));
  }
}

/** Copies a plain body over the `count - 1` slots after it, which must be the last in use. */
export function repeatBody(slot: i32, count: i32): void {
  for (let index = 0; index < COLUMN_COUNT; index++) {
    if (flagFor(index) != -1) continue;
    const first = column(index) + (slot << 2);
    const value = v128.load32_splat(first);
    for (let at = first; at < first + (count << 2); at += 16) v128.store(at, value);
  }
}
