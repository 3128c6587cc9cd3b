// The exact work for the few groups that the broad tests of the pass single out.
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
  P_BOTTOM,
  P_CULLED,
  P_EDGES_MATTER,
  P_GRAZE_RADIUS,
  P_GRAZES,
  P_HEIGHT,
  P_HIT_RADIUS,
  P_HITS,
  P_LOW,
  P_MARGIN,
  P_PLAYER_DX,
  P_PLAYER_DY,
  P_PLAYER_X,
  P_PLAYER_Y,
  P_REACH,
  P_RIGHT,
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
  list,
  parameter,
  size,
  styleRadius,
  sweptDistance2,
  vector,
} from "./memory";

// @inline
export function isInside(x: v128, y: v128, low: v128, right: v128, bottom: v128): v128 {
  return v128.and(f32x4.le(low, f32x4.pmin(x, y)), v128.and(f32x4.le(x, right), f32x4.le(y, bottom)));
}

/** The broad test: whether the box round a bullet's move comes within `reach` of the player. */
// @inline
export function isNear(x: v128, y: v128, dx: v128, dy: v128, playerX: v128, playerY: v128, reach: v128): v128 {
  const across = f32x4.sub(size(f32x4.sub(x, playerX)), size(dx));
  return f32x4.lt(f32x4.pmax(across, f32x4.sub(size(f32x4.sub(y, playerY)), size(dy))), reach);
}

// @inline
function countLanes(counter: i32, lanes: v128): void {
  addToWord(counter, popcnt(i32x4.bitmask(lanes)));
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

/**
 * Bodies with extras need scalar code when they are rigged, when a timer is due, and beyond the field's edge if they
 * could bounce there or are `near` the player.
 */
// @inline
function needsAttention(at: usize, meta: v128, x: v128, y: v128, near: v128): v128 {
  const inField = isInside(x, y, f32x4.splat(0), parameter(P_WIDTH), parameter(P_HEIGHT));
  const due = i32x4.le_s(v128.load(column(DUE) + at), parameter(P_TICK));
  const atEdge = v128.andnot(v128.or(near, parameter(P_EDGES_MATTER)), inField);
  const wanted = v128.or(v128.or(due, atEdge), i32x4.shr_s(v128.and(meta, i32x4.splat(RIGGED)), 31));
  const flags = i32x4.splat(ALIVE | EXTRA);
  return v128.and(wanted, i32x4.eq(v128.and(meta, flags), flags));
}

/** Culls a moved group, tests it against the player, and lists those of its bodies that scalar code must finish. */
// @inline
export function attend(at: usize): v128 {
  let meta = v128.load(column(META) + at);
  const x = v128.load(column(X) + at);
  const y = v128.load(column(Y) + at);
  const dx = v128.load(column(DX) + at);
  const dy = v128.load(column(DY) + at);
  const gone = v128.andnot(isBullet(meta), isInside(x, y, parameter(P_LOW), parameter(P_RIGHT), parameter(P_BOTTOM)));
  const near = v128.and(
    isBullet(meta),
    isNear(x, y, dx, dy, parameter(P_PLAYER_X), parameter(P_PLAYER_Y), parameter(P_REACH)),
  );
  let late = i32x4.splat(0);
  if (v128.any_true(v128.and(meta, vector(K_EXTRA)))) late = needsAttention(at, meta, x, y, near);
  if (i32x4.bitmask(gone)) {
    // One this fast may have crossed the field on its way out, and the tools must hear of it.
    const fast = f32x4.gt(f32x4.add(size(dx), size(dy)), f32x4.splat(float(P_MARGIN) * 0.5));
    late = v128.or(late, v128.and(gone, v128.or(v128.or(fast, near), hasFlags(meta, TRACKED | FRIENDLY))));
    const culled = v128.andnot(gone, late);
    countLanes(P_CULLED, culled);
    meta = v128.andnot(meta, culled);
  }
  if (i32x4.bitmask(near)) meta = touchPlayer(at, meta, v128.andnot(near, late), x, y, dx, dy);
  v128.store(column(META) + at, meta);
  for (let lanes = i32x4.bitmask(late); lanes != 0; lanes &= lanes - 1) list(<i32>(at >> 2) + ctz(lanes));
  return meta;
}
