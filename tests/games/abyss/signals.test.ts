import { describe, expect, test } from "vitest";
import { Button } from "../../../src/engine/game.ts";
import { verifyGame } from "../../../src/engine/verify.ts";
import { abyss } from "../../../src/games/abyss/rules/abyss.ts";
import { Order, PhaseEnd } from "../../../src/games/abyss/rules/protocol.ts";
import { MAX_SPAWNED } from "../../../src/games/abyss/rules/signals.ts";
import { appear, BOMB, begin, bystander, FIRE, object, pattern, play, scenarioOf, wave } from "../../support/abyss.ts";

const SHOOT = { do: "shoot" };
const script = (body) => ({ "p.js": pattern(body) });
const bossOf = (phases, more) => ({
  entrance: 1,
  phases: phases.map((each) => ({ title: "", pattern: "p.js", ticks: 600, ...each })),
  ...more,
});
const bossWave = wave(object("boss", appear(240, 160)));
const showing = (name) => script(`for (;;) { self.speed = 0; self.scale = 1 + param("${name}", 7); yield; }`);
const shown = ({ world, enemies }) => world.bullets.get(enemies.emitter[0], "scale") - 1;

describe("param", () => {
  test.each([
    [undefined, undefined, 7],
    [{ n: 2 }, undefined, 2],
    [{ n: 2 }, { n: 3 }, 3],
    [{ n: 2 }, { other: 3 }, 2],
  ])("with %j on the enemy and %j on the action or phase is %i", (ofEnemy, params, value) => {
    const enemy = play(
      { gun: { pattern: "p.js", params: ofEnemy } },
      [wave(object("gun", appear(9, 9), { ...SHOOT, params }))],
      {},
      showing("n"),
    );
    const boss = play({ boss: bossOf([{ params }], { params: ofEnemy }) }, [bossWave], {}, showing("n"));
    for (const game of [enemy, boss]) game.run(3);
    expect([shown(enemy), shown(boss)]).toEqual([value, value]);
  });

  test.each([
    ["an enemy", { boss: { pattern: "p.js", health: 200 } }, wave(object("boss", appear(240, 160), SHOOT))],
    ["a boss", { boss: bossOf([{ health: 200 }]) }, bossWave],
  ])("health falls from 1 as %s is hurt", (_, types, first) => {
    const game = play(types, [first], {}, showing("health"));
    game.run(3);
    expect(shown(game)).toBe(1);
    game.until(() => game.enemies.health[0] < 120, FIRE);
    game.run(60);
    expect(shown(game)).toBeCloseTo(game.enemies.health[0] / 200, 5);
  });

  test.each([
    [
      "an enemy leaves",
      { boss: { pattern: "p.js" } },
      wave(object("boss", appear(9, 9), SHOOT, { at: 600, do: "leave" })),
    ],
    ["a phase ends", { boss: bossOf([{}]) }, bossWave],
  ])("timeLeft falls from 1 until %s", (_, types, first) => {
    const game = play(types, [first], {}, showing("timeLeft"));
    game.run(450);
    expect(shown(game)).toBeCloseTo(0.25, 2);
  });

  test("that the game sets cannot be given", () => {
    expect(() => play({ gun: { params: { health: 1 } } }, [wave(bystander)])).toThrow('the game itself sets "health"');
  });
});

