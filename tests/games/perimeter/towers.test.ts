import { describe, expect, test } from "vitest";
import { FORMS, formNamed } from "../../../src/games/perimeter/rules/data/towers.ts";
import { orders } from "../../../src/games/perimeter/rules/messages.ts";
import { ROAD_Y, range } from "./range.ts";

const BESIDE = ROAD_Y - 50;
const fired = (game) => () => game.world.bullets.fired;

function shotSpeed({ simulation }) {
  let speed = 0;
  simulation.inspector.forEachBullet((x, y) => {
    speed = simulation.inspector.bulletAt(x, y, 1).speed;
  });
  return speed;
}

test("there are 14 forms outside swarms", () => {
  expect(FORMS.filter(({ family }) => !family.onlyInSwarms)).toHaveLength(14);
});

describe.each([
  // Name, what it has cost in all, range, speed of its shot, the ticks of its first shots.
  ["Bullet", [90, 0, 0], 75, 20, [0, 60, 120]],
  ["X2000", [150, 0, 0], 85, 20, [0, 40, 80, 120]],
  ["Rapid Fire", [350, 0, 0], 160, 20, [0, 10, 20, 30, 80, 90, 100, 110, 160]],
  ["Missile", [0, 100, 0], 90, 8, [0, 100, 200]],
  ["Shining", [50, 170, 0], 100, 8, [0, 50, 100]],
  ["Veteran", [450, 570, 0], 200, 8, [0, 50, 100]],
  ["Freeze", [100, 100, 0], 140, 10, [0, 50, 100]],
  ["Permafrost", [800, 800, 0], 140, 10, [0, 35, 70]],
  ["Sniper", [0, 100, 0], Infinity, 30, [0, 150, 300]],
  ["Needle", [100, 200, 0], Infinity, 30, [0, 150, 300]],
  ["Scalpel", [400, 350, 0], Infinity, 30, [0, 150, 300]],
  ["Tank", [0, 0, 1], 100, 0, []],
  ["Warfare", [100, 100, 6], 180, 8, [0, 60, 120]],
  ["Flame Spire", [1000, 1000, 2], 100, 0, []],
])("%s", (name, cost, reach, speed, shots) => {
  test("costs its price, and sells for 70% of it", () => {
    const game = range();
    const before = game.purse();
    const tower = game.tower(name, 400, BESIDE);
    expect(tower.name()).toBe(name);
    expect(game.purse()).toEqual(before.map((had, i) => had - cost[i]));
    game.order(orders.sell(tower.id));
    expect(game.purse()).toEqual(before.map((had, i) => had - cost[i] + Math.floor((cost[i] * 7) / 10)));
    expect(tower.name()).toBeUndefined();
  });

  test("attacks within its range only, at its own pace", () => {
    const game = range();
    game.tower(name, 40, 40);
    if (reach < Infinity) {
      const beyond = game.dummy(40 + reach + 1, { y: 40 });
      game.run(30);
      expect([game.world.bullets.fired, beyond.taken()]).toEqual([0, 0]);
    }
    const target = game.dummy(40, { y: 40 + Math.min(reach - 1, 660) });
    const ticks = game.ticksThatChange(fired(game), 1);
    expect(shotSpeed(game)).toBeCloseTo(speed);
    ticks.push(...game.ticksThatChange(fired(game), shots.at(-1) ?? 20).map((tick) => tick + 1));
    expect(ticks).toEqual(shots);
    expect(target.taken() > 0).toBe(!["Freeze", "Permafrost"].includes(name));
  });
});

test("a straight shot hits one creep, never leads, and dies off screen", () => {
  const game = range();
  game.tower("Sniper", 100, 100);
  const [near, behind] = [game.dummy(300, { y: 100 }), game.dummy(310, { y: 100 })];
  game.run(30);
  expect([near.taken(), behind.taken(), game.world.bullets.count]).toEqual([1, 0, 0]);

  const missed = range();
  missed.tower("Sniper", 100, 20);
  const runner = missed.creep("C1", 100, { walks: true });
  missed.run(40);
  expect([runner.name(), missed.world.bullets.fired, missed.world.bullets.count]).toEqual(["C1", 1, 0]);
});

test.each([
  ["S1", 19.5, 1],
  ["S1", 20.5, 0],
  ["Boss A", 49.5, 1],
  ["Boss A", 50.5, 0],
  ["Boss B", 57, 1],
  ["Boss B", 58, 0],
])("a shot that passes %s at %d px makes %d hits", (name, aside, hits) => {
  const game = range();
  game.tower("Needle", 100, 100);
  game.dummy(200, { y: 100 });
  const passed = game.creep(name, 600, { y: 100 + aside, hits: 9 });
  game.run(40);
  expect(passed.taken()).toBe(hits);
});

test.each([
  ["Needle", 3],
  ["Scalpel", 8],
])("a %s's shot hits %d creeps, once each", (name, hits) => {
  const game = range();
  game.tower(name, 40, 100);
  const row = Array.from({ length: 10 }, (_, i) => game.creep("Boss A", 200 + 25 * i, { y: 100, hits: 40 }));
  game.run(60);
  expect(row.map((creep) => creep.taken())).toEqual(row.map((_, i) => (i < hits ? 1 : 0)));
  expect(game.world.tables.pierced.count + game.world.tables.shots.count).toBe(0);
});

