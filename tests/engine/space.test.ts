import fc from "fast-check";
import { expect, test } from "vitest";
import { heading } from "./models/steer.ts";
import { sweptDistance2 } from "./models/sweep.ts";
import { sandbox } from "./support.ts";

const SEEDED = { seed: 99, numRuns: 80 };
const columns = { x: "f32", y: "f32", radius: "f32" };
let rules = () => {};
const simulation = sandbox({
  tables: { targets: { capacity: 300, columns }, others: { capacity: 8, columns } },
  step: () => rules(),
});
const { world } = simulation;
const { space, bullets } = world;
const { targets, others } = world.tables;
const empty = simulation.snapshot();

const eighths = (min, max) => fc.integer({ min: 8 * min, max: 8 * max }).map((n) => n / 8);
const size = fc.oneof({ weight: 9, arbitrary: eighths(0, 12) }, { weight: 1, arbitrary: eighths(40, 400) });
const circle = fc.record({
  x: eighths(-200, 700),
  y: eighths(-200, 800),
  radius: size,
  removed: fc.nat(9).map((n) => n === 0),
});
const circles = fc.array(circle, { maxLength: 300, size: "max" });

function fill(list) {
  simulation.restore(empty);
  for (const { x, y, radius } of list) {
    const row = targets.add();
    [targets.x[row], targets.y[row], targets.radius[row]] = [x, y, radius];
  }
}

/** Half of the removed rows go before the index is built, and half after. */
function index(list, layer) {
  for (const [row, { removed }] of list.entries()) if (removed && row % 2 === 0) targets.remove(row);
  space.insert(targets, layer);
  for (const [row, { removed }] of list.entries()) if (removed) targets.remove(row);
}

const rowsWhere = (list, test) => list.flatMap((each, row) => (!each.removed && test(each) ? [row] : []));

function rowsMet(list, handle, { angle, speed }, radius) {
  const [x, y] = ["x", "y"].map((axis) => bullets.get(handle, axis));
  const move = heading(angle % 360).map((part) => Math.fround(speed * part));
  const distance2 = (each) => sweptDistance2(Math.fround(x - each.x), Math.fround(y - each.y), ...move);
  return rowsWhere(list, (each) => distance2(each) < Math.fround(Math.fround(radius + each.radius) ** 2));
}

test("area and nearest queries equal brute force, with mixed sizes and beyond the field", () => {
  const query = fc.record({
    x: eighths(-300, 800),
    y: eighths(-300, 900),
    range: fc.oneof(size, eighths(0, 150), fc.constant(Infinity)),
  });
  fc.assert(
    fc.property(circles, fc.array(query, { minLength: 5 }), fc.nat(7), (list, queries, layer) => {
      fill(list);
      index(list, layer);
      for (const { x, y, range } of queries) {
        const distance2 = (each) => (each.x - x) ** 2 + (each.y - y) ** 2;
        const within = rowsWhere(list, (each) => distance2(each) <= range ** 2);
        const overlapping = rowsWhere(list, (each) => distance2(each) < (range + each.radius) ** 2);
        expect([...space.found.subarray(0, space.overlapping(x, y, range, layer))]).toEqual(overlapping);
        expect([...space.found.subarray(0, space.within(x, y, range, layer))]).toEqual(within);
        expect(space.nearest(x, y, range, layer)).toBe(
          within.sort((a, b) => distance2(list[a]) - distance2(list[b]))[0] ?? -1,
        );
        expect(space.within(x, y, range, (layer + 1) % 8)).toBe(0);
      }
    }),
    SEEDED,
  );
});

test("swept shots meet the same circles as by brute force", () => {
  const shot = fc.record({
    ...{ x: eighths(-60, 540), y: eighths(-60, 700), angle: eighths(0, 360), scale: eighths(0, 3) },
    ...{ speed: fc.oneof(eighths(0, 12), eighths(0, 300)), friendly: fc.nat(5).map(Boolean) },
  });
  let contacts = 0;
  fc.assert(
    fc.property(circles, fc.array(shot, { maxLength: 80, size: "max" }), (list, shots) => {
      fill(list);
      rules = () => {};
      const handles = shots.map((each) => bullets.fireTracked(each));
      simulation.step();
      rules = () => {
        world.advance();
        index(list, 0);
        const found = Array.from({ length: space.hitShots() }, (_, i) => [
          handles.indexOf(space.contactShot[i]),
          space.contactRow[i],
        ]);
        const expected = shots.flatMap((each, i) =>
          each.friendly ? rowsMet(list, handles[i], each, 4 * each.scale).map((row) => [i, row]) : [],
        );
        expect(found.map(([i]) => i)).toEqual(expected.map(([i]) => i));
        expect(found.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])).toEqual(expected);
        contacts += found.length;
      };
      simulation.step();
    }),
    SEEDED,
  );
  expect(contacts).toBeGreaterThan(1000);
});

