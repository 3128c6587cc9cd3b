// Bullets against the player, and the totals of a sweep.
import * as K from "./layout";
import { hasFlags, parameter, radii, size, sweptDistance2 } from "./memory";

let hits = 0;
let grazes = 0;
let touching = 0;
let touchedSlot = 0;
let culled = 0;

/** The broad test: whether the box round a bullet's move comes within `reach` of the player. */
// @inline
export function isNear(x: v128, y: v128, dx: v128, dy: v128, playerX: v128, playerY: v128, reach: v128): v128 {
  const across = f32x4.sub(size(f32x4.sub(x, playerX)), size(dx));
  return f32x4.lt(f32x4.pmax(across, f32x4.sub(size(f32x4.sub(y, playerY)), size(dy))), reach);
}

// @inline
export function isNearPlayer(x: v128, y: v128, dx: v128, dy: v128): v128 {
  return isNear(x, y, dx, dy, parameter(K.P_PLAYER_X), parameter(K.P_PLAYER_Y), parameter(K.P_REACH));
}

// @inline
export function isHarmful(meta: v128): v128 {
  return v128.andnot(hasFlags(meta, K.STYLE), hasFlags(meta, K.GHOST | K.FRIENDLY));
}

/** The exact, swept test of `lanes` against the player. Returns `meta` with the new hits and grazes marked. */
// @inline
export function touchPlayer(at: usize, meta: v128, lanes: v128, x: v128, y: v128, dx: v128, dy: v128): v128 {
  const harmful = v128.and(lanes, isHarmful(meta));
  const radius = radii(at, meta);
  const distance2 = sweptDistance2(
    f32x4.sub(x, parameter(K.P_PLAYER_X)),
    f32x4.sub(y, parameter(K.P_PLAYER_Y)),
    f32x4.sub(dx, parameter(K.P_PLAYER_DX)),
    f32x4.sub(dy, parameter(K.P_PLAYER_DY)),
  );
  const hitRange = f32x4.add(radius, parameter(K.P_HIT_RADIUS));
  const grazeRange = f32x4.add(radius, parameter(K.P_GRAZE_RADIUS));
  const hit = v128.and(harmful, f32x4.lt(distance2, f32x4.mul(hitRange, hitRange)));
  const grazed = v128.and(harmful, f32x4.lt(distance2, f32x4.mul(grazeRange, grazeRange)));
  grazes += popcnt(i32x4.bitmask(v128.andnot(grazed, hasFlags(meta, K.GRAZED))));
  const hitLanes = i32x4.bitmask(hit);
  if (hitLanes) {
    hits += popcnt(i32x4.bitmask(v128.andnot(hit, hasFlags(meta, K.HIT))));
    touching += popcnt(hitLanes);
    touchedSlot = <i32>(at >> 2) + 31 - clz(hitLanes);
  }
  return v128.or(meta, v128.or(v128.and(hit, i32x4.splat(K.HIT)), v128.and(grazed, i32x4.splat(K.GRAZED))));
}

// @inline
export function countCulled(lanes: i32): void {
  culled += popcnt(lanes);
}

/** Adds this thread's totals to the world's. Sums and a maximum come out the same in any order. */
export function reportTotals(): void {
  atomic.add<i32>(K.P_HITS << 2, hits);
  atomic.add<i32>(K.P_GRAZES << 2, grazes);
  atomic.add<i32>(K.P_TOUCHING << 2, touching);
  atomic.add<i32>(K.P_CULLED << 2, culled);
  for (let seen = 0; seen < touchedSlot; ) seen = atomic.cmpxchg<i32>(K.P_TOUCHED_SLOT << 2, seen, touchedSlot);
  hits = grazes = touching = touchedSlot = culled = 0;
}
