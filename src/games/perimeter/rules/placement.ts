/** Where a tower may stand. The hand shows what the rules will decide, by asking the same questions. */
import { TOWER_SIZE } from "./data/towers.ts";
import type { MapFile } from "./map-schema.ts";

export type Point = readonly [x: number, y: number];

export interface Ground {
  readonly field: MapFile["field"];
  readonly paths: readonly (readonly Point[])[];
  readonly pathWidth: number;
  readonly base: { readonly x: number; readonly y: number };
  /** How many times larger than usual the base and the spells are: more than 1 on a large field. */
  readonly scale: number;
}

export const BASE_RADIUS = 34;

export type Obstacle = "edge" | "path" | "tower";

export interface Homes {
  readonly count: number;
  readonly homeX: ArrayLike<number>;
  readonly homeY: ArrayLike<number>;
  readonly alive?: ArrayLike<number>;
}

function distanceToSegment(x: number, y: number, [x0, y0]: Point, [x1, y1]: Point): number {
  const alongX = x1 - x0;
  const alongY = y1 - y0;
  const share = ((x - x0) * alongX + (y - y0) * alongY) / (alongX * alongX + alongY * alongY);
  const clamped = Math.min(1, Math.max(0, share));
  const dx = x0 + clamped * alongX - x;
  const dy = y0 + clamped * alongY - y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** How far the point is from the nearest part of the road or the base. It is negative on them. */
export function clearance({ paths, pathWidth, base, scale }: Ground, x: number, y: number): number {
  let nearest = Math.sqrt((x - base.x) * (x - base.x) + (y - base.y) * (y - base.y)) - BASE_RADIUS * scale;
  for (const path of paths) {
    for (let i = 1; i < path.length; i++) {
      nearest = Math.min(nearest, distanceToSegment(x, y, path[i - 1], path[i]) - pathWidth / 2);
    }
  }
  return nearest;
}

/** What keeps a tower from being built here, if anything. */
export function obstacleAt(ground: Ground, homes: Homes, x: number, y: number): Obstacle | undefined {
  const half = TOWER_SIZE / 2;
  const { width, height } = ground.field;
  if (!(x >= half && y >= half && x <= width - half && y <= height - half)) return "edge";
  if (clearance(ground, x, y) < half) return "path";
  for (let row = 0; row < homes.count; row++) {
    const overlaps = Math.abs(homes.homeX[row] - x) < TOWER_SIZE && Math.abs(homes.homeY[row] - y) < TOWER_SIZE;
    if (overlaps && homes.alive?.[row] !== 0) return "tower";
  }
  return undefined;
}
