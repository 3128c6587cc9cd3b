// The pass over all bodies. It works a block at a time, so that its stages share one trip to memory, yet each is a
// loop small enough to keep its values in registers. A block's flags decide which stages it needs.
import { attend } from "./attend";
import { isInside } from "./cull";
import * as K from "./layout";
import {
  allLanes,
  anyColumn,
  BLOCK_BYTES,
  column,
  hasAll,
  K_BOUNCING,
  K_EXTRA,
  K_KEPT,
  parameter,
  vector,
  word,
} from "./memory";
import { publishRow } from "./publish";
import { beginList, endList, markChanged, rowEnd, rowStart, rowWord } from "./rows";
import { steer, steerCurves } from "./steer";
import { spin } from "./timers";
import { isNear, reportTotals } from "./touch";

/** The traits in the row so far. */
let traitsSeen = 0;

/** Every flag in the block, and perhaps some from just beyond it. */
// @inline
function flagsIn(from: usize, to: usize): i32 {
  let seen = i32x4.splat(0);
  for (let metas = column(K.META) + from, end = column(K.META) + to; metas < end; metas += 64) {
    seen = v128.or(
      v128.or(seen, v128.or(v128.load(metas), v128.load(metas, 16))),
      v128.or(v128.load(metas, 32), v128.load(metas, 48)),
    );
  }
  return allLanes(seen);
}

/** Moves a block, and returns a bit for each group to attend to, with the first group's highest. */
// @inline
function moveBlock(from: usize, to: usize, withExtras: bool): u64 {
  const metas = column(K.META);
  const xs = column(K.X);
  const ys = column(K.Y);
  const dxs = column(K.DX);
  const dys = column(K.DY);
  const traitWords = column(K.TRAITS);
  const dues = column(K.DUE);
  const low = parameter(K.P_LOW);
  const right = parameter(K.P_RIGHT);
  const bottom = parameter(K.P_BOTTOM);
  const playerX = parameter(K.P_PLAYER_X);
  const playerY = parameter(K.P_PLAYER_Y);
  const reach = parameter(K.P_REACH);
  let seen = i32x4.splat(0);
  let notes: u64 = 0;
  for (let at = from; at < to; at += 16) {
    const dx = v128.load(dxs + at);
    const dy = v128.load(dys + at);
    const x = f32x4.add(v128.load(xs + at), dx);
    const y = f32x4.add(v128.load(ys + at), dy);
    v128.store(xs + at, x);
    v128.store(ys + at, y);
    const meta = v128.load(metas + at);
    const near = isNear(x, y, dx, dy, playerX, playerY, reach);
    let safe = v128.andnot(isInside(x, y, low, right, bottom), near);
    if (withExtras) {
      const extra = hasAll(meta, vector(K_EXTRA));
      const traits = v128.and(v128.load(traitWords + at), extra);
      const inField = isInside(x, y, f32x4.splat(0), parameter(K.P_WIDTH), parameter(K.P_HEIGHT));
      const atEdge = v128.andnot(hasAll(traits, vector(K_BOUNCING)), inField);
      const due = v128.andnot(extra, i32x4.gt_s(v128.load(dues + at), parameter(K.P_TICK)));
      const excused = v128.or(v128.andnot(hasAll(traits, vector(K_KEPT)), near), i32x4.shr_s(meta, 31));
      safe = v128.andnot(v128.or(safe, excused), v128.or(atEdge, due));
      seen = v128.or(seen, traits);
    }
    notes = (notes << 1) + <u64>v128.any_true(v128.andnot(meta, safe));
  }
  if (withExtras) traitsSeen |= allLanes(seen);
  return notes << (64 - ((to - from) >> 4));
}

// Exported only so that the optimiser leaves them as functions of their own.
export function move(from: usize, to: usize): u64 {
  return moveBlock(from, to, false);
}

export function moveWithExtras(from: usize, to: usize): u64 {
  return moveBlock(from, to, true);
}

// @inline
function attendNoted(block: usize, notes: u64, withExtras: bool): bool {
  let changed = false;
  while (notes != 0) {
    const group = clz(notes);
    notes ^= ((<u64>1) << 63) >> group;
    if (attend(block + ((<usize>group) << 4), withExtras)) changed = true;
  }
  return changed;
}

function sweepRow(row: i32): void {
  let rowFlags = 0;
  let changed = ((word(K.P_TICK) + row) & word(K.P_REFRESH_MASK)) == 0;
  traitsSeen = 0;
  beginList(row);
  for (let block = rowStart(row), last = rowEnd(row); block < last; block += BLOCK_BYTES) {
    const end = min<usize>(block + BLOCK_BYTES, last);
    const flags = flagsIn(block, end);
    if (flags == 0) continue;
    rowFlags |= flags;
    if (flags & K.EXTRA && anyColumn(K.SPIN) && spin(block, end)) changed = true;
    if (flags & (K.STALE | K.DRIFTING)) {
      steer(block, end);
    } else if (flags & K.CURVED) {
      steer(steerCurves(block, end), end);
    }
    if (!(flags & K.EXTRA)) attendNoted(block, move(block, end), false);
    else if (attendNoted(block, moveWithExtras(block, end), true)) changed = true;
  }
  endList(row);
  store<i32>(rowWord(row, K.ROW_KINDS), (rowFlags & K.RIGGED) | traitsSeen);
  if (changed || rowFlags & (K.STALE | K.CURVED | K.DRIFTING)) markChanged(row);
  // Written now, the row is still in the nearest cache.
  if (word(K.P_MOTION) && !(rowFlags & K.RIGGED)) publishRow(row);
}

/** Steers and moves rows [from, to), tests them against the player, culls them, and writes them to any frame. */
export function sweep(from: i32, to: i32): void {
  for (let row = from; row < to; row++) sweepRow(row);
  reportTotals();
}
