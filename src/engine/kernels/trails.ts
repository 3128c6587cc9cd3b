// Curvy lasers: one more point a tick, and whether any stretch came near the player.
import * as K from "./layout";
import { anyColumn, float, parameter, word } from "./memory";

const POINT_BYTES = K.POINT_WORDS << 2;

// @inline
function trailAt(at: usize): usize {
  return word(K.P_HEAP) + (load<i32>(anyColumn(K.TRAIL) + at) << 2);
}

/** x, y, -x and -y, so that the box round some points is the least of theirs. */
// @inline
function corners(x: f32, y: f32): v128 {
  return f32x4(x, y, -x, -y);
}

// @inline
function isDistant(box: v128, player: v128): bool {
  return v128.any_true(f32x4.gt(f32x4.sub(box, player), parameter(K.P_REACH)));
}

function hasNearStretch(trail: usize, player: v128): bool {
  const first = trail + (K.TRAIL_POINTS << 2);
  const last = first + (load<i32>(trail, K.TRAIL_LENGTH << 2) - 1) * POINT_BYTES;
  let point = first + load<i32>(trail, K.TRAIL_NEWEST << 2) * POINT_BYTES;
  let later = corners(load<f32>(point), load<f32>(point, 4));
  for (let left = load<i32>(trail, K.TRAIL_COUNT << 2) - 1; left > 0; left--) {
    point = point == first ? last : point - POINT_BYTES;
    const earlier = corners(load<f32>(point), load<f32>(point, 4));
    if (!isDistant(f32x4.pmin(earlier, later), player)) return true;
    later = earlier;
  }
  return false;
}

/** Adds the body's position to its trail, and returns whether the trail is near the player. */
// @inline
export function extendTrail(at: usize, x: f32, y: f32): bool {
  const trail = trailAt(at);
  const length = load<i32>(trail, K.TRAIL_LENGTH << 2);
  const next = load<i32>(trail, K.TRAIL_NEWEST << 2) + 1;
  const newest = next == length ? 0 : next;
  const point = trail + (K.TRAIL_POINTS << 2) + newest * POINT_BYTES;
  store<f32>(point, x);
  store<f32>(point, y, 4);
  store<i32>(point, 1 - load<i32>(trail, K.TRAIL_BROKEN << 2), 8);
  store<i32>(trail, newest, K.TRAIL_NEWEST << 2);
  store<i32>(trail, min(length, load<i32>(trail, K.TRAIL_COUNT << 2) + 1), K.TRAIL_COUNT << 2);
  store<i32>(trail, 0, K.TRAIL_BROKEN << 2);

  const boxes = trail + (K.TRAIL_BOXES << 2);
  let thisLap = corners(x, y);
  if (newest == 0) v128.store(boxes, v128.load(boxes), 16);
  else thisLap = f32x4.pmin(thisLap, v128.load(boxes));
  v128.store(boxes, thisLap);
  const player = corners(float(K.P_PLAYER_X), float(K.P_PLAYER_Y));
  return !isDistant(f32x4.pmin(thisLap, v128.load(boxes, 16)), player) && hasNearStretch(trail, player);
}

/** Counts the ticks that the head has spent beyond the margin, and returns whether the tail has had time to follow. */
// @inline
export function trailHasLeft(at: usize, beyond: bool): bool {
  const trail = trailAt(at);
  const ticks = beyond ? load<i32>(trail, K.TRAIL_TICKS_OUTSIDE << 2) + 1 : 0;
  store<i32>(trail, ticks, K.TRAIL_TICKS_OUTSIDE << 2);
  return ticks > load<i32>(trail, K.TRAIL_LENGTH << 2);
}
