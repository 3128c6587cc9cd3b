import * as K from "./layout";
import { allLanes, anyColumn, BLOCK_SCRATCH, column, columnWord, K_PACK, traitsAt, word } from "./memory";

const CHUNK_SLOTS = 1024;
/** A byte for each group of four in a chunk: the lanes that are occupied. */
const LANE_SETS = BLOCK_SCRATCH;

// Each store spills past the packed lanes, but never past the group just read.
function packColumn(read: usize, write: usize, groups: i32): void {
  for (let group = 0; group < groups; group++, read += 16) {
    const lanes = <i32>load<u8>(group, LANE_SETS);
    v128.store(write, i8x16.swizzle(v128.load(read), v128.load(lanes << 4, K_PACK)));
    write += popcnt(lanes) << 2;
  }
}

function traitsIn(from: usize, to: usize): i32 {
  let seen = i32x4.splat(0);
  for (let at = from; at < to; at += 16) seen = v128.or(seen, traitsAt(at, v128.load(column(K.META) + at)));
  return allLanes(seen);
}

function compactChunk(read: i32, end: i32, write: i32): i32 {
  const metas = column(K.META);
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
  const flags = allLanes(seen);
  const traits = flags & K.EXTRA ? traitsIn(read << 2, end << 2) : 0;
  for (let index = 0, count = flags & K.EXTRA ? word(K.P_COLUMN_COUNT) : K.TRAITS; index < count; index++) {
    if ((columnWord(index, K.COLUMN_FLAG) & ~flags) | (columnWord(index, K.COLUMN_TRAIT) & ~traits)) continue;
    packColumn(anyColumn(index) + (read << 2), anyColumn(index) + (write << 2), groups);
  }
  const vacated = max(read, write + kept);
  for (let slot = vacated; slot < end && (slot & 3) != 0; slot++) store<i32>(metas + (slot << 2), 0);
  for (let slot = (vacated + 3) & ~3; slot < end; slot += 4) v128.store(metas + (slot << 2), i32x4.splat(0));
  if (flags & K.TRACKED) {
    const ids = column(K.ID);
    const slotOfId = word(K.P_SLOT_OF_ID);
    for (let slot = write; slot < write + kept; slot++) {
      if (load<i32>(metas + (slot << 2)) & K.TRACKED) store<i32>(slotOfId + (load<i32>(ids + (slot << 2)) << 2), slot);
    }
  }
  return write + kept;
}

/** Moves the bodies in [read, end), both multiples of 4, down to `write`, in order. Returns the slot after them. */
export function compact(read: i32, end: i32, write: i32): i32 {
  for (; read < end; read += CHUNK_SLOTS) write = compactChunk(read, min(end, read + CHUNK_SLOTS), write);
  return write;
}

/** Lists the slots in [from, to), both multiples of 4, that have all these flags and any of these traits. Returns their number. */
export function listFlagged(from: i32, to: i32, flags: i32, traits: i32): i32 {
  const metas = column(K.META);
  const wanted = i32x4.splat(flags | K.EXTRA);
  let listed: usize = word(K.P_LIST);
  for (let slot = from; slot < to; slot += 4) {
    let lanes = i32x4.bitmask(i32x4.eq(v128.and(v128.load(metas + (slot << 2)), wanted), wanted));
    for (; lanes != 0; lanes &= lanes - 1) {
      store<i32>(listed, slot + ctz(lanes));
      if (load<i32>(column(K.TRAITS) + ((slot + ctz(lanes)) << 2)) & traits) listed += 4;
    }
  }
  return <i32>(listed - word(K.P_LIST)) >> 2;
}
