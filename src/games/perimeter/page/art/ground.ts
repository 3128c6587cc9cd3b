/**
 * The ground that the road crosses, from the map's colours and its kind of ornament. It is one picture, because without
 * a GPU its hundreds of shapes would cost several times the rest of the frame.
 */
import { cssColor } from "../../../../ui/widgets/pen-shapes.tsx";
import { INK, mix, scatter, WHITE } from "../../rules/draw/colors.ts";
import { roadOf } from "../../rules/draw/road.ts";
import type { PerimeterMap } from "../../rules/map.ts";
import { clearance } from "../../rules/placement.ts";
import { disc, type Picture, placed, polygon } from "./svg.ts";

interface Ornament {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** 0 for a disc. */
  readonly corners: number;
  readonly angle: number;
  readonly color: number;
}

/** Makes the ornaments of the `index`-th place. `roll` gives that place's fixed random numbers. */
type Placer = (map: PerimeterMap, roll: (which: number) => number, index: number) => Ornament[];

const CORNERS = { triangles: 3, squares: 4, hexagons: 6, circles: 0, none: 0 } as const;
/** A larger field's ground is stretched from this size. */
const LONGEST_SIDE = 980;
const COLUMNS = 14;
const MEADOWS = 9;
const HEDGE_PLACES = 96;
/** Groves stand only where no tower would reach the road from. */
const GROVE_CLEARANCE = 135;
const BLOSSOMS = [0xffffff, 0xfff08a, 0xff9ec4];

const cellOf = ({ field }: PerimeterMap): number => Math.max(field.width, field.height) / COLUMNS;

function groundAt({ backdrop, field }: PerimeterMap, y: number): number {
  return mix(backdrop.top, backdrop.bottom, Math.max(0, Math.min(1, y / field.height)));
}

/** A plant or a rock, seen from above: its shadow, and three tiers that lighten towards the top. */
function clump(map: PerimeterMap, x: number, y: number, radius: number, roll: number): Ornament[] {
  const { bottom, road, ornaments } = map.backdrop;
  const corners = CORNERS[ornaments];
  // Each channel squared, which deepens the colour where mixing in black would grey it.
  const deep = [16, 8, 0].reduce(
    (color, shift) => color | (Math.round(((bottom >> shift) & 255) ** 2 / 255) << shift),
    0,
  );
  const leaf = mix(deep, road, 0.12 + 0.22 * roll);
  const tiers = [
    [0.12, 0.2, 1.04, mix(groundAt(map, y), road, 0.2)],
    [0, 0, 1, mix(leaf, road, 0.3)],
    [-0.05, -0.09, 0.78, leaf],
    [-0.12, -0.2, 0.44, mix(leaf, WHITE, 0.3)],
  ];
  return tiers.flatMap(([right, down, size, color], tier) => {
    const shape = { x: x + right * radius, y: y + down * radius, radius: size * radius, corners, color };
    const angle = 360 * roll + (corners === 3 ? 30 * Math.max(0, tier - 1) : 0);
    return corners === 3
      ? [
          { ...shape, angle },
          { ...shape, angle: angle + 60 },
        ]
      : [{ ...shape, angle }];
  });
}

const meadow: Placer = (map, roll, index) => {
  const [x, y] = [
    (((index % 3) + roll(0)) * map.field.width) / 3,
    ((Math.floor(index / 3) + roll(1)) * map.field.height) / 3,
  ];
  const color = mix(groundAt(map, y), index % 2 ? WHITE : map.backdrop.road, index % 2 ? 0.14 : 0.04);
  const cell = cellOf(map);
  return [-1, 0, 1].map((lobe) => ({
    ...{ x: x + 0.9 * lobe * cell, y: y + (roll(3 + lobe) - 0.5) * cell },
    ...{ radius: cell * (0.7 + 0.6 * roll(6 + lobe)), corners: 0, angle: 0, color },
  }));
};

