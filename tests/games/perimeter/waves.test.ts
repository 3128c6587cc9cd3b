/** Calling waves, winning, and what levels give. */
import { expect, test } from "vitest";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { giftAt } from "../../../src/games/perimeter/rules/data/experience.ts";
import { orders } from "../../../src/games/perimeter/rules/messages.ts";
import { perimeter } from "../../../src/games/perimeter/rules/perimeter.ts";
import { range, scenarioOf } from "./range.ts";

test("the first wave waits for the player, except under rules 1", () => {
  const waveAfter = (ticks, more) => {
    const simulation = createSimulation(perimeter, scenarioOf(undefined, more));
    for (let tick = 0; tick < ticks; tick++) simulation.step();
    return simulation.world.globals.wave;
  };
  expect([waveAfter(1000), waveAfter(239, { rules: 1 }), waveAfter(240, { rules: 1 })]).toEqual([0, 0, 1]);
});

test("a wave that is sent early enters beside the last, whole, and pays for the time saved", () => {
  const game = range({ waves: true, rich: false });
  game.run(1);
  for (const wave of [2, 2, 4]) game.order(orders.callWave(wave));
  // Four gaps of a second were left, and the four seconds between waves.
  expect([game.globals.wave, game.purse()]).toEqual([2, [158, 158, 0]]);
  game.run(240);
  expect([game.globals.wave, game.creeps.count]).toEqual([2, 5 + 5]);

  for (let wave = 3; wave < 20; wave++) game.order(orders.callWave(wave));
  expect(game.globals.wave).toBe(7);
  const old = range({ waves: true, rules: 1 });
  expect(old.globals.wave).toBe(0);
});

function atLastCreep(leaked) {
  const game = range();
  Object.assign(game.globals, { wave: 40, spawnTimer: 0, leaked });
  return { ...game, last: game.creep("S1", 300) };
}

test.each([
  [0, 3],
  [1, 2],
  [50, 2],
  [51, 1],
])(
  "clearing wave 40 with %d health lost wins with %d stars, and only then can the run go on or finish",
  (lost, stars) => {
    const game = atLastCreep(lost);
    game.run(600);
    for (const order of [orders.finish(), orders.callWave(41)]) game.order(order);
    expect([game.world.outcome, game.globals.wave, game.globals.stars]).toEqual(["unfinished", 40, 0]);
    game.last.remove();
    game.run(600);
    expect([game.world.outcome, game.globals.wave, game.globals.stars]).toEqual(["unfinished", 40, stars]);
    game.order(orders.callWave(41));
    expect(game.globals.wave).toBe(41);
    game.globals.health = 0;
    game.run();
    expect(game.world.outcome).toBe("won");
  },
);

test("a base that falls in wave 40 is lost, except under rules 1, where reaching it was the win", () => {
  const outcomes = [{}, { rules: 1 }].map((more) => {
    const game = range(more);
    Object.assign(game.globals, { wave: 40, health: 0 });
    game.run();
    return game.world.outcome;
  });
  expect(outcomes).toEqual(["lost", "won"]);
});

test("every level beyond the sixth adds to what a run starts with", () => {
  const meansAt = (level) => {
    const game = range({ rich: false, options: { level } });
    return [...game.purse(), game.globals.health];
  };
  expect([6, 7, 10, 15].map(meansAt)).toEqual([
    [150, 150, 0, 100],
    [160, 160, 0, 100],
    [190, 190, 1, 100],
    [240, 240, 1, 110],
  ]);
  for (let level = 7; level < 200; level++) expect(giftAt(level).amounts[0]).toBe(10);
  expect(() => meansAt(0.5)).toThrow(/no level 0.5/);
});