test.each([
  ["Missile", 60],
  ["Shining", 60],
  ["Veteran", 100],
])("a %s's blast hits once each within %d px", (name, blast) => {
  const game = range();
  game.tower(name, 100, 100);
  // At 8 px a tick, the missile stops at x = 164.
  const struck = game.dummy(183, { y: 100 });
  const [inside, outside] = [game.dummy(164, { y: 99 + blast }), game.dummy(165 + blast, { y: 100 })];
  game.run(30);
  expect([struck, inside, outside].map((creep) => creep.taken())).toEqual([1, 1, 0]);
});

test("a missile follows its target, and flies straight once that pops", () => {
  const game = range();
  game.tower("Veteran", 100, ROAD_Y - 190);
  const runner = game.creep("C2", 100, { walks: true });
  game.run(45);
  expect(runner.name()).toBe("C1");

  const orphan = range();
  orphan.tower("Veteran", 100, ROAD_Y - 190);
  const target = orphan.creep("C2", 100, { walks: true });
  orphan.run(3);
  orphan.creeps.hitsLeft[0] = 0;
  orphan.run();
  const angle = () => orphan.world.bullets.get(orphan.world.tables.shots.bullet[0], "angle");
  expect(orphan.ticksThatChange(angle, 30)).toEqual([]);
  expect(target.name()).toBe("C1");
});

test.each([
  ["Freeze", 1, 100, 2],
  ["Permafrost", 0.6, 120, 0.6],
])("%s slows a square to %d px a tick for %d ticks, and its neighbour to %d", (name, speed, ticks, neighbourSpeed) => {
  const game = range();
  const tower = game.tower(name, 200, BESIDE);
  const [target, neighbour] = [200, 165].map((x) => game.creep("S1", x, { walks: true }));
  while (target.read("slowTicks") === 0 && game.world.tick < 20) game.run();
  game.order(orders.sell(tower.id));
  game.run(ticks);
  expect(target.read("dx")).toBeCloseTo(speed);
  expect(neighbour.read("dx")).toBeCloseTo(neighbourSpeed);
  game.run();
  expect([target.name(), target.read("dx")]).toEqual(["S1", 2]);
});

test("a Tank chases at 8, rams once, heads home at 4, and comes back after its reload", () => {
  const game = range();
  const tank = game.tower("Tank", 100, 100);
  const target = game.dummy(199, { y: 100 });
  game.run(9);
  expect([tank.read("x"), target.taken()]).toEqual([172, 0]);
  game.run();
  expect([tank.read("x"), target.taken()]).toEqual([180, 1]);
  game.run(5);
  expect(tank.read("x")).toBe(160);
  game.run(54);
  expect([tank.read("x"), target.taken()]).toEqual([100, 1]);
  game.run(10);
  expect(target.taken()).toBe(2);
});

test("a Tank measures its range from where it stands", () => {
  const game = range();
  game.tower("Tank", 100, BESIDE);
  const runner = game.creep("C1", 180, { walks: true });
  game.run(25);
  expect(runner.name()).toBeUndefined();
});

test("Warfare moves at 5, and both rams and fires", () => {
  const game = range();
  const tank = game.tower("Warfare", 100, 100);
  const target = game.dummy(270, { y: 100 });
  game.run(10);
  expect(tank.read("x")).toBe(150);
  game.run(45);
  expect([target.taken(), game.world.bullets.fired]).toEqual([2, 1]);
});

test("a Flame Spire hits all in range at 0, 6, 21 and 36 ticks, and has no targeting", () => {
  const game = range();
  const spire = game.tower("Flame Spire", 400, BESIDE, "last");
  const [left, right] = [game.dummy(340), game.dummy(460)];
  expect(game.ticksThatChange(left.taken, 160)).toEqual([0, 6, 21, 36, 150, 156]);
  expect([right.taken(), spire.read("targeting")]).toEqual([6, 0]);
});

test("a Volley fires rings of slow shots, and is sold only in swarms", () => {
  const { index, volley, reload } = formNamed("Volley");
  const game = range({ map: '{ "path": [[0, 700], [900, 700]], "towers": [{ "form": "Volley", "at": [400, 300] }] }' });
  game.run(2 * reload);
  expect(game.world.bullets.count).toBe(2 * volley.shots);
  expect(shotSpeed(game)).toBeCloseTo(volley.speed);
  game.order(orders.build(index, 100, 100));
  expect(game.towers.count).toBe(1);
});

test.each([
  ["closest", [0, 1, 0]],
  ["first", [0, 0, 1]],
  ["last", [1, 0, 0]],
])("the targeting %s picks its creep in range, and is kept through upgrades", (targeting, hits) => {
  const game = range();
  const tower = game.tower("Rapid Fire", 400, ROAD_Y - 100, targeting);
  const creeps = [300, 400, 500].map((x) => game.dummy(x));
  for (const outOfRange of [100, 800]) game.dummy(outOfRange);
  game.run(10);
  expect(creeps.map((creep) => creep.taken())).toEqual(hits);
  expect(tower.read("facing")).toBeCloseTo(135 - 45 * hits.indexOf(1), 2);
});