const tuft: Placer = (map, roll, index) => {
  const cell = cellOf(map);
  const [x, y] = [((index % COLUMNS) + roll(0)) * cell, (Math.floor(index / COLUMNS) + roll(1)) * cell];
  const room = x < map.field.width && y < map.field.height ? clearance(map, x, y) : 0;
  if (room < 0.24 * cell) return [];
  if (!map.swarm && room > GROVE_CLEARANCE && roll(2) < 0.55)
    return clump(map, x, y, cell * (0.2 + 0.2 * roll(3)), roll(4));
  const corners = CORNERS[map.backdrop.ornaments];
  const isBlossom = !map.swarm && roll(5) < 0.35;
  const color = isBlossom
    ? BLOSSOMS[index % BLOSSOMS.length]
    : mix(groundAt(map, y), map.swarm ? WHITE : map.backdrop.road, 0.11);
  return [0, 1, 2].map((leaf) => ({
    ...{ x: x + (leaf - 1) * 0.09 * cell, y: y - (leaf % 2) * 0.08 * cell, corners, color },
    ...{ radius: cell * (isBlossom ? 0.036 : 0.05) * (0.8 + 0.5 * (leaf % 2)), angle: -90 + 20 * (leaf - 1) },
  }));
};

const hedge: Placer = (map, roll, index) => {
  const { width, height } = map.field;
  const cell = cellOf(map);
  const along = ((index + roll(0)) / HEDGE_PLACES) * 2 * (width + height);
  const inset = (roll(1) - 0.55) * 0.3 * cell;
  const side = along % (width + height);
  const [acrossX, acrossY] = side < width ? [side, inset] : [width - inset, side - width];
  const [x, y] = along < width + height ? [acrossX, acrossY] : [width - acrossX, height - acrossY];
  const radius = cell * (0.3 + 0.26 * roll(2));
  return clearance(map, x, y) > radius + 4 ? clump(map, x, y, radius, roll(3)) : [];
};

function placeOrnaments(map: PerimeterMap): Ornament[] {
  if (map.backdrop.ornaments === "none") return [];
  const place = (placer: Placer, count: number, seed: number): Ornament[] =>
    Array.from({ length: count }, (_, index) =>
      placer(map, (which) => scatter(seed + 8 * index + which), index),
    ).flat();
  const tufts = place(tuft, COLUMNS * COLUMNS, 0);
  return map.swarm ? tufts : [...place(meadow, MEADOWS, 5000), ...tufts, ...place(hedge, HEDGE_PLACES, 9000)];
}

function drawOrnament({ x, y, radius, corners, angle, color }: Ornament): string {
  const shape =
    corners === 0 ? disc(0, 0, radius, cssColor(color)) : polygon(corners, [radius], cssColor(color), angle);
  return placed(`translate(${x.toFixed(1)} ${y.toFixed(1)})`, shape);
}

function drawRoadShadow(map: PerimeterMap): string {
  const data = roadOf(map).paths.map((path) => `M${path.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`);
  const look = `fill="none" stroke="${cssColor(INK)}" stroke-linejoin="round" stroke-linecap="round"`;
  const shade = (wider: number, opacity: number): string =>
    `<path d="${data.join("")}" ${look} stroke-width="${map.pathWidth + wider}" opacity="${opacity}"/>`;
  return shade(34, 0.05) + placed("translate(0 5)", shade(10, 0.2));
}

export function groundOf(map: PerimeterMap): Picture {
  const { width, height } = map.field;
  const [top, bottom] = [map.backdrop.top, map.backdrop.bottom].map(cssColor);
  const gradient = `<linearGradient id="g" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`;
  const ornaments = placeOrnaments(map).map(drawOrnament).join("");
  const body = `${gradient}<rect width="${width}" height="${height}" fill="url(#g)"/>${ornaments}${drawRoadShadow(map)}`;
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${body}</svg>`;
  return { width: width * shrink, height: height * shrink, svg };
}
