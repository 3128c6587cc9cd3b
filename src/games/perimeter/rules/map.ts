/** Reads a map, and works out what the rules need from it. */
import { closest, hypot } from "../../../api/game.ts";
import { type JsonDocument, type JsonPath, readJson, topLevelNames } from "../../json/document.ts";
import { formNamed, TOWER_SIZE } from "./data/towers.ts";
import { type MapFile, MapSchema } from "./map-schema.ts";
import { type Ground, type Obstacle, obstacleAt, type Point } from "./placement.ts";

export type { Ground, Point };

/** The waypoints of all the paths, one path after another. */
export interface Waypoints {
  /** Where each path begins. */
  readonly starts: readonly number[];
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** A step to the side of the path, for creeps that do not walk in its middle. */
  readonly asideX: Float64Array;
  readonly asideY: Float64Array;
  readonly distanceToBase: Float64Array;
}

export interface PerimeterMap extends Ground, Pick<MapFile, "backdrop" | "swarm"> {
  readonly name: string;
  readonly waypoints: Waypoints;
  readonly towers: readonly { readonly form: number; readonly x: number; readonly y: number }[];
}

const MOST_PX_OUTSIDE = 400;

function waypointsOf(paths: Ground["paths"]): Waypoints {
  const points = paths.flat();
  const column = (): Float64Array => new Float64Array(points.length);
  const [asideX, asideY, distanceToBase] = [column(), column(), column()];
  const starts = paths.map((_, index) => paths.slice(0, index).flat().length);
  paths.forEach((path, index) => {
    // The base keeps its zeros, so that every creep ends in its middle.
    for (let i = path.length - 2; i >= 0; i--) {
      const at = starts[index] + i;
      const [before, here, after] = [path[Math.max(0, i - 1)], path[i], path[i + 1]];
      const chord = hypot(after[0] - before[0], after[1] - before[1]) || 1;
      asideX[at] = (before[1] - after[1]) / chord;
      asideY[at] = (after[0] - before[0]) / chord;
      distanceToBase[at] = distanceToBase[at + 1] + hypot(after[0] - here[0], after[1] - here[1]);
    }
  });
  const x = Float64Array.from(points, (point) => point[0]);
  const y = Float64Array.from(points, (point) => point[1]);
  return { starts, x, y, asideX, asideY, distanceToBase };
}

function checkPath(document: JsonDocument, where: JsonPath, path: readonly Point[], { field, base }: Ground): void {
  const { width, height } = field;
  path.forEach(([x, y], index) => {
    const fault = (problem: string): Error => document.fault([...where, index], problem);
    const outside = Math.max(-x, -y, x - width, y - height);
    if (outside > MOST_PX_OUTSIDE) {
      throw fault(`this waypoint is over ${MOST_PX_OUTSIDE} px outside the ${width}×${height} field. Move it in.`);
    }
    if (index > 0 && Math.max(Math.abs(x - path[index - 1][0]), Math.abs(y - path[index - 1][1])) < 1) {
      throw fault("this waypoint is in the same place as the one before it. Remove or move it.");
    }
    if (index < path.length - 1) return;
    if (outside > 0)
      throw fault(`the base, which is the last waypoint, is outside the ${width}×${height} field. Move it in.`);
    if (x !== base.x || y !== base.y) throw fault(`every path must end at the base. End it at [${base.x}, ${base.y}].`);
  });
}

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  edge: `this tower is not wholly inside the field. Keep its centre ${TOWER_SIZE / 2} px from the edges.`,
  path: `this tower is on the path or the base. Keep its centre ${TOWER_SIZE / 2} px clear of them.`,
  tower: `this tower overlaps an earlier one. Keep their centres ${TOWER_SIZE} px apart, across or down.`,
};

function checkTowers(document: JsonDocument, towers: MapFile["towers"], ground: Ground): void {
  const homeX = towers.map(({ at }) => at[0]);
  const homeY = towers.map(({ at }) => at[1]);
  for (let count = 0; count < towers.length; count++) {
    const obstacle = obstacleAt(ground, { count, homeX, homeY }, homeX[count], homeY[count]);
    if (obstacle) throw document.fault(["towers", count, "at"], OBSTACLES[obstacle]);
  }
}

/** Throws a `SourceError` for a faulty map. */
export function readMap(file: string, text: string): PerimeterMap {
  const document = readJson(file, text);
  const { name, field, backdrop, path, otherPaths, pathWidth, towers, swarm } = document.validate(MapSchema);
  const [x, y] = path[path.length - 1];
  const scale = Math.max(1, Math.round(0.75 * Math.min(field.width / 980, field.height / 720)));
  const ground: Ground = { field, paths: [path, ...otherPaths], pathWidth, base: { x, y }, scale };
  checkPath(document, ["path"], path, ground);
  for (const [index, other] of otherPaths.entries()) checkPath(document, ["otherPaths", index], other, ground);
  checkTowers(document, towers, ground);
  return {
    ...ground,
    name: name ?? file.replace(/^.*[/\\]|\.json$/gi, ""),
    backdrop,
    swarm,
    waypoints: waypointsOf(ground.paths),
    towers: towers.map(({ form, at }) => ({ form: formNamed(form).index, x: at[0], y: at[1] })),
  };
}

/** Tells a map from other JSON files, even when it is faulty. */
export function looksLikeMap(text: string): boolean {
  const names = topLevelNames(text);
  const has = (...wanted: string[]): boolean => wanted.some((name) => names.includes(name));
  if (has("enemies", "waves", "levels")) return false;
  // A map may have nothing but its path, so a slip in that one name must not hide what the file is.
  const isLikePath = (name: string): boolean => closest(name, ["path", "waypoints", "road", "route"]) !== undefined;
  const hasPoints = /\[\s*-?[\d.]+\s*,\s*-?[\d.]+\s*\]/.test(text);
  return has("path", "otherPaths", "pathWidth", "swarm", "backdrop", "towers") || (hasPoints && names.some(isLikePath));
}
