// Straight lasers: how far each swung, and whether it came near the player.
import { cosineOf, headingX, headingY, quarterBits, remainder, sineOf } from "./heading";
import * as K from "./layout";
import { anyColumn, column, K_HALF, K_RADIANS, parameter, size, storeLanes, sweptDistance2, vector } from "./memory";

/** The short way round, in float64, for an angle that was unwound or set. */
function shortenSwings(at: usize, lanes: i32): void {
  for (; lanes != 0; lanes &= lanes - 1) {
    const body = at + (ctz(lanes) << 2);
    const swing = <f64>load<f32>(column(K.ANGLE) + body) - <f64>load<f32>(anyColumn(K.LAST_ANGLE) + body);
    store<f32>(anyColumn(K.SWING) + body, <f32>(swing - 360 * floor(swing / 360 + 0.5)));
  }
}

/** Notes the swing of these lanes, and returns those that could have touched the player anywhere in their move. */
// @inline
export function swingBeams(at: usize, lanes: v128, x: v128, y: v128, dx: v128, dy: v128): v128 {
  const degrees = v128.load(column(K.ANGLE) + at);
  const turned = f32x4.sub(degrees, v128.load(anyColumn(K.LAST_ANGLE) + at));
  storeLanes(anyColumn(K.SWING) + at, turned, lanes);
  const far = i32x4.bitmask(v128.andnot(lanes, f32x4.lt(size(turned), f32x4.splat(179))));
  if (far) shortenSwings(at, far);

  const quarters = quarterBits(degrees);
  const rest = remainder(degrees, quarters);
  const sine = sineOf(rest);
  const cosine = cosineOf(rest);
  const length = v128.load(anyColumn(K.LENGTH) + at);
  const alongX = f32x4.mul(length, headingX(sine, cosine, quarters));
  const alongY = f32x4.mul(length, headingY(sine, cosine, quarters));
  const endX = f32x4.add(f32x4.sub(x, parameter(K.P_PLAYER_X)), alongX);
  const endY = f32x4.add(f32x4.sub(y, parameter(K.P_PLAYER_Y)), alongY);
  // The thousandth of a radian covers float32's error in a long beam.
  const radians = f32x4.add(f32x4.mul(size(v128.load(anyColumn(K.SWING) + at)), vector(K_RADIANS)), f32x4.splat(1e-3));
  const travel = f32x4.add(f32x4.add(size(dx), size(dy)), f32x4.mul(radians, size(length)));
  const width = size(f32x4.mul(v128.load(anyColumn(K.WIDTH) + at), v128.load(column(K.SCALE) + at)));
  const reach = f32x4.add(f32x4.add(travel, f32x4.mul(width, vector(K_HALF))), parameter(K.P_BEAM_REACH));
  return v128.andnot(lanes, f32x4.gt(f32x4.sqrt(sweptDistance2(endX, endY, alongX, alongY)), reach));
}
