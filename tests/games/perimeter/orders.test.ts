import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMS } from "../../../src/games/perimeter/rules/data/towers.ts";
import { orders } from "../../../src/games/perimeter/rules/messages.ts";
import { obstacleAt } from "../../../src/games/perimeter/rules/placement.ts";
import { BASE_X, ROAD_Y, range } from "./range.ts";

test.each([
  ["on the path", 400, ROAD_Y, 0],
  ["touching the path", 400, ROAD_Y - 41, 0],
  ["just clear of the path", 400, ROAD_Y - 42, 1],
  ["on the base", BASE_X, ROAD_Y - 50, 0],
  ["over another tower", 139, 139, 0],
  ["against another tower", 140, 139, 1],
  ["over the edge", 19, 200, 0],
  ["at the edge", 20, 200, 1],
])("a tower %s (%d, %d): %d built, without a tick", (_, x, y, built) => {
  const game = range();
  game.tower("Bullet", 100, 100);
  game.order(orders.build(0, x, y));
  expect([game.towers.count, game.globals.points]).toEqual([1 + built, 9910 - 90 * built]);
});

test("what cannot be paid for is refused, except in Sandbox", () => {
  const game = range({ rich: false });
  const tower = game.tower("Rapid Fire", 100, 100);
  game.order(orders.build(0, 200, 100));
  expect([tower.name(), game.towers.count, game.purse()]).toEqual(["X2000", 1, [0, 150, 0]]);

  const sandbox = range({ rich: false, options: { sandbox: 1 } });
  expect(sandbox.tower("Flame Spire", 100, 100).name()).toBe("Flame Spire");
});

test("a tower is sold once, and its place is free at once", () => {
  const game = range({ rich: false });
  const { id } = game.tower("Bullet", 100, 100);
  game.order(orders.sell(id));
  game.order(orders.sell(id));
  expect(game.globals.points).toBe(123);
  expect(game.tower("Missile", 100, 100).name()).toBe("Missile");
});

test("each sale can be undone once, for its refund, while its place is free", () => {
  const game = range({ rich: false });
  const [bullet, missile] = [game.tower("X2000", 400, ROAD_Y - 45, "last"), game.tower("Missile", 100, 100)];
  game.creep("S2", 400);
  game.run(60);
  const before = game.purse();
  for (const { id } of [bullet, missile]) game.order(orders.sell(id));
  for (const { id } of [bullet, bullet, missile]) game.order(orders.unsell(id));
  const { count, form, targeting, pops, id } = game.towers;
  expect([count, FORMS[form[0]].name, targeting[0], pops[0], game.purse()]).toEqual([2, "X2000", 2, 1, before]);

  const again = id[1];
  game.order(orders.sell(again));
  game.tower("Sniper", 110, 100);
  game.globals.lines = 1000;
  game.order(orders.unsell(again));
  expect([game.towers.count, game.globals.lines]).toEqual([2, 1000]);
});

test.each(["Bullet", "Veteran", "Scalpel", "Tank", "Flame Spire"])("%s is credited with its own pops", (name) => {
  const game = range();
  const [idle, tower] = [game.tower("Bullet", 100, 100), game.tower(name, 400, ROAD_Y - 45)];
  for (const x of [390, 410]) game.creep("S1", x);
  game.run(400);
  expect([game.globals.pops, tower.read("pops"), idle.read("pops")]).toEqual([2, 2, 0]);
});

test("no orders, however odd, break the rules", () => {
  const small = fc.integer({ min: -2, max: 16 });
  const number = fc.oneof(small, fc.noBias(fc.nat(720)), fc.noBias(fc.nat(720)), fc.integer());
  const command = fc.tuple(fc.noBias(fc.integer({ min: -1, max: 8 })), fc.oneof(small, number), number, number);
  const game = range({ waves: true, options: { faction: 0 } });
  game.globals.health = 1e6;
  for (const order of fc.sample(command, { numRuns: 2000, seed: 8 })) {
    game.order(order);
    game.run();
  }
  const { towers, world } = game;
  expect(towers.count).toBeGreaterThan(0);
  expect(game.purse().every((amount) => Number.isInteger(amount) && amount >= 0)).toBe(true);
  for (let count = 0; count < towers.count; count++) {
    const { homeX, homeY } = towers;
    expect(obstacleAt(world.data.map, { count, homeX, homeY }, homeX[count], homeY[count])).toBeUndefined();
    expect([0, 1, 2]).toContain(towers.targeting[count]);
  }
});
