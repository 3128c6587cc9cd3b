/** Exact distances between a moving player and a tick's hazards. */
import { moveToSegment2, originToSegment2 } from "../../engine/math/distance.ts";
import { HAZARD_FLOATS, type Hazards } from "../../engine/simulation-types.ts";
import type { Point } from "../types.ts";

/** How near the centre of a player going `from` one place `to` another comes to a hazard's edge, up to `most`. */
export function nearestEdge({ data, count }: Hazards, from: Point, to: Point, most: number): number {
  const [startX, startY] = from;
  const moveX = to[0] - startX;
  const moveY = to[1] - startY;
  const move = Math.abs(moveX) + Math.abs(moveY);
  let nearest = most;
  for (let at = 0, end = count * HAZARD_FLOATS; at < end; at += HAZARD_FLOATS) {
    const radius = data[at + 4];
    const far = nearest + radius + move;
    const x0 = data[at] - startX;
    const x1 = data[at + 2] - startX;
    if ((x0 > far && x1 > far) || (x0 < -far && x1 < -far)) continue;
    const y0 = data[at + 1] - startY;
    const y1 = data[at + 3] - startY;
    if ((y0 > far && y1 > far) || (y0 < -far && y1 < -far)) continue;
    const squared =
      data[at + 5] === 0
        ? originToSegment2(x0, y0, x1 - moveX, y1 - moveY)
        : moveToSegment2(moveX, moveY, x0, y0, x1, y1);
    nearest = Math.min(nearest, Math.sqrt(squared) - radius);
  }
  return nearest;
}
