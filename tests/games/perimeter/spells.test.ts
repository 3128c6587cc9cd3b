import { expect, test } from "vitest";
import { orders } from "../../../src/games/perimeter/rules/messages.ts";
import { ROAD_Y, range, spellRange } from "./range.ts";

const multiples = (period, below) => Array.from({ length: below / period }, (_, i) => i * period);

test.each([
  ["Frost Field", 15],
  ["Wall of Stone", 10],
  ["Fire Field", 30],
  ["Chain Lightning", 40],
  ["Blood Carnage", 0.5],
  ["Blood Pool", 2],
  ["Blood Sipper", 6],
  ["Sacrifice", 10],
  ["Life Gamble", 2],
  ["Speed Gamble", 5],
  ["Coin Flip", 6],
  ["Pick a Card", 5],
])("%s is free, and cannot be cast again for %d s", (name, seconds) => {
  const game = spellRange(name);
  const before = game.purse();
  game.cast();
  game.run(60 * seconds - 1);
  game.cast();
  expect(game.cooldown()).toBeLessThanOrEqual(2);
  game.run(2);
  game.cast();
  expect([game.cooldown(), game.purse()]).toEqual([60 * seconds, before]);
});

test.each([
  ["Fire Field", 0, 100, multiples(10, 120)],
  ["Blood Carnage", 0, 80, multiples(1, 300)],
  ["Blood Pool", 0, 120, [0]],
  ["Blood Sipper", 0, 80, multiples(40, 120)],
  ["Coin Flip", 0, 60, multiples(1, 120)],
  ["Pick a Card", 1, 100, multiples(10, 240)],
])("%s (outcome %d) hits within %d px at its ticks", (name, outcome, radius, ticks) => {
  const game = spellRange(name, outcome);
  const [inside, outside] = [game.dummy(399 + radius), game.dummy(401 + radius)];
  game.cast();
  expect(game.ticksThatChange(inside.taken, 320)).toEqual(ticks);
  expect(outside.taken()).toBe(0);
});

test.each([
  // Spell, outcome, radius, a square's speed inside, and for how many ticks after it leaves.
  ["Frost Field", 0, 60, 0.8, 0],
  ["Speed Gamble", 0, 100, 0.6, 179],
  ["Speed Gamble", 1, 100, 1.1, 179],
  ["Speed Gamble", 2, 100, 1.4, 179],
  ["Speed Gamble", 3, 100, 0.8, 0],
  ["Speed Gamble", 4, 100, 1.1, 0],
  ["Speed Gamble", 5, 100, 2.8, 179],
  ["Speed Gamble", 6, 100, 3.4, 179],
  ["Pick a Card", 0, 100, 1, 299],
])("%s (outcome %d) within %d px sets the speed to %d, for %d ticks more", (name, outcome, radius, speed, after) => {
  const game = spellRange(name, outcome);
  const creep = game.creep("S1", 100 + radius - 2.1, { walks: true });
  game.cast(100);
  game.run(2);
  expect(creep.read("dx")).toBeCloseTo(speed);
  expect(game.ticksThatChange(() => creep.read("dx").toFixed(2), after + 5)).toEqual([after]);
});

test.each([
  ["Frost Field", 600],
  ["Wall of Stone", 120],
])("%s lasts %d ticks", (name, lasts) => {
  const game = spellRange(name);
  game.cast();
  game.run(lasts - 10);
  const creep = game.creep("S1", 400, { walks: true });
  game.run(11);
  expect(creep.read("dx")).toBeCloseTo(name === "Frost Field" ? 0.8 : 0);
  game.run();
  expect(creep.read("dx")).toBe(2);
});

test("Chain Lightning hits its circle, 11 creeps anywhere, then around the last, 5 times in each of 2 ticks", () => {
  const game = spellRange("Chain Lightning");
  // Every draw is one half, so every strike finds the third of five.
  const creeps = [219, 221, 800, 681, 679].map((x) => game.dummy(x));
  game.cast(100);
  game.run();
  expect(creeps.map((creep) => creep.taken())).toEqual([5, 0, 60, 5, 0]);
  game.run(30);
  expect(creeps.map((creep) => creep.taken())).toEqual([10, 0, 120, 10, 0]);
});

