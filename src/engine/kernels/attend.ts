// The exact work for the few groups that the broad tests of the sweep single out.
import { isBeyond, isInMargin, isInside, isOutOfLife } from "./cull";
import * as K from "./layout";
import { column, float, hasAll, hasFlags, isBullet, parameter, size, traitsAt } from "./memory";
import { listLanes, markGone } from "./rows";
import { runTimers } from "./timers";
import { countCulled, isNearPlayer, touchPlayer } from "./touch";

/**
 * Runs a moved group's timers, culls it, tests it against the player, and lists the bodies that scalar code must finish.
 * Rigged bodies are left to rigs.ts, unless they are at an edge. Returns whether a look changed.
 */
// @inline
export function attend(at: usize, withExtras: bool): bool {
  let meta = v128.load(column(K.META) + at);
  const x = v128.load(column(K.X) + at);
  const y = v128.load(column(K.Y) + at);
  const dx = v128.load(column(K.DX) + at);
  const dy = v128.load(column(K.DY) + at);
  const none = i32x4.splat(0);
  const mine = withExtras ? v128.andnot(isBullet(meta), i32x4.shr_s(meta, 31)) : isBullet(meta);
  const near = v128.and(mine, isNearPlayer(x, y, dx, dy));
  const traits = withExtras ? traitsAt(at, meta) : none;
  let goes = isBeyond(at, meta, traits, v128.andnot(mine, isInMargin(x, y)));
  let late = none;
  let atEdge = none;
  let changed: bool = false;
  if (withExtras) {
    const extra = hasAll(meta, i32x4.splat(K.ALIVE | K.EXTRA));
    const due = v128.and(extra, i32x4.le_s(v128.load(column(K.DUE) + at), parameter(K.P_TICK)));
    if (v128.any_true(due)) {
      const timed = runTimers(at, meta, due);
      changed = v128.any_true(v128.xor(timed, meta));
      meta = timed;
      goes = v128.or(goes, v128.and(v128.and(mine, due), isOutOfLife(at)));
    }
    const offField = v128.andnot(extra, isInside(x, y, none, parameter(K.P_WIDTH), parameter(K.P_HEIGHT)));
    atEdge = v128.and(offField, hasFlags(traits, K.BOUNCING));
    // Recordings depend on which bodies are tested in float64, so this choice is a rule and no optimisation.
    late = v128.or(atEdge, v128.and(near, v128.or(due, offField)));
  }
  if (i32x4.bitmask(goes)) {
    // One this fast may have crossed the field on its way out, and the tools must hear of it.
    const fast = f32x4.gt(f32x4.add(size(dx), size(dy)), f32x4.splat(float(K.P_MARGIN) * 0.5));
    late = v128.or(
      late,
      v128.and(goes, v128.or(v128.or(fast, near), hasFlags(meta, K.TRACKED | K.FRIENDLY | K.EXTRA))),
    );
    const culled = v128.andnot(goes, late);
    countCulled(i32x4.bitmask(culled));
    markGone(at, i32x4.bitmask(culled));
    meta = v128.andnot(meta, culled);
  }
  if (i32x4.bitmask(near)) meta = touchPlayer(at, meta, v128.andnot(near, late), x, y, dx, dy);
  v128.store(column(K.META) + at, meta);
  const lateLanes = i32x4.bitmask(late);
  if (lateLanes) listLanes(at, lateLanes, i32x4.bitmask(goes), i32x4.bitmask(atEdge));
  return changed;
}
