/** The backdrop and the road. */
import type { Pen } from "../../../../api/game.ts";
import type { PerimeterMap } from "../map.ts";
import { clearance } from "../placement.ts";
import { INK, mix, RADIANS_PER_DEGREE, scatter, WHITE } from "./colors.ts";

interface Ornament {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly angle: number;
  readonly color: number;
  readonly outline: number;
}

const CORNERS = { triangles: 3, squares: 4, hexagons: 6, circles: 0, none: 0 } as const;
const ORNAMENT_COLUMNS = 14;
const ARROW_SPACING = 56;
const MOST_ARROWS = 400;

/** Only a cache: the ornaments follow from the map alone. */
const ornamentsByMap = new WeakMap<PerimeterMap, Ornament[]>();

function placeOrnaments(map: PerimeterMap): Ornament[] {
  const { field, backdrop } = map;
  const cell = Math.max(field.width, field.height) / ORNAMENT_COLUMNS;
  const cells = backdrop.ornaments === "none" ? 0 : ORNAMENT_COLUMNS * ORNAMENT_COLUMNS;
  return Array.from({ length: cells }, (_, index) => {
    const roll = (which: number): number => scatter(8 * index + which);
    const y = (Math.floor(index / ORNAMENT_COLUMNS) + 0.2 + 0.6 * roll(1)) * cell;
    const ground = mix(backdrop.top, backdrop.bottom, Math.min(1, y / field.height));
    return {
      x: ((index % ORNAMENT_COLUMNS) + 0.2 + 0.6 * roll(0)) * cell,
      y,
      radius: cell * (0.08 + 0.22 * roll(2) * roll(2)),
      angle: 15 * Math.floor(24 * roll(3)),
      color: roll(4) < 0.55 ? mix(ground, backdrop.kerb, 0.4) : mix(ground, backdrop.road, 0.08),
      outline: roll(5) < 0.4 ? cell / 28 : 0,
    };
  }).filter(({ x, y, radius }) => x < field.width && y < field.height && clearance(map, x, y) > radius + 8);
}

function drawOrnaments(pen: Pen, map: PerimeterMap): void {
  let ornaments = ornamentsByMap.get(map);
  if (!ornaments) {
    ornaments = placeOrnaments(map);
    ornamentsByMap.set(map, ornaments);
  }
  const corners = CORNERS[map.backdrop.ornaments];
  for (let i = 0; i < ornaments.length; i++) {
    const { x, y, radius, angle, color, outline } = ornaments[i];
    if (corners === 0) pen.outline(outline).disc(x, y, radius, color);
    else pen.outline(outline).turned(angle).polygon(x, y, radius, corners, color);
  }
}

function strokePaths(pen: Pen, { waypoints }: PerimeterMap, width: number, color: number, drop: number): void {
  const { x, y, distanceToBase } = waypoints;
  for (let i = 0; i < x.length; i++) {
    if (distanceToBase[i] > 0) pen.line(x[i], y[i] + drop, x[i + 1], y[i + 1] + drop, width, color);
  }
}

/** Arrowheads that creep along the road, to show which way it runs. */
function drawArrows(pen: Pen, { waypoints, backdrop }: PerimeterMap, tick: number): void {
  const { x, y, distanceToBase } = waypoints;
  const color = mix(backdrop.road, WHITE, 0.16);
  for (let i = 0, drawn = 0; i < x.length; i++) {
    if (distanceToBase[i] === 0) continue;
    const length = distanceToBase[i] - distanceToBase[i + 1];
    const angle = Math.atan2(y[i + 1] - y[i], x[i + 1] - x[i]) / RADIANS_PER_DEGREE;
    for (let along = (distanceToBase[i] + tick / 4) % ARROW_SPACING; along < length; along += ARROW_SPACING) {
      if (drawn++ === MOST_ARROWS) return;
      const share = along / length;
      pen.turned(angle).polygon(x[i] + share * (x[i + 1] - x[i]), y[i] + share * (y[i + 1] - y[i]), 6, 3, color);
    }
  }
}

export function drawScenery(pen: Pen, map: PerimeterMap, tick: number): void {
  const { backdrop, pathWidth, scale } = map;
  pen.backdrop(backdrop.top, backdrop.bottom);
  drawOrnaments(pen, map);
  if (!map.swarm) strokePaths(pen, map, pathWidth + 8, mix(mix(backdrop.top, backdrop.bottom, 0.6), INK, 0.16), 5);
  strokePaths(pen, map, pathWidth + 8 * scale, backdrop.kerb, 0);
  strokePaths(pen, map, pathWidth, backdrop.road, 0);
  if (!map.swarm) drawArrows(pen, map, tick);
}
