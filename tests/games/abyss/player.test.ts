import { describe, expect, test } from "vitest";
import { Button } from "../../../src/engine/game.ts";
import { DIFFICULTIES } from "../../../src/games/abyss/rules/protocol.ts";
import { appear, BOMB, bystander, FIRE, object, pattern, play, wave } from "../../support/abyss.ts";

const alone = (choices) => play({}, [wave(bystander)], choices);
const shooting = (file, choices, files) =>
  play(
    { gun: { pattern: file, health: 1e9 } },
    [wave(object("gun", appear(60, 100), { do: "shoot" }))],
    choices,
    files,
  );

describe("movement", () => {
  test("is 300 px a second, 150 when focused, and stops at once", () => {
    const { player, run } = alone();
    run(60, { moveY: -127 });
    expect(player.y).toBeCloseTo(560 - 300, 2);
    run(60, { moveX: 127, buttons: Button.focus });
    run(5);
    expect(player.x).toBeCloseTo(240 + 150, 2);
  });

  test("follows a half-pushed axis, is no faster on a diagonal, and stays in the field", () => {
    const { player, run } = alone();
    run(10, { moveX: 127, moveY: -127 });
    expect(Math.hypot(player.x - 240, player.y - 560)).toBeCloseTo(50, 2);
    const { x } = player;
    run(10, { moveX: -64 });
    expect(x - player.x).toBeCloseTo((50 * 64) / 127, 2);
    run(200, { moveX: 127 });
    expect(player.x).toBeLessThanOrEqual(480);
  });
});

describe("being hit", () => {
  const passing = (x) => {
    const game = shooting("p.js", {}, { "p.js": pattern(`fire({ x: ${x}, y: 500, speed: 2 });`) });
    game.run(90);
    return { hits: game.player.hits, grazes: game.player.grazes, score: game.world.score };
  };

  test("the hit radius is 2.5, the graze radius 24, and a bullet grazes once", () => {
    expect(passing(240 + 4 + 2.4).hits).toBe(1);
    expect(passing(240 + 4 + 2.6)).toEqual({ hits: 0, grazes: 1, score: 50 });
    expect(passing(240 + 4 + 23.9).grazes).toBe(1);
    expect(passing(240 + 4 + 24.1).grazes).toBe(0);
  });

  test.each(DIFFICULTIES.map(({ name }, difficulty) => [name, difficulty, difficulty === 0 ? 75 : 0]))(
    "on %s a bullet deals 100, divided by endurance",
    (_, difficulty, left) => {
      const { globals, until } = shooting("sting.js", { difficulty });
      until(() => globals.health < 100);
      expect(globals.health).toBe(left);
    },
  );

  test("on Easy a life lasts four hits", () => {
    const { globals, player, until } = shooting("sting.js", { difficulty: 0 });
    const healths = new Set();
    until(() => healths.add(globals.health) && globals.lives === 2);
    expect([...healths]).toEqual([100, 75, 50, 25, 0]);
    expect(player.hits).toBeGreaterThanOrEqual(4);
  });

  test("a new life has 240 safe ticks, full health, its bombs and less power", () => {
    const { globals, until } = shooting("sting.js", { bombs: 2, power: 25 });
    globals.bombs = 0;
    until(() => globals.lives === 2);
    expect([globals.health, globals.bombs, globals.power]).toEqual([100, 2, 15]);
    expect(until(() => globals.health === 0)).toBe(241);
  });

  test("losing the last life loses the run", () => {
    const { world, globals, run } = shooting("sting.js", { lives: 2 });
    run(500);
    expect([world.outcome, globals.lives]).toEqual(["lost", 0]);
  });

  test("touching an enemy deals its damage, however fast it passes, and hurts it too", () => {
    const rush = { do: "move", to: [470, 560], ticks: 3 };
    const { globals, enemies, run } = play({ ram: { damage: 30, radius: 4, health: 50 } }, [
      wave(object("ram", appear(0, 560), rush)),
    ]);
    run(4);
    expect([globals.health, enemies.health[0]]).toEqual([70, 30]);
  });
});

