// The pass over all bodies. It works a block at a time, so that its stages share one trip to memory, yet each is a
// loop small enough to keep its values in registers. A block's flags decide which stages it needs.
import { attend, isInside, isNear } from "./attend";
import {
  CURVED,
  DRIFTING,
  DX,
  DY,
  META,
  P_BOTTOM,
  P_LOW,
  P_PLAYER_X,
  P_PLAYER_Y,
  P_REACH,
  P_RIGHT,
  STALE,
  X,
  Y,
} from "./layout";
import { BLOCK_BYTES, column, isBullet, K_STALE, K_UNUSUAL, parameter, vector } from "./memory";
import { publish, writeLooks, writeMotion } from "./publish";
import { steer, steerCurves } from "./steer";

/** Every flag in the block, and perhaps some from just beyond it. */
// @inline
function flagsIn(from: usize, to: usize): i32 {
  let seen = i32x4.splat(0);
  for (let metas = column(META) + from, end = column(META) + to; metas < end; metas += 64) {
    seen = v128.or(
      v128.or(seen, v128.or(v128.load(metas), v128.load(metas, 16))),
      v128.or(v128.load(metas, 32), v128.load(metas, 48)),
    );
  }
  seen = v128.or(seen, v128.shuffle<i32>(seen, seen, 2, 3, 0, 1));
  return i32x4.extract_lane(seen, 0) | i32x4.extract_lane(seen, 1);
}

/** Moves a block, and returns a bit for each group to attend to, with the first group's highest. */
// @inline
function moveBlock(from: usize, to: usize, motion: usize, looks: usize, publishing: bool): u64 {
  const metas = column(META);
  const xs = column(X);
  const ys = column(Y);
  const dxs = column(DX);
  const dys = column(DY);
  const low = parameter(P_LOW);
  const right = parameter(P_RIGHT);
  const bottom = parameter(P_BOTTOM);
  const playerX = parameter(P_PLAYER_X);
  const playerY = parameter(P_PLAYER_Y);
  const reach = parameter(P_REACH);
  let notes: u64 = 0;
  for (let at = from; at < to; at += 16, motion += 64, looks += 16) {
    const dx = v128.load(dxs + at);
    const dy = v128.load(dys + at);
    const x = f32x4.add(v128.load(xs + at), dx);
    const y = f32x4.add(v128.load(ys + at), dy);
    v128.store(xs + at, x);
    v128.store(ys + at, y);
    if (publishing) writeMotion(motion, x, y, dx, dy);
    const meta = v128.load(metas + at);
    if (publishing) writeLooks(looks, meta);
    const safe = v128.andnot(isInside(x, y, low, right, bottom), isNear(x, y, dx, dy, playerX, playerY, reach));
    notes = (notes << 1) + <u64>v128.any_true(v128.andnot(meta, v128.andnot(safe, vector(K_UNUSUAL))));
  }
  return notes << (64 - ((to - from) >> 4));
}

// Exported only so that the optimiser leaves them as functions of their own.
export function move(from: usize, to: usize): u64 {
  return moveBlock(from, to, 0, 0, false);
}

export function moveAndPublish(from: usize, to: usize, motion: usize, looks: usize): u64 {
  return moveBlock(from, to, motion, looks, true);
}

/**
 * Steers and moves slots [from, to), both multiples of 4, tests them against the player and culls them. Bodies that need
 * more are listed, in order, for scalar code. `motion` and `looks` are a frame's addresses for slot `from`, or 0.
 */
export function sweep(from: i32, to: i32, motion: usize, looks: usize): void {
  const first: usize = from << 2;
  for (let block = first; block < <usize>(to << 2); block += BLOCK_BYTES) {
    const end = min<usize>(block + BLOCK_BYTES, to << 2);
    const flags = flagsIn(block, end);
    if (flags & (STALE | DRIFTING)) {
      steer(block, end);
    } else if (flags & CURVED) {
      steer(steerCurves(block, end), end);
    }
    let notes = motion
      ? moveAndPublish(block, end, motion + ((block - first) << 2), looks + block - first)
      : move(block, end);
    while (notes != 0) {
      const group = clz(notes);
      notes ^= ((<u64>1) << 63) >> group;
      const at = block + ((<usize>group) << 4);
      const meta = attend(at);
      if (!motion) continue;
      if (v128.any_true(v128.and(meta, vector(K_STALE)))) {
        publish(<i32>(at >> 2), <i32>(at >> 2) + 4, motion + ((at - first) << 2), looks + at - first);
      } else {
        writeLooks(looks + at - first, v128.and(meta, isBullet(meta)));
      }
    }
  }
}
