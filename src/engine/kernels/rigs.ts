// The end of a tick for rigged bodies, whose displacement includes what their parents and tweens did to them.
import { swingBeams } from "./beams";
import { isBeyond, isInMargin, isOutOfLife } from "./cull";
import * as K from "./layout";
import { anyColumn, column, hasAll, hasFlags, isBullet, parameter, storeLanes } from "./memory";
import { beginList, endList, listLanes, markChanged, rowEnd, rowStart, rowWord } from "./rows";
import { isHarmful, isNearPlayer } from "./touch";
import { extendTrail, trailHasLeft } from "./trails";

// @inline
function finishGroup(at: usize, meta: v128, rigged: v128): void {
  const x = v128.load(column(K.X) + at);
  const y = v128.load(column(K.Y) + at);
  const unborn = i32x4.gt_s(v128.load(column(K.FIRST_TICK) + at), parameter(K.P_TICK));
  const born = v128.andnot(unborn, hasFlags(meta, K.WAITING));
  const dx = v128.andnot(f32x4.sub(x, v128.load(anyColumn(K.LAST_X) + at)), born);
  const dy = v128.andnot(f32x4.sub(y, v128.load(anyColumn(K.LAST_Y) + at)), born);
  storeLanes(column(K.DX) + at, dx, rigged);
  storeLanes(column(K.DY) + at, dy, rigged);
  v128.store(column(K.META) + at, v128.or(meta, v128.and(rigged, i32x4.splat(K.STALE))));

  const traits = v128.and(v128.load(column(K.TRAITS) + at), rigged);
  const beams = hasFlags(traits, K.LASER);
  let nearLanes = isNearPlayer(x, y, dx, dy);
  if (v128.any_true(beams)) nearLanes = v128.bitselect(swingBeams(at, beams, x, y, dx, dy), nearLanes, beams);
  // Other lanes get these too, and mean nothing by them.
  v128.store(anyColumn(K.LAST_X) + at, x);
  v128.store(anyColumn(K.LAST_Y) + at, y);
  v128.store(anyColumn(K.LAST_ANGLE) + at, v128.load(column(K.ANGLE) + at));

  const bullets = v128.and(rigged, isBullet(meta));
  let near = i32x4.bitmask(nearLanes);
  let beyond = i32x4.bitmask(isBeyond(at, meta, traits, v128.andnot(bullets, isInMargin(x, y))));
  for (let lanes = i32x4.bitmask(hasFlags(traits, K.TRAILING)); lanes != 0; lanes &= lanes - 1) {
    const lane = lanes & -lanes;
    const body = at + (ctz(lanes) << 2);
    if (extendTrail(body, load<f32>(column(K.X) + body), load<f32>(column(K.Y) + body))) near |= lane;
    if (!trailHasLeft(body, (beyond & lane) != 0)) beyond &= ~lane;
  }
  const goes = beyond | i32x4.bitmask(v128.and(bullets, isOutOfLife(at)));
  if (near) near &= i32x4.bitmask(v128.and(bullets, isHarmful(meta)));
  if (goes | near) listLanes(at, goes | near, goes, 0);
}

/** Call after `followParents`. It lists the rigged bullets that go, and those near the player. */
export function finishRigs(from: i32, to: i32): void {
  const wanted = i32x4.splat(K.ALIVE | K.RIGGED);
  for (let row = from; row < to; row++) {
    beginList(row);
    if (load<i32>(rowWord(row, K.ROW_KINDS)) & K.RIGGED) {
      markChanged(row);
      for (let at = rowStart(row), end = rowEnd(row); at < end; at += 16) {
        const meta = v128.load(column(K.META) + at);
        const rigged = hasAll(meta, wanted);
        if (v128.any_true(rigged)) finishGroup(at, meta, rigged);
      }
    }
    endList(row);
  }
}
