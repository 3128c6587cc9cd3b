/** The road as it is drawn: the creeps' paths with their corners rounded. */
import type { Pen } from "../../../../api/game.ts";
import type { PerimeterMap, Point } from "../map.ts";
import { clearance } from "../placement.ts";
import { mix, RADIANS_PER_DEGREE, WHITE } from "./colors.ts";

type Path = readonly Point[];

/** How far the drawn road may cut a corner that the creeps walk, as a share of its width. */
const MOST_CUT = 0.2;
const DEGREES_PER_PIECE = 5.5;
/** A map of many sharp corners gets fewer pieces to each. */
const MOST_PIECES = 1200;
const SHARP_TURN = 15 * RADIANS_PER_DEGREE;
/** Slabs overlap by this much more, in px for each unit of the map's scale, or their soft edges would show as seams. */
const SEAM_PX = 6;
const CHEVRON_SPACING = 64;
const MOST_CHEVRONS = 300;

const lengthOf = ([x0, y0]: Point, [x1, y1]: Point): number => Math.hypot(x1 - x0, y1 - y0);
const headingOf = ([x0, y0]: Point, [x1, y1]: Point): number => Math.atan2(y1 - y0, x1 - x0);
const between = ([x0, y0]: Point, [x1, y1]: Point, share: number): Point => [
  x0 + (x1 - x0) * share,
  y0 + (y1 - y0) * share,
];

/** Replaces each corner with a curve that passes within `mostCut` of it. */
export function rounded(path: Path, mostCut: number, mostPiecesEach: number): Point[] {
  const points = path.flatMap((corner, i) => {
    if (i === 0 || i === path.length - 1 || mostPiecesEach === 0) return [corner];
    const [before, after] = [path[i - 1], path[i + 1]];
    const turn = turnAt(path, i);
    // A quadratic curve passes half as far from its corner as the line between its ends does.
    const reach = (2 * mostCut) / Math.max(1e-6, Math.sin(turn / 2));
    const nearest = Math.min(lengthOf(before, corner), lengthOf(corner, after));
    const [from, to] = [before, after].map((end) => {
      const length = lengthOf(corner, end);
      return between(corner, end, Math.min(length / 2, reach, nearest) / length);
    });
    const pieces = Math.max(1, Math.min(mostPiecesEach, Math.ceil(turn / RADIANS_PER_DEGREE / DEGREES_PER_PIECE)));
    return Array.from({ length: pieces + 1 }, (_, piece) =>
      between(between(from, corner, piece / pieces), between(corner, to, piece / pieces), piece / pieces),
    );
  });
  return points.filter((point, i) => i === 0 || lengthOf(points[i - 1], point) > 0.01);
}

/** The two sides of a path, as pairs of ends, without the stretches that lie on another part of the road. */
function edgesOf(map: PerimeterMap, path: Path): [Point, Point][] {
  return [-0.5, 0.5].flatMap((side) => {
    const edge = path.map(([x, y], i): Point => {
      const heading = headingOf(path[Math.max(0, i - 1)], path[Math.min(path.length - 1, i + 1)]);
      return [x - Math.sin(heading) * side * map.pathWidth, y + Math.cos(heading) * side * map.pathWidth];
    });
    const pieces = edge.slice(1).map((to, i): [Point, Point] => [edge[i], to]);
    return pieces.filter((ends) => clearance(map, ...between(...ends, 0.5)) > -MOST_CUT * map.pathWidth);
  });
}

/** A straight stretch. Lines with round ends would paint a curve several times over, so it is a rectangle. */
interface Slab {
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly angle: number;
  /** How much longer it must be, as a share of its width, to close the gaps outside its bends. */
  readonly overlap: number;
}

function turnAt(path: Path, i: number): number {
  if (i === 0 || i === path.length - 1) return Math.PI;
  return Math.acos(Math.cos(headingOf(path[i], path[i + 1]) - headingOf(path[i - 1], path[i])));
}

