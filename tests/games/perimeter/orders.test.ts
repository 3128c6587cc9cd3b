import fc from "fast-check";
import { expect, test } from "vitest";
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

test("a run can be finished only from wave 40, and stays won if the base falls later", () => {
  const game = range();
  game.globals.wave = 39;
  game.order(orders.finish());
  expect(game.world.outcome).toBe("unfinished");
  game.globals.wave = 40;
  game.run(5);
  expect(game.world.outcome).toBe("unfinished");
  game.order(orders.finish());
  expect(game.world.outcome).toBe("won");

  const longer = range();
  Object.assign(longer.globals, { wave: 45, health: 0 });
  longer.run();
  expect(longer.world.outcome).toBe("won");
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
