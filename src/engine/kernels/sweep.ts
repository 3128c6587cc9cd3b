import {
  ALIVE,
  DUE,
  DX,
  DY,
  EXTRA,
  FRIENDLY,
  GHOST,
  GRAZED,
  HIT,
  META,
  P_COLUMN_STRIDE,
  P_COLUMNS,
  P_CULLED,
  P_GRAZE_RADIUS,
  P_GRAZES,
  P_HEIGHT,
  P_HIT_RADIUS,
  P_HITS,
  P_MARGIN,
  P_PLAYER_DX,
  P_PLAYER_DY,
  P_PLAYER_X,
  P_PLAYER_Y,
  P_REACH,
  P_TICK,
  P_TOUCHED_SLOT,
  P_TOUCHING,
  P_WIDTH,
  RIGGED,
  SCALE,
  STYLE,
  TRACKED,
  X,
  Y,
} from "./layout";
import {
  addToWord,
  column,
  float,
  hasFlags,
  isBullet,
  K_EXTRA,
  K_SPECIAL,
  K_STEERED,
  K_UNSETTLED,
  list,
  size,
  styleRadius,
  sweptDistance2,
  vector,
  word,
} from "./memory";
import { isAtRest, shownMove, writeLooks, writeMotion } from "./publish";
import { headingX, headingY, settled, steer, velocityX, velocityY } from "./steer";

// @inline
function parameter(index: i32): v128 {
  return v128.load32_splat(index << 2);
}

// @inline
function countLanes(counter: i32, lanes: v128): void {
  addToWord(counter, popcnt(i32x4.bitmask(lanes)));
}

// @inline
function isInside(x: v128, y: v128, low: v128, right: v128, bottom: v128): v128 {
  return v128.and(v128.and(f32x4.le(low, x), f32x4.le(x, right)), v128.and(f32x4.le(low, y), f32x4.le(y, bottom)));
}

/** The exact, swept test of `lanes` against the player. Returns `meta` with the new hits and grazes marked. */
// @inline
function touchPlayer(at: usize, meta: v128, lanes: v128, x: v128, y: v128, dx: v128, dy: v128): v128 {
  const harmful = v128.andnot(v128.and(lanes, hasFlags(meta, STYLE)), hasFlags(meta, GHOST | FRIENDLY));
  let radius = f32x4.splat(styleRadius(i32x4.extract_lane(meta, 0)));
  radius = f32x4.replace_lane(radius, 1, styleRadius(i32x4.extract_lane(meta, 1)));
  radius = f32x4.replace_lane(radius, 2, styleRadius(i32x4.extract_lane(meta, 2)));
  radius = f32x4.replace_lane(radius, 3, styleRadius(i32x4.extract_lane(meta, 3)));
  radius = f32x4.mul(radius, size(v128.load(column(SCALE) + at)));
  const distance2 = sweptDistance2(
    f32x4.sub(x, parameter(P_PLAYER_X)),
    f32x4.sub(y, parameter(P_PLAYER_Y)),
    f32x4.sub(dx, parameter(P_PLAYER_DX)),
    f32x4.sub(dy, parameter(P_PLAYER_DY)),
  );
  const hitRange = f32x4.add(radius, parameter(P_HIT_RADIUS));
  const grazeRange = f32x4.add(radius, parameter(P_GRAZE_RADIUS));
  const hit = v128.and(harmful, f32x4.lt(distance2, f32x4.mul(hitRange, hitRange)));
  const grazed = v128.and(harmful, f32x4.lt(distance2, f32x4.mul(grazeRange, grazeRange)));
  countLanes(P_GRAZES, v128.andnot(grazed, hasFlags(meta, GRAZED)));
  countLanes(P_HITS, v128.andnot(hit, hasFlags(meta, HIT)));
  countLanes(P_TOUCHING, hit);
  if (v128.any_true(hit)) store<i32>(P_TOUCHED_SLOT << 2, <i32>(at >> 2) + 31 - clz(i32x4.bitmask(hit)));
  return v128.or(meta, v128.or(v128.and(hit, i32x4.splat(HIT)), v128.and(grazed, i32x4.splat(GRAZED))));
}

/** Bodies with extras need scalar code when they are rigged, when a timer is due, and beyond the field's edge. */
// @inline
function needsAttention(at: usize, meta: v128, x: v128, y: v128): v128 {
  const inField = isInside(x, y, f32x4.splat(0), parameter(P_WIDTH), parameter(P_HEIGHT));
  const due = i32x4.le_s(v128.load(column(DUE) + at), parameter(P_TICK));
  const wanted = v128.or(v128.or(due, v128.not(inField)), i32x4.shr_s(v128.and(meta, i32x4.splat(RIGGED)), 31));
  const flags = i32x4.splat(ALIVE | EXTRA);
  return v128.and(wanted, i32x4.eq(v128.and(meta, flags), flags));
}