function slabsOf(path: Path): Slab[] {
  const mitre = (i: number): number => (turnAt(path, i) > SHARP_TURN ? 0 : Math.tan(turnAt(path, i) / 2));
  return path.slice(1).map((to, i) => {
    const [x, y] = between(path[i], to, 0.5);
    const angle = headingOf(path[i], to) / RADIANS_PER_DEGREE;
    return { x, y, length: lengthOf(path[i], to), angle, overlap: Math.max(mitre(i), mitre(i + 1)) };
  });
}

interface Road {
  readonly paths: readonly Path[];
  readonly slabs: readonly Slab[];
  /** The ends and the sharp corners, which discs round off. */
  readonly joints: readonly Point[];
  readonly edges: readonly [Point, Point][];
}

/** Only a cache: the road follows from the map alone. */
const roads = new WeakMap<PerimeterMap, Road>();

export function roadOf(map: PerimeterMap): Road {
  let road = roads.get(map);
  if (!road) {
    const piecesEach = Math.floor(MOST_PIECES / map.waypoints.x.length);
    const paths = map.paths.map((path) => rounded(path, MOST_CUT * map.pathWidth, piecesEach));
    const joints = paths.flatMap((path) => path.filter((_, i) => turnAt(path, i) > SHARP_TURN));
    road = {
      paths,
      joints,
      slabs: paths.flatMap(slabsOf),
      edges: map.swarm ? paths.flatMap((path) => edgesOf(map, path)) : [],
    };
    roads.set(map, road);
  }
  return road;
}

function strokePaths(pen: Pen, map: PerimeterMap, width: number, color: number, drop = 0): void {
  const { slabs, joints } = roadOf(map);
  for (const { x, y, length, angle, overlap } of slabs) {
    pen.turned(angle).rectangle(x, y + drop, length + overlap * width + SEAM_PX * map.scale, width, color);
  }
  for (const joint of joints) pen.disc(joint[0], joint[1] + drop, width / 2, color);
}

/** They creep along the road, to show which way it runs. */
function drawChevrons(pen: Pen, { paths }: Road, size: number, color: number, tick: number): void {
  let drawn = 0;
  for (const path of paths) {
    let along = (tick / 4) % CHEVRON_SPACING;
    for (let i = 1; i < path.length; i++) {
      const length = lengthOf(path[i - 1], path[i]);
      const aheadX = (path[i][0] - path[i - 1][0]) / length;
      const aheadY = (path[i][1] - path[i - 1][1]) / length;
      for (; along < length; along += CHEVRON_SPACING) {
        if (drawn++ === MOST_CHEVRONS) return;
        const x = path[i - 1][0] + along * aheadX;
        const y = path[i - 1][1] + along * aheadY;
        for (let side = -1; side <= 1; side += 2) {
          pen.line(x, y, x - size * (aheadX + side * aheadY), y - size * (aheadY - side * aheadX), size / 2, color);
        }
      }
      along -= length;
    }
  }
}

export function drawRoad(pen: Pen, map: PerimeterMap, tick: number): void {
  const { backdrop, pathWidth } = map;
  if (map.swarm) {
    strokePaths(pen, map, pathWidth, mix(backdrop.kerb, WHITE, 0.14));
    return;
  }
  const paving = mix(backdrop.road, WHITE, 0.1);
  strokePaths(pen, map, pathWidth + 9, backdrop.kerb);
  strokePaths(pen, map, pathWidth, backdrop.road);
  strokePaths(pen, map, pathWidth - 8, paving, 2);
  drawChevrons(pen, roadOf(map), Math.min(6, pathWidth / 6), mix(paving, WHITE, 0.17), tick);
}

/** For a swarm, whose shots would hide the road: its sides, to draw over them. */
export function drawRoadSides(pen: Pen, map: PerimeterMap): void {
  const color = mix(map.backdrop.kerb, WHITE, 0.62);
  for (const [from, to] of roadOf(map).edges) pen.line(from[0], from[1], to[0], to[1], 3 * map.scale, color);
}
