import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { shield, shippedRun } from "../../../scripts/abyss/pilot.ts";
import { Button } from "../../../src/engine/game.ts";
import { verifyGame } from "../../../src/engine/verify.ts";
import { abyssArt } from "../../../src/games/abyss/page/art/art.ts";
import { abyss } from "../../../src/games/abyss/rules/abyss.ts";
import { outlineOf } from "../../../src/games/abyss/rules/outline.ts";
import { SHIPPED_LEVELS, shippedScenario } from "../../../src/games/abyss/rules/shipped.ts";
import { SPRITES } from "../../../src/games/abyss/rules/sprites.ts";
import { decodeReplay } from "../../../src/runtime/replay/codec.ts";
import { verifyReplay } from "../../../src/runtime/replay/verify.ts";
import { begin } from "../../support/abyss.ts";

const SLOW = { timeout: 120_000 };
const MINUTE = 3600;
const replayOf = (name) => decodeReplay(readFileSync(`assets/replays/${name}.replay`));
const { levels } = outlineOf(shippedRun("campaign", {}));
const lastPhase = { level: 2, wave: levels[2].waves.length - 1, phase: 3 };

const weave = (tick) => ({
  moveX: Math.floor(tick / 40) % 2 ? 127 : -127,
  moveY: 0,
  buttons: Button.fire | (tick % 500 === 330 ? Button.bomb : 0),
});

describe("the campaign", () => {
  test("has three levels, each with its own music, a mid-boss and a boss of three or more phases", () => {
    expect(new Set(levels.map(({ music }) => music)).size).toBe(3);
    for (const { waves } of levels) {
      expect(waves.filter(({ boss }) => boss)).toHaveLength(2);
      expect(waves.at(-1).boss.phases.length).toBeGreaterThanOrEqual(3);
    }
  });

  test("its replay is won on Normal, with each level lasting 2 to 4 minutes (npm run replays:abyss)", SLOW, () => {
    const replay = replayOf("campaign");
    expect(replay.scenario).toEqual({ ...shippedRun("campaign", { difficulty: 1 }), rules: 2 });
    const ticks = [0, 0, 0];
    const result = verifyReplay(replay, [abyss], ({ world }) => ticks[world.globals.level]++);
    expect(result).toMatchObject({ verified: true, outcome: "won" });
    expect(Math.min(...ticks)).toBeGreaterThanOrEqual(2 * MINUTE);
    expect(Math.max(...ticks)).toBeLessThanOrEqual(4 * MINUTE);
  });

  test("the last boss passes 10,000 live bullets on Lunatic", SLOW, () => {
    const { world, run } = begin(shippedRun("campaign", { difficulty: 3, ...lastPhase }));
    for (let tick = 0; tick < 900; tick++) {
      shield(world);
      run(1);
    }
    expect(world.bullets.count).toBeGreaterThan(10_000);
  });

  test.each([0, 1])("keeps no state outside the world: ship %i, restored mid-boss", SLOW, (ship) => {
    const scenario = shippedRun("campaign", { ship, level: 1, wave: levels[1].waves.length - 1 });
    expect(verifyGame(abyss, scenario, { ticks: 900, restoreAt: 480, input: weave })).toMatch(/^[0-9a-f]{16}$/);
  });

  test("rewinding ten seconds and repeating the inputs gives the same hash", SLOW, () => {
    const { simulation, world } = begin(shippedRun("campaign", { ship: 1, lives: 5, level: 2, wave: 1 }));
    const runTo = (tick) => {
      while (world.tick < tick) simulation.step(weave(world.tick));
      return simulation.hash();
    };
    const before = runTo(200);
    const snapshot = simulation.snapshot();
    const after = runTo(800);
    simulation.restore(snapshot);
    expect([simulation.hash(), runTo(800)]).toEqual([before, after]);
    expect(after).not.toBe(before);
  });
});

describe("Deluge", () => {
  test("its replay is won unhit, with 100,000 bullets of radius 1 in the field for 2,400 ticks on end", SLOW, () => {
    const replay = replayOf("deluge");
    expect(replay.scenario).toEqual({ ...shippedRun("deluge", { difficulty: 1 }), rules: 2 });
    let inside = 0;
    let streak = 0;
    const count = (x, y, radius, friendly) => {
      if (x >= 0 && x <= 1920 && y >= 0 && y <= 1080 && radius === 1 && !friendly) inside++;
    };
    const result = verifyReplay(replay, [abyss], ({ world, inspector }) => {
      if (streak === 2400) return;
      inside = 0;
      if (world.bullets.count > 100_000) inspector.forEachBullet(count);
      streak = inside > 100_000 ? streak + 1 : 0;
    });
    expect(result).toMatchObject({ verified: true, outcome: "won", hits: 0 });
    expect(streak).toBe(2400);
  });

  test("passes 5,000 bullets within 120 ticks, before a still player is hit", () => {
    const { world, player, run } = begin(shippedRun("deluge", {}));
    run(120);
    expect([world.field, player.hits, player.hitRadius]).toEqual([{ width: 1920, height: 1080 }, 0, 2.5]);
    expect(world.bullets.count).toBeGreaterThan(5000);
  });
});

test.each(["campaign", "deluge"])("a player who stands still loses %s", SLOW, (name) => {
  const { world, run } = begin(shippedRun(name, {}));
  run(12 * MINUTE, { buttons: Button.fire });
  expect(world.outcome).toBe("lost");
});

test("each shipped level loads, and no other name does", () => {
  const titles = SHIPPED_LEVELS.map((name) => outlineOf(shippedScenario(name)).title);
  expect(titles).toEqual(["Abyss", "Twilight", "Midnight", "Hadal", "Deluge", "Shoal", "Whiteout"]);
  expect(shippedScenario("level.schema")).toBeUndefined();
});

test("every sprite has well-formed pictures, which move", () => {
  for (const { frames, width } of Object.values(SPRITES)) {
    const pictures = frames.map((frame) => abyssArt.images[frame].svg);
    expect(pictures[0]).toContain(`viewBox="${-width / 2} `);
    expect(pictures.join()).not.toMatch(/NaN|undefined|Infinity/);
    expect(new Set(pictures).size).toBeGreaterThanOrEqual(Math.min(frames.length, 3));
  }
});