describe("a bomb", () => {
  test("clears bullets, hurts enemies, shields, and costs one for each press", () => {
    const { world, globals, enemies, run } = shooting("ring.js");
    run(5);
    expect(world.bullets.count).toBe(20);
    run(200, BOMB);
    expect([world.bullets.count, globals.bombs, 1e9 - enemies.health[0] > 200]).toEqual([0, 2, true]);

    const stung = shooting("sting.js");
    stung.run(1, BOMB);
    expect(stung.until(() => stung.globals.health === 0)).toBe(180);
  });

  test.each([
    [1, 3],
    [12, 3],
    [13, 2],
  ])("pressed %i ticks after a fatal hit leaves %i lives", (late, lives) => {
    const { globals, run, until } = shooting("sting.js");
    until(() => globals.health === 0);
    run(late - 1);
    run(30, BOMB);
    expect([globals.lives, globals.health]).toEqual([lives, 100]);
  });

  test("does nothing when none is left", () => {
    const { world, globals, run } = shooting("ring.js", { bombs: 0 });
    run(90, BOMB);
    expect([world.bullets.count, globals.bombs]).toEqual([20, 0]);
  });
});

describe("shots", () => {
  test.each([0, 1])("each tier of power adds shots to ship %i", (ship) => {
    const fired = [0, 9, 10, 20, 30, 40].map((power) => {
      const { world, run } = alone({ ship, power });
      run(1, FIRE);
      return world.bullets.fired;
    });
    expect(fired).toEqual(ship === 0 ? [3, 3, 4, 5, 6, 7] : [4, 4, 5, 7, 8, 9]);
  });

  test("the gun has a fire period", () => {
    const { world, run } = alone({ power: 0 });
    run(40, FIRE);
    expect(world.bullets.fired).toBe(10 * 3);
  });

  const damageAt = (x, ship, buttons = Button.fire) => {
    const { enemies, run } = play({ mark: { health: 1e6, radius: 12 } }, [wave(object("mark", appear(x, 200)))], {
      ship,
      power: 0,
    });
    run(120, { buttons });
    return 1e6 - enemies.health[0];
  };

  test("the Manta's are wide until it focuses, and the Marlin's home", () => {
    expect(damageAt(240 + 48, 0)).toBeGreaterThan(0);
    expect(damageAt(240 + 48, 0, Button.fire | Button.focus)).toBeLessThan(damageAt(240 + 48, 0) / 4);
    expect(damageAt(450, 0)).toBe(0);
    expect(damageAt(450, 1)).toBeGreaterThan(0);
  });

  test("an enemy loses damage divided by its endurance, and a shot hits only once", () => {
    const types = { shell: { health: 100, endurance: 4, radius: 40 } };
    const { enemies, run } = play(types, [wave(object("shell", appear(240, 460)), object("shell", appear(240, 450)))], {
      power: 0,
    });
    run(1, FIRE);
    run(30);
    expect([enemies.health[0], enemies.health[1]]).toEqual([100 - (3 * 2) / 4, 100]);
  });
});

describe("drops", () => {
  /** Kills an enemy that is straight above the player. */
  function dropping(drops, choices) {
    const objects = [object("pot", appear(240, 300)), bystander];
    const game = play({ pot: { health: 1, score: 700, drops } }, [wave(...objects)], { power: 0, ...choices });
    game.until(() => game.drops.count > 0, FIRE);
    return game;
  }
  const gather = (game) => {
    game.player.place(30, 100);
    game.until(() => game.drops.count === 0);
  };

  test("all fly to a player in the top quarter, and each kind does its work", () => {
    const game = dropping({ points: 2, power: 3, health: 1, bombs: 1 });
    game.globals.health = 50;
    gather(game);
    const { power, health, bombs } = game.globals;
    expect([game.world.score, power, health, bombs]).toEqual([700 + 2 * 500, 3, 75, 4]);
  });

  test("health that is not needed adds up to a life, and power past the most is points", () => {
    const game = dropping({ health: 5, power: 1 }, { power: 40 });
    gather(game);
    const { lives, spareHealth, power } = game.globals;
    expect([lives, spareHealth, power, game.world.score]).toEqual([4, 25, 40, 1200]);
  });

  test.each([
    [45, 1],
    [90, 0],
  ])("one that falls %i px from the player gives %i power", (aside, power) => {
    const game = dropping({ power: 1 });
    game.run(80);
    game.player.place(game.drops.x[0] + aside, 560);
    game.until(() => game.drops.count === 0);
    expect(game.globals.power).toBe(power);
  });
});
