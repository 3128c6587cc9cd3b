import { describe, expect, test } from "vitest";
import { Button } from "../../../src/engine/game.ts";
import { withChoices } from "../../../src/games/abyss/rules/protocol.ts";
import {
  appear,
  BOMB,
  begin,
  bystander,
  FIRE,
  levelText,
  object,
  PATTERNS,
  pattern,
  scenarioOf,
  wave,
} from "../../support/abyss.ts";

const MARK = { mark: { health: 1000, radius: 20, damage: 0 } };
const mark = (x, y) => object("mark", appear(x, y));
const lost = ({ enemies }) => Array.from(enemies.health.subarray(0, enemies.count), (health) => 1000 - health);

function fly(
  ship,
  { shot = "yield;", bomb = "yield;", types = MARK, objects = [mark(240, 200)], choices = {}, files = {} } = {},
) {
  const ships = [{ title: "Other" }, { shot: "shot.js", ...ship }];
  const level = levelText(types, [wave(...objects)], { ships });
  const all = { ...PATTERNS, "level.json": level, "shot.js": pattern(shot), "bomb.js": pattern(bomb), ...files };
  return begin(withChoices({ entry: "level.json", files: all, capacity: 4096 }, { ship: 1, ...choices }));
}

describe("an own ship", () => {
  test("has its own speeds and hit radius", () => {
    const { simulation, player, run } = fly({ speed: 3, focusedSpeed: 1, hitRadius: 6 });
    run(10, { moveX: 127 });
    run(10, { moveX: 127, buttons: Button.focus });
    expect([player.x, player.hitRadius, simulation.steering]).toEqual([280, 6, { speed: 3, focusedSpeed: 1 }]);
  });

  test("is its pattern's self, and tells it of firing, focus and power", () => {
    const shot = `for (;;) { self.scale = 1 + param("firing", 9) + 2 * param("focus", 9) + 4 * param("power", 9); yield; }`;
    const { world, globals, player, run } = fly({}, { shot, choices: { power: 25 } });
    const read = (buttons) => {
      run(3, { moveY: -127, buttons });
      return world.bullets.get(globals.shotEmitter, "scale") - 101;
    };
    expect([0, Button.fire, Button.focus, Button.fire | Button.focus].map(read)).toEqual([0, 1, 2, 3]);
    expect(world.bullets.get(globals.shotEmitter, "y")).toBe(player.y);
  });

  test("aims at the nearest enemy, which loses each shot's damage, and is not hit by its own shots", () => {
    const game = fly(
      {},
      {
        shot: "yield 2; fire({ angle: aim(), speed: 9, damage: 7 }); fire({ speed: 0 });",
        objects: [mark(240, 100), mark(60, 400)],
      },
    );
    game.run(90);
    expect([lost(game), game.player.hits]).toEqual([[0, 7], 0]);
  });

  test("has beams that hurt all along them, each tick, once their warning is over", () => {
    const shot = "laser({ angle: -90, warn: 20, life: 10, damage: 2 });";
    const game = fly({}, { shot, objects: [mark(240, 100), mark(250, 300), mark(60, 300)] });
    game.run(15);
    expect(lost(game)).toEqual([0, 0, 0]);
    game.run(40);
    const [far, near, aside] = lost(game);
    expect([near, aside]).toEqual([far, 0]);
    expect(Math.abs(far - 20)).toBeLessThanOrEqual(2);
  });

  test("runs its bomb's pattern for the bomb's ticks, beside the wave", () => {
    const bomb = "for (;;) { fire({ angle: -90, speed: 20, damage: 1 }); yield 10; }";
    const game = fly({ bomb: "bomb.js", bombTicks: 55, bombDamage: 0 }, { bomb });
    game.run(60, BOMB);
    expect(game.player.hitRadius).toBe(2.5);
    game.run(100);
    expect(lost(game)).toEqual([6]);
  });

  test("with no shot has the stock gun", () => {
    const game = fly({}, { choices: { ship: 0, power: 0 } });
    game.run(1, FIRE);
    expect(game.world.bullets.fired).toBe(3);
  });
});

describe("a hostile bullet", () => {
  const facing = (body) =>
    begin(
      scenarioOf(
        { boss: { entrance: 1, phases: [{ title: "", pattern: "p.js", ticks: 300 }] } },
        [wave(object("boss", appear(240, 160))), wave(bystander)],
        { power: 0 },
        { "p.js": pattern(body) },
      ),
    );

  test("with health is shot down, and one without is not", () => {
    const { world, run } = facing("fire({ y: 400, speed: 0, health: 5 }); fire({ y: 350, speed: 0 });");
    run(30, FIRE);
    run(60);
    expect(world.bullets.count).toBe(1);
  });

  test("that is sturdy outlives a bomb, but not its phase", () => {
    const { world, globals, run, until } = facing("fire({ speed: 0, sturdy: true }); fire({ speed: 0 });");
    run(250, BOMB);
    expect(world.bullets.count).toBe(1);
    until(() => globals.phase === -1);
    expect(world.bullets.count).toBe(0);
  });
});

test.each([0, 1])("stock ship %i deals what it did under the release's rules, within a tenth", (ship) => {
  const [before, now] = [1, 2].map((rules) => {
    const game = begin({
      ...scenarioOf({ mark: { ...MARK.mark, health: 1e6 } }, [wave(mark(240, 200))], { ship, power: 40 }),
      rules,
    });
    game.run(600, { buttons: Button.fire | Button.focus });
    const shot = 1e6 - game.enemies.health[0];
    game.run(60);
    const health = game.enemies.health[0];
    game.run(240, BOMB);
    return [shot, health - game.enemies.health[0]];
  });
  expect(Math.abs(now[0] / before[0] - 1)).toBeLessThan(0.1);
  expect(Math.abs(now[1] / before[1] - 1)).toBeLessThan(0.1);
});
