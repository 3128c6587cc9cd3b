import { expect, test } from "vitest";
import { hitCreep, slowCreep, spawnCreep } from "../../../src/games/perimeter/rules/creeps.ts";
import { CREEPS, creepKind } from "../../../src/games/perimeter/rules/data/creeps.ts";
import { kindInWave, waveSize } from "../../../src/games/perimeter/rules/data/waves.ts";
import { armsLeft } from "../../../src/games/perimeter/rules/draw/creeps.ts";
import { BASE_X, range } from "./range.ts";

const names = ({ creeps }) => Array.from(creeps.kind.subarray(0, creeps.count), (kind) => CREEPS[kind].id);
const times = (count, ...ids) => Array.from({ length: count }, () => ids).flat();
const layers = (letter, speed, pays) =>
  [1, 2, 3, 4, 5, 6].map((layer) => [letter + layer, 1, speed, pays, 5, layer > 1 ? [letter + (layer - 1)] : []]);

test.each([
  ...layers("S", 2, [2, 1, 0]),
  ...layers("C", 4, [1, 2, 0]),
  ["Boss A", 40, 2, [0, 0, 2], 30, [...times(10, "S6"), ...times(10, "C6")]],
  ["Boss B", 65, 1.8, [0, 0, 4], 60, times(8, "Boss A")],
])("%s takes %d hits, walks at %d, pays, and leaves what was inside", (name, hits, speed, pays, experience, left) => {
  const game = range({ rich: false });
  const creep = game.creep(name, 100, { walks: true });
  for (let hit = 1; hit < hits; hit++) hitCreep(game.creeps, 0);
  game.run(10);
  expect(creep.read("x")).toBeCloseTo(100 + 10 * speed);
  expect([names(game), game.purse()]).toEqual([[name], [150, 150, 0]]);
  hitCreep(game.creeps, 0);
  game.run();
  expect(names(game)).toEqual(left);
  expect(game.purse()).toEqual([150 + pays[0], 150 + pays[1], pays[2]]);
  expect(game.globals.experience).toBe(experience);
});

test("every layer has its own colour, and its own size in its family", () => {
  expect(new Set(CREEPS.map(({ color }) => color)).size).toBe(14);
  expect(new Set(CREEPS.map(({ shape, width }) => shape + width)).size).toBe(14);
});

test("a creep loses one layer a tick at most, and the next is not slowed", () => {
  const game = range();
  const creep = game.creep("S6", 100);
  for (let hit = 0; hit < 5; hit++) hitCreep(game.creeps, 0);
  game.run(2);
  expect([creep.name(), creep.read("dx"), game.globals.pops]).toEqual(["S5", 2, 1]);
});

test("a slow is replaced only by an equal or stronger one", () => {
  const game = range();
  const creep = game.creep("S1", 100, { walks: true });
  const after = (percent, ticks) => {
    slowCreep(game.creeps, 0, { percent, ticks });
    return [creep.read("slowPercent"), creep.read("slowTicks")];
  };
  expect([after(50, 10), after(49, 99), after(50, 20), after(70, 5)]).toEqual([
    [50, 10],
    [50, 10],
    [50, 20],
    [70, 5],
  ]);
});

test("a creep turns within 5 px of a waypoint, and a brood is strung out ahead, round the bend", () => {
  const game = range({ map: '{ "path": [[0, 100], [200, 100], [200, 600]] }' });
  const { creeps } = game;
  spawnCreep(game.world, creepKind("Boss B"));
  game.run(109);
  expect([creeps.x[0] >= 195, creeps.y[0]]).toEqual([true, 100]);
  game.run();
  expect(creeps.y[0]).toBeGreaterThan(101);
  creeps.hitsLeft[0] = 0;
  game.run();
  expect(creeps.count).toBe(8);
  for (let row = 0; row < 8; row++) {
    expect(Math.abs(creeps.x[row] - 200)).toBeLessThan(5);
    expect(Math.abs(creeps.y[row] - (134 + 30 * row))).toBeLessThan(3);
  }
});

test("bosses fray at their marks", () => {
  const arms = (name, ...hits) => hits.map((left) => armsLeft(CREEPS[creepKind(name)], left));
  expect(arms("Boss A", 31, 30, 16, 15)).toEqual([3, 2, 2, 1]);
  expect(arms("Boss B", 41, 40, 21, 20)).toEqual([3, 2, 2, 1]);
});

test("at the base each layer or boss costs 1 health, a hit a tick, and pays nothing", () => {
  const game = range({ rich: false });
  game.creep("S4", BASE_X - 6, { walks: true });
  expect(game.ticksThatChange(() => game.globals.health, 10)).toEqual([1, 2, 3, 4]);
  game.creep("Boss A", BASE_X - 6, { walks: true });
  game.run(41);
  expect([game.globals.health, game.creeps.count]).toEqual([95, 20]);
  expect([game.purse(), game.globals.experience]).toEqual([[150, 150, 0], 0]);
  game.run(5);
  expect([game.globals.health, game.world.outcome]).toEqual([0, "lost"]);
});

const roster = (wave, luck) =>
  Array.from({ length: waveSize(wave, luck) }, (_, index) => CREEPS[kindInWave(wave, luck, index)].id);

test.each([
  [11, 0, 8, 2, 0, 0],
  [11, 0.999, 3, 2, 0, 0],
  [20, 0.5, 12, 4, 1, 0],
  [25, 0, 18, 5, 3, 0],
  [35, 0, 25, 7, 7, 0],
  [42, 0, 29, 8, 0, 2],
  [49, 0, 34, 9, 0, 4],
  [56, 0, 39, 11, 0, 36],
  [70, 0, 49, 14, 21, 100],
])("wave %d with luck %d follows the formula", (wave, luck, squares, k, bosses, greatBosses) => {
  const groups = [times(squares, "S6"), times(2 * k, "C6"), times(k, "S5"), times(bosses, "Boss A")];
  expect(roster(wave, luck)).toEqual([...groups.flat(), ...times(greatBosses, "Boss B")]);
});

test.each([
  [0, 4.8],
  [0.5, 12],
])("waves come by themselves, 4 s after the last spawn (every draw %d)", (rand, lateGap) => {
  const waves = [
    [60, []],
    [45, []],
    [60, times(5, "S2")],
    [30, times(5, "S2")],
    [60, times(5, "S3")],
    [54, times(7, "C1", "S4")],
    [60, [...times(15, "C2"), ...times(5, "S4")]],
    [60, times(12, "C3", "S5")],
    [48, times(8, "C4", "S6", "S5")],
    [60, []],
  ].map(([gap, extra]) => [gap, [...times(5, "S1"), ...extra]]);
  const game = range({ waves: true, rand });
  game.globals.health = 1e6;
  // The first wave was called, and comes at once.
  let due = 1 - 240;
  for (const [gap, expected] of [...waves, [lateGap, roster(11, rand)]]) {
    for (const [index, name] of expected.entries()) {
      due += index === 0 ? 240 : gap;
      const newest = game.creeps.id[game.creeps.count - 1] ?? 0;
      while (game.creeps.count === 0 || game.creeps.id[game.creeps.count - 1] <= newest) game.run();
      expect(Math.abs(game.world.tick - due)).toBeLessThanOrEqual(1.001);
      expect(names(game).at(-1)).toBe(name);
    }
  }
  expect(game.globals.wave).toBe(11);
});
