import fc from "fast-check";
import { expect, test } from "vitest";
import { BitGrid, kernelOf, placeOf } from "../../src/analysis/dodge/bit-grid.ts";
import { nearestEdge } from "../../src/analysis/dodge/gap.ts";

const lattice = { left: -3, top: 2, pitch: 1.25, columns: 70, rows: 40 };
const cells = Array.from({ length: 70 * 40 }, (_, at) => [at % 70, Math.floor(at / 70)]);
const coordinate = fc.integer({ min: -80, max: 400 }).map((quarters) => quarters / 4);
const settings = { seed: 4, numRuns: 150 };

test("a capsule removes the cells within its radius, and no others", () => {
  const capsule = fc.tuple(coordinate, coordinate, coordinate, coordinate, fc.integer({ min: 1, max: 30 }));
  const property = fc.property(
    capsule,
    fc.constantFrom("any", "level", "upright", "dot"),
    ([x0, y0, x, y, r], kind) => {
      const x1 = kind === "upright" || kind === "dot" ? x0 : x;
      const y1 = kind === "level" || kind === "dot" ? y0 : y;
      const grid = new BitGrid(lattice).fill();
      grid.removeCapsule(x0, y0, x1, y1, r);
      const hazards = { data: Float32Array.of(x0, y0, x1, y1, r, 1), count: 1 };
      const wrong = cells.filter(([column, row]) => {
        const place = placeOf(lattice, column, row);
        const edge = nearestEdge(hazards, place, place, 1000);
        return Math.abs(edge) > 1e-6 && grid.has(column, row) !== edge > 0;
      });
      expect(wrong).toEqual([]);
    },
  );
  fc.assert(property, settings);
});

test("spreading reaches exactly the cells within one move", () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...cells), { maxLength: 6 }),
    fc.integer({ min: 1, max: 9 }),
    (seeds, r) => {
      const allowed = (columns, rows) => columns * columns + rows * rows <= r * r;
      const source = new BitGrid(lattice);
      for (const seed of seeds) source.add(...seed);
      const spread = new BitGrid(lattice).spreadFrom(source, kernelOf(allowed));
      const wrong = cells.filter(
        ([x, y]) => spread.has(x, y) !== seeds.some((seed) => allowed(x - seed[0], y - seed[1])),
      );
      expect(wrong).toEqual([]);
      expect(spread.survey()).toBe(seeds.length > 0);
    },
  );
  fc.assert(property, settings);
});
