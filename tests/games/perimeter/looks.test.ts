import { expect, test } from "vitest";
import { frameBytes, Header, QUAD_FLOATS, Quad, Shape, viewFrame } from "../../../src/engine/frame.ts";
import { Pen } from "../../../src/engine/pen.ts";
import { SPRITES } from "../../../src/games/perimeter/page/art/art.ts";
import { Lens } from "../../../src/games/perimeter/page/play/lens.ts";
import { FACTIONS } from "../../../src/games/perimeter/rules/data/spells.ts";
import { drawRoad, rounded } from "../../../src/games/perimeter/rules/draw/road.ts";
import { drawCasts } from "../../../src/games/perimeter/rules/draw/spells.ts";
import { readMap } from "../../../src/games/perimeter/rules/map.ts";
import { clearance } from "../../../src/games/perimeter/rules/placement.ts";
import { rulesOf } from "../../../src/games/perimeter/rules/scenario.ts";
import { CAMPAIGN, mapScenario } from "../../../src/games/perimeter/rules/shipped.ts";
import { spellRange } from "./range.ts";

const LIMITS = { sprites: 0, quads: 50_000, globals: 0, hud: 0 };
const frame = viewFrame(new ArrayBuffer(frameBytes(LIMITS)), 0, LIMITS);

function shapesOf(draw) {
  const pen = new Pen();
  pen.begin(frame);
  draw(pen);
  return Array.from({ length: frame.header[Header.quads] }, (_, i) =>
    frame.quads.slice(i * QUAD_FLOATS, (i + 1) * QUAD_FLOATS),
  );
}

test("every outcome of every spell is drawn, from pictures that exist, and no two spells alike", () => {
  const looks = FACTIONS.flatMap(({ spells }) => spells).map(({ name, outcomes }) =>
    outcomes.map((_, outcome) => {
      const { world, cast, run } = spellRange(name, outcome);
      cast();
      run(19);
      const shapes = shapesOf((pen) => ["ground", "air"].map((layer) => drawCasts(world, pen, layer)));
      expect(shapes.length, name).toBeGreaterThan(4);
      expect(
        shapes.every((shape) => shape.every(Number.isFinite)),
        name,
      ).toBe(true);
      const kinds = shapes.map((shape) => shape[Quad.shape]);
      expect(Math.max(...kinds)).toBeLessThan(Shape.image + SPRITES.length);
      return kinds.join();
    }),
  );
  expect(new Set(looks.map(([first]) => first)).size).toBe(looks.length);
});

test("no two towers, pads or props share a picture", () => {
  expect(new Set(SPRITES.map(({ svg }) => svg)).size).toBe(SPRITES.length);
});

test.each([...CAMPAIGN, "swarm"])("the road of %s bends gently, and stays under the creeps", (id) => {
  const { map } = rulesOf(mapScenario(id));
  for (const path of map.paths) {
    const drawn = rounded(path, 0.2 * map.pathWidth, 99);
    const headings = drawn.slice(1).map(([x, y], i) => Math.atan2(y - drawn[i][1], x - drawn[i][0]));
    const turns = headings.slice(1).map((heading, i) => Math.acos(Math.cos(heading - headings[i])));
    expect(Math.max(...turns)).toBeLessThan(Math.PI / 16);
    const asDrawn = { ...map, paths: [drawn], pathWidth: 0, scale: 0 };
    expect(Math.max(...path.map(([x, y]) => clearance(asDrawn, x, y)))).toBeLessThan(0.21 * map.pathWidth);
  }
});

test("the most tangled map that is allowed still leaves room to draw everything else", () => {
  const path = (shift) => [
    ...Array.from({ length: 255 }, (_, i) => [i % 2 ? 900 : 50, 50 + shift + 2 * i]),
    [490, 700],
  ];
  const map = readMap("m.json", JSON.stringify({ path: path(0), otherPaths: [1, 2, 3, 4, 5, 6, 7].map(path) }));
  const shapes = shapesOf((pen) => drawRoad(pen, map, 0));
  expect(shapes.length).toBeLessThan(13_500);
  expect(shapes.every((shape) => shape.every(Number.isFinite))).toBe(true);
});

test("the lens zooms about the pointer, stops at the field's edges, and follows the hand", () => {
  const lens = new Lens({ field: { width: 4000, height: 2000 }, scale: 3 });
  lens.move({ x: 0.25, y: 0.5 }, { x: 0.25, y: 0.5 }, 4);
  expect(lens.placeOf({ x: 1000, y: 1000 })).toEqual({ x: 0.25, y: 0.5 });
  lens.move({ x: 0, y: 0 }, { x: 9, y: 9 }, 100);
  expect(lens.view.value.zoom).toBe(9);
  expect(lens.placeOf({ x: 0, y: 0 }).x).toBeCloseTo(0);
  lens.reveal({ x: 3000, y: 100 });
  expect(lens.placeOf({ x: 3000, y: 100 }).x).toBeCloseTo(0.9);
  lens.showAll();
  expect(lens.view.value).toEqual({ zoom: 1, x: 2000, y: 1000 });
});
