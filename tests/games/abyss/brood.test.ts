import { expect, test } from "vitest";
import { shield, shippedRun } from "../../../scripts/abyss/pilot.ts";
import { outlineOf } from "../../../src/games/abyss/rules/outline.ts";
import { BossStatus } from "../../../src/games/abyss/rules/state.ts";
import { begin, FIRE } from "../../support/abyss.ts";

/** Begins the Brood of the Bell with this much of its health, and a player that nothing hurts. */
function brood(share) {
  const wave = outlineOf(shippedRun("twilight", {})).levels[0].waves.length - 1;
  const game = begin({ ...shippedRun("twilight", { wave, phase: 0 }), capacity: 8192 });
  game.until(() => game.globals.bossStatus === BossStatus.attacking);
  game.enemies.health[0] *= share;
  const fly = (ticks, input) => {
    for (let tick = 0; tick < ticks; tick++) {
      shield(game.world);
      game.run(1, input);
    }
  };
  return { ...game, fly };
}

test("Queen Medusa's eggs hatch, and she lays more of them as she weakens", () => {
  const hatched = [1, 0.1].map((share) => {
    const { enemies, fly } = brood(share);
    fly(420);
    return enemies.count - 1;
  });
  expect(hatched).toEqual([1, 3]);
});

test("an egg that is shot down leaves points, and does not hatch", () => {
  const { world, globals, enemies, drops, player, fly } = brood(1);
  fly(260);
  for (let tick = 0; tick < 100 && drops.count === 0; tick++) {
    player.place(enemies.x[0] - 60 + 1.2 * tick, 400);
    fly(1, FIRE);
  }
  expect(drops.count).toBe(2);
  fly(420 - (1800 - globals.phaseTicksLeft));
  expect([enemies.count, world.outcome]).toEqual([1, "unfinished"]);
});