describe("a signal", () => {
  const signalling = (body, on, more = {}) =>
    scenarioOf(
      { gun: { pattern: "p.js", health: 1, score: 0, on }, ...more },
      [wave(object("gun", appear(240, 300), SHOOT), bystander)],
      {},
      script(body),
    );
  const EGG = `fire({ x: 100, y: 50, speed: 0, script: function* () { yield 60; signal("hatch", 250); self.vanish(); } });`;

  test("spawns an enemy at the signalling bullet, even after its own enemy died", () => {
    const on = { hatch: { do: "spawn", enemy: "fry", velocity: [0, 2] } };
    const { world, enemies, run, until } = begin(signalling(EGG, on, { fry: { pattern: "one.js", health: 9 } }));
    run(1, FIRE);
    run(40);
    expect(enemies.count).toBe(1);
    until(() => enemies.count === 2);
    expect([enemies.x[1], enemies.y[1], enemies.health[1]]).toEqual([100, 50, 9]);
    run(30);
    expect([enemies.y[1], world.bullets.count]).toEqual([110, 1]);
    until(() => enemies.count === 1);
  });

  test("spawns an enemy that leaves after its ticks", () => {
    const { enemies, run, until } = begin(
      signalling(EGG, { hatch: { do: "spawn", enemy: "rock", ticks: 50, angle: 180 } }),
    );
    run(100);
    expect(enemies.x[2]).toBe(100);
    run(40);
    expect(enemies.x[2]).toBeLessThan(100);
    until(() => enemies.count === 2);
  });

  test("spawns nothing that would hold up the wave from out of reach", () => {
    const { enemies, run } = begin(
      signalling(EGG.replace("x: 100", "x: -10"), { hatch: { do: "spawn", enemy: "rock" } }),
    );
    run(70);
    expect(enemies.count).toBe(2);
  });

  test.each([
    [{ do: "score" }, ({ world }) => world.score, 250],
    [{ do: "score", points: 9 }, ({ world }) => world.score, 9],
    [{ do: "drop", drops: { power: 2, bombs: 1 } }, ({ drops }) => [drops.count, Math.round(drops.x[0] / 20)], [3, 5]],
    [{ do: "shake", px: 20 }, ({ globals }) => globals.tremor > 10, true],
  ])("does %j", (reaction, look, expected) => {
    const game = begin(signalling(EGG, { hatch: reaction, other: { do: "score", points: 1 } }));
    game.run(63);
    expect(look(game)).toEqual(expected);
  });

  test("cannot spawn past the limit, nor crowd out the wave's own enemies", () => {
    const types = { gun: { pattern: "p.js", damage: 0, on: { more: { do: "spawn", enemy: "gun" } } } };
    const objects = [object("gun", appear(9, 9), SHOOT), object("rock", appear(77, 9, 30))];
    const { enemies, run } = play(types, [wave(...objects)], {}, script(`for (;;) { signal("more"); yield; }`));
    run(40);
    expect([enemies.count, enemies.x[enemies.count - 1]]).toEqual([MAX_SPAWNED + 2, 77]);
  });

  test("ends a phase as beaten, with its spawn; a phase's reaction comes before its boss's", () => {
    const on = { go: { do: "score", points: 5 }, help: { do: "spawn", enemy: "rock" } };
    const boss = bossOf([{ bonus: 1000, on: { go: { do: "endPhase" } } }, { bonus: 0 }], { on });
    const { world, globals, enemies, run, until } = play(
      { boss },
      [bossWave],
      {},
      script(`signal("help"); yield 20; signal("go");`),
    );
    run(10);
    expect(enemies.count).toBe(2);
    expect(until(() => globals.phase === 1)).toBeLessThan(15);
    expect([world.score, globals.lastPhaseEnd, enemies.count]).toEqual([1000, PhaseEnd.beaten, 1]);
    run(200);
    expect([world.score, globals.phase]).toEqual([1005, 1]);
  });

  test("keeps no state outside the world", () => {
    const scenario = signalling(
      `for (;;) { ${EGG} yield 9; }`,
      { hatch: { do: "spawn", enemy: "fry", velocity: [1, 1] } },
      { fry: { pattern: "ring.js" } },
    );
    expect(verifyGame(abyss, scenario, { ticks: 200, restoreAt: 90 })).toMatch(/^[0-9a-f]{16}$/);
  });

  test.each([
    [{ do: "spawn", enemy: "rokc" }, 'there is no enemy "rokc". Did you mean "rock"?'],
    [{ do: "spawn", enemy: "boss" }, '"boss" is a boss, which cannot be spawned'],
    [{ do: "endphase" }, 'Did you mean "endPhase"?'],
    [{ do: "score", pionts: 1 }, 'Did you mean "points"?'],
  ])("that does %j is refused", (reaction, message) => {
    expect(() => begin(signalling("", { go: reaction }, { boss: bossOf([{}]) }))).toThrow(message);
  });
});

describe("dialogue", () => {
  const talk = { ...wave(bystander), dialogue: [{ text: "One" }, { text: "Two" }, { text: "Three" }] };
  const order = (game, kind) => game.simulation.command([kind, 0, 0, 0]);

  test("holds its wave until its last line is gone", () => {
    const game = play({}, [talk], { dialogue: 1 });
    for (const line of [0, 1, 2]) {
      game.run(100);
      expect([game.globals.line, game.enemies.count]).toEqual([line, 0]);
      order(game, Order.nextLine);
    }
    game.run(1);
    expect([game.globals.line, game.enemies.count]).toEqual([-1, 1]);
  });

  test("opens on a cleared field, and the key that skips it does not bomb", () => {
    const first = wave(object("gun", appear(240, 100), SHOOT, { at: 5, do: "leave" }));
    const game = play({ gun: { pattern: "ring.js" } }, [first, talk], { dialogue: 1 });
    game.until(() => game.globals.line === 0);
    expect(game.world.bullets.count).toBe(0);
    order(game, Order.skipDialogue);
    game.run(60, BOMB);
    expect([game.globals.line, game.enemies.count, game.globals.bombs]).toEqual([-1, 1, 3]);
  });

  test("is left out of a run that has nobody to read it", () => {
    const { enemies, run } = play({}, [talk]);
    run(1);
    expect(enemies.count).toBe(1);
  });
});

describe("a phase played alone", () => {
  test.each([
    [{ health: 30 }, FIRE, PhaseEnd.beaten],
    [{ health: 30 }, {}, PhaseEnd.timedOut],
    [{}, {}, PhaseEnd.outlasted],
  ])("ends the run with its result (%j)", (phase, input, end) => {
    const { world, globals, run } = play(
      { boss: bossOf([{}, phase, {}]) },
      [bossWave],
      { phase: 1, alone: 1 },
      script("yield;"),
    );
    run(700, input);
    expect([world.outcome, globals.phase, globals.phasesFought, globals.lastPhaseEnd]).toEqual(["won", 1, 1, end]);
  });
});

test("the tally adds up to the score", () => {
  const boss = bossOf([{ health: 300 }], { score: 900, drops: { points: 3 } });
  const { world, globals, run } = play(
    { boss },
    [bossWave],
    {},
    script("fire({ x: 260, y: 500, speed: 2 }); ring(9, { speed: 0 });"),
  );
  run(2000, { buttons: Button.fire | Button.focus });
  const lines = Object.keys(globals)
    .filter((name) => name.startsWith("pointsFrom"))
    .map((name) => globals[name]);
  expect(world.outcome).toBe("won");
  expect(Math.min(...lines)).toBeGreaterThan(0);
  expect(lines.reduce((a, b) => a + b)).toBe(world.score);
});
