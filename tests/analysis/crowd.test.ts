import fc from "fast-check";
import { expect, test } from "vitest";
import { BitGrid, placeOf } from "../../src/analysis/dodge/bit-grid.ts";
import { Crowd } from "../../src/analysis/dodge/crowd.ts";
import { nearestEdge } from "../../src/analysis/dodge/gap.ts";

const lattice = { left: -3, top: 2, pitch: 1.25, columns: 120, rows: 110 };
const cells = Array.from({ length: 120 * 110 }, (_, at) => [at % 120, Math.floor(at / 120)]);
const coordinate = fc.integer({ min: 20, max: 500 }).map((quarters) => quarters / 4);

const hazardsAt = (places) => ({
  data: Float32Array.from(places.flatMap(([x, y]) => [x, y, x + 0.8, y - 0.9, 1, 0])),
  count: places.length,
});

test("a crowd removes every cell within reach of a member, and few beyond", () => {
  const places = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 4 });
  const property = fc.property(places, fc.integer({ min: 7, max: 67 }), (members, body) => {
    const hazards = hazardsAt(members);
    const crowd = new Crowd(lattice).begin(hazards);
    expect(members.every((_, index) => crowd.admit(hazards.data, 6 * index))).toBe(true);
    const open = new BitGrid(lattice).fill();
    crowd.removeFrom(open, body + crowd.extent);
    const mostLost = body < 30 ? 2.6 : 6.2;
    const wrong = cells.filter(([column, row]) => {
      const place = placeOf(lattice, column, row);
      const room = nearestEdge(hazards, place, place, 1000) - body;
      return open.has(column, row) ? room < 0 : room > mostLost;
    });
    expect(wrong).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test.each([
  ["larger", [50, 50, 51, 50, 2, 0]],
  ["smaller", [50, 50, 51, 50, 0.2, 0]],
  ["faster", [50, 50, 53, 50, 0.1, 0]],
  ["off the lattice", [-9, 50, -8, 50, 1, 0]],
])("a hazard that is %s is left to be tested on its own", (_, hazard) => {
  const crowd = new Crowd(lattice).begin(hazardsAt([[20, 20]]));
  expect(crowd.admit(Float32Array.from(hazard), 0)).toBe(false);
});