// @inline
function sweepRange(from: i32, to: i32, motion: usize, looks: usize, publishing: bool): void {
  const columns: usize = word(P_COLUMNS);
  const stride: usize = word(P_COLUMN_STRIDE);
  const metas = column(META);
  const xs = column(X);
  const ys = column(Y);
  const dxs = column(DX);
  const dys = column(DY);
  const low = f32x4.splat(-float(P_MARGIN));
  const right = f32x4.splat(float(P_WIDTH) + float(P_MARGIN));
  const bottom = f32x4.splat(float(P_HEIGHT) + float(P_MARGIN));
  const playerX = parameter(P_PLAYER_X);
  const playerY = parameter(P_PLAYER_Y);
  const reach = parameter(P_REACH);
  const end: usize = to << 2;
  for (let at: usize = from << 2; at < end; at += 16, motion += 64, looks += 16) {
    let meta = v128.load(metas + at);
    let x = v128.load(xs + at);
    let y = v128.load(ys + at);
    let dx: v128;
    let dy: v128;
    let late = i32x4.splat(0);
    const special = v128.any_true(v128.and(meta, vector(K_SPECIAL)));
    if (special && v128.any_true(v128.and(meta, vector(K_STEERED)))) {
      steer(at, meta, columns, stride);
      dx = velocityX;
      dy = velocityY;
      v128.store(dxs + at, dx);
      v128.store(dys + at, dy);
      x = f32x4.add(x, dx);
      y = f32x4.add(y, dy);
      const atRest = isAtRest(dx, dy);
      if (v128.any_true(v128.or(atRest, v128.and(meta, vector(K_UNSETTLED))))) {
        meta = settled(meta, atRest);
        v128.store(metas + at, meta);
        if (publishing) writeMotion(motion, x, y, shownMove(dx, headingX, atRest), shownMove(dy, headingY, atRest));
      } else if (publishing) {
        writeMotion(motion, x, y, dx, dy);
      }
    } else {
      dx = v128.load(dxs + at);
      dy = v128.load(dys + at);
      x = f32x4.add(x, dx);
      y = f32x4.add(y, dy);
      if (publishing) writeMotion(motion, x, y, dx, dy);
    }
    v128.store(xs + at, x);
    v128.store(ys + at, y);
    if (special && v128.any_true(v128.and(meta, vector(K_EXTRA)))) late = needsAttention(at, meta, x, y);

    let shown = isBullet(meta);
    const gone = v128.andnot(shown, isInside(x, y, low, right, bottom));
    const nearX = f32x4.lt(size(f32x4.sub(x, playerX)), f32x4.add(reach, size(dx)));
    const nearY = f32x4.lt(size(f32x4.sub(y, playerY)), f32x4.add(reach, size(dy)));
    const near = v128.and(v128.and(nearX, nearY), shown);
    if (i32x4.bitmask(v128.or(v128.or(gone, near), late))) {
      if (i32x4.bitmask(gone)) {
        // One this fast may have crossed the field on its way out, and the tools must hear of it.
        const fast = f32x4.gt(f32x4.add(size(dx), size(dy)), f32x4.splat(float(P_MARGIN) * 0.5));
        late = v128.or(late, v128.and(gone, v128.or(v128.or(fast, near), hasFlags(meta, TRACKED | FRIENDLY))));
        const culled = v128.andnot(gone, late);
        countLanes(P_CULLED, culled);
        meta = v128.andnot(meta, culled);
        shown = v128.andnot(shown, culled);
      }
      if (i32x4.bitmask(near)) meta = touchPlayer(at, meta, v128.andnot(near, late), x, y, dx, dy);
      v128.store(metas + at, meta);
      for (let lanes = i32x4.bitmask(late); lanes != 0; lanes &= lanes - 1) list(<i32>(at >> 2) + ctz(lanes));
    }
    if (publishing) writeLooks(looks, meta, shown);
  }
}

/**
 * The fused pass over slots [from, to), both multiples of 4: steer, move, test against the player, cull.
 * Bodies that need more than that are moved, and listed in order for scalar code to finish.
 */
export function sweep(from: i32, to: i32): void {
  sweepRange(from, to, 0, 0, false);
}

/** `sweep`, writing a frame on the way. `motion` and `looks` are the addresses for slot `from`. */
export function sweepAndPublish(from: i32, to: i32, motion: usize, looks: usize): void {
  sweepRange(from, to, motion, looks, true);
}