test("Blood Carnage costs 35 health, and can lose the game", () => {
  const game = spellRange("Blood Carnage");
  const healths = [1, 2, 3].map(() => {
    game.cast();
    game.run(30);
    return game.globals.health;
  });
  expect([healths, game.world.outcome]).toEqual([[65, 30, 0], "lost"]);
});

test("Blood Pool heals by 1 and cools for 0.5 s more for each creep", () => {
  const game = spellRange("Blood Pool");
  for (const x of [380, 400, 420]) game.dummy(x);
  game.cast();
  game.run();
  expect([game.globals.health, game.cooldown()]).toEqual([103, 210]);
});

test("Blood Sipper slows by 10% until the creep pops", () => {
  const game = spellRange("Blood Sipper");
  const creep = game.creep("S2", 170, { walks: true, hits: 2 });
  game.cast(100);
  game.run(300);
  expect(creep.read("dx")).toBeCloseTo(1.8);
  game.creeps.hitsLeft[0] = 0;
  game.run(2);
  expect([creep.name(), creep.read("dx")]).toEqual(["S1", 2]);
});

test("Sacrifice destroys the towers within 30 px, for 20 health each", () => {
  const game = spellRange("Sacrifice");
  const towers = [380, 420, 460].map((x) => game.tower("Bullet", x, 100));
  game.cast(400, 100);
  game.run(20);
  expect([towers.map((tower) => tower.name()), game.globals.health]).toEqual([[undefined, undefined, "Bullet"], 140]);
});

test.each([20, 10, 5, 0, -10, -20].map((change, outcome) => [outcome, change]))(
  "Life Gamble's outcome %d changes the health by %d",
  (outcome, change) => {
    const game = spellRange("Life Gamble", outcome);
    game.cast();
    game.run(30);
    expect(game.globals.health).toBe(100 + change);
  },
);

test.each([
  [0, 600, 60],
  [1, -6, 0],
])("Coin Flip's outcome %d gives %d of two resources in a second, only while occupied", (outcome, change, hits) => {
  const game = spellRange("Coin Flip", outcome);
  game.cast();
  game.run(60);
  expect(game.purse()).toEqual([10_000, 10_000, 100]);
  const [creep] = [game.dummy(400), game.dummy(410)];
  game.run(100);
  expect([game.purse(), creep.taken()]).toEqual([[10_000 + change, 10_000 + change, 100], hits]);
});

test.each([
  [2, 110, [80, 150, 0], "Bullet"],
  [3, 80, [0, 50, 0], undefined],
])("Pick a Card's outcome %d leaves %d health, and takes no more than there is", (outcome, health, purse, standing) => {
  const game = spellRange("Pick a Card", outcome);
  const [inside, outside] = [game.tower("Bullet", 400, ROAD_Y - 99), game.tower("Bullet", 400, ROAD_Y + 101)];
  Object.assign(game.globals, { points: 30, lines: 100, polygons: 0 });
  game.cast();
  game.run(250);
  expect([game.globals.health, game.purse()]).toEqual([health, purse]);
  expect([inside.name(), outside.name()]).toEqual([standing, "Bullet"]);
});

test("a gamble's outcomes are equally likely", () => {
  const game = range({ options: { faction: 2 } });
  const { casts, cooldowns } = game.world.tables;
  const tally = Array(7).fill(0);
  for (let cast = 0; cast < 3500; cast++) {
    cooldowns.left[1] = 0;
    game.order(orders.cast(1, 400, 100));
    tally[casts.outcome[casts.count - 1]]++;
    casts.remove(casts.count - 1);
    game.run();
  }
  for (const count of tally) expect(Math.abs(count - 500)).toBeLessThan(80);
});