test("a crowd of shots among few circles, which takes the bitmap's short cut, misses nothing", () => {
  const random = fc.sample(fc.integer({ min: 0, max: 9999 }), { seed: 3, numRuns: 20_000, unbiased: true });
  const between = (min, max) => Math.fround(min + ((max - min) * random.pop()) / 1e4);
  const list = Array.from({ length: 40 }, (_, i) => ({
    x: between(-40, 520),
    y: between(-40, 680),
    radius: i === 0 ? 150 : between(0, 9),
  }));
  const shots = Array.from({ length: 4000 }, (_, i) => ({
    ...{
      x: between(-50, 530),
      y: between(-50, 690),
      angle: between(0, 359),
      speed: i % 500 === 7 ? 200 : between(0, 9),
    },
    friendly: true,
  }));
  fill(list);
  rules = () => {};
  const handles = shots.map((shot) => bullets.fireTracked(shot));
  simulation.step();
  rules = () => {
    world.advance();
    space.insert(targets);
    const found = Array.from(
      { length: space.hitShots(0, 3) },
      (_, i) => `${space.contactShot[i]} ${space.contactRow[i]}`,
    );
    const expected = shots.flatMap((shot, i) =>
      rowsMet(list, handles[i], shot, 3).map((row) => `${handles[i]} ${row}`),
    );
    expect(expected.length).toBeGreaterThan(500);
    expect(found.sort()).toEqual(expected.sort());
  };
  simulation.step();
});

test("a shot's contacts come in the order it met them, even as it leaves the field", () => {
  fill([300, 100, 200].map((x) => ({ x, y: 50, radius: 5 })));
  rules = () => {};
  const handle = bullets.fireTracked({ x: 0, y: 50, angle: 0, speed: 900, friendly: true, payload: -7 });
  simulation.step();
  rules = () => {
    world.advance();
    space.insert(targets);
    expect([...space.contactRow.subarray(0, space.hitShots())]).toEqual([1, 2, 0]);
    expect([bullets.isAlive(handle), bullets.payload(handle)]).toEqual([true, -7]);
  };
  simulation.step();
  expect([bullets.isAlive(handle), bullets.count]).toEqual([false, 0]);
});

test("no contact is lost when there are very many", () => {
  fill(Array(300).fill({ x: 9, y: 9, radius: 5 }));
  for (let i = 0; i < 100; i++) bullets.fire({ x: 9, y: 9, friendly: true });
  space.insert(targets);
  expect(space.hitShots()).toBe(30_000);
  expect(space.contactRow[29_999]).toBe(299);
});

test("layers keep tables apart, and the hash is empty after each tick", () => {
  fill([{ x: 0, y: 0, radius: 1 }]);
  rules = () => {};
  others.add();
  others.add();
  space.insert(targets, 0);
  space.insert(others, 1);
  expect([0, 1].map((layer) => space.within(0, 0, 5, layer))).toEqual([1, 2]);
  simulation.step();
  expect(space.within(0, 0, 5)).toBe(0);
  expect(() => space.insert(targets, 8)).toThrow(/no layer 8/);
});

test("inserting leaves the last query's rows alone, and one table can stand on several layers as it was each time", () => {
  const { tables, space } = sandbox({
    tables: { foes: { capacity: 8, columns: { x: "f32", y: "f32", radius: "f32" } } },
  }).world;
  const { foes } = tables;
  for (let row = foes.add(); row >= 0; row = foes.add())
    [foes.x[row], foes.y[row], foes.radius[row]] = [50 * row, 300, 4];
  space.insert(foes, 0);
  expect(space.within(275, 300, 30)).toBe(2);
  for (const layer of [1, 2]) {
    foes.y.fill(300 + 100 * layer);
    space.insert(foes, layer);
  }
  expect([...space.found.subarray(0, 2)]).toEqual([5, 6]);
  expect([0, 1, 2].map((layer) => [300, 400, 500].map((y) => space.within(100, y, 9, layer)))).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ]);
});
