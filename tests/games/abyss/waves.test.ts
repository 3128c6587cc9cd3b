import { describe, expect, test } from "vitest";
import { Header } from "../../../src/engine/frame.ts";
import { AbyssEvent, Banner, readHud } from "../../../src/games/abyss/rules/protocol.ts";
import { frameAt } from "../../../src/games/abyss/rules/sprites.ts";
import {
  appear,
  BOMB,
  begin,
  bystander,
  FIRE,
  levelText,
  object,
  pattern,
  play,
  scenarioOf,
  wave,
} from "../../support/abyss.ts";

const move = (at, x, y, ticks, more) => ({ at, do: "move", to: [x, y], ticks, ...more });
const places = ({ x, y, count }) => Array.from({ length: count }, (_, row) => [x[row], y[row]]);

describe("the queue", () => {
  test("runs actions when due, by time, with ties in file order", () => {
    const objects = [
      object("rock", appear(30, 9, 5)),
      object("rock", appear(10, 9, 2)),
      object("rock", appear(20, 9, 2)),
    ];
    const { enemies, run } = play({}, [wave(...objects)]);
    run(2);
    expect(enemies.count).toBe(0);
    run(1);
    expect(places(enemies).map(([x]) => x)).toEqual([10, 20]);
    run(3);
    expect(places(enemies).map(([x]) => x)).toEqual([10, 20, 30]);
  });

  test("of two moves at once, the later in the file wins", () => {
    const { enemies, run } = play({}, [wave(object("rock", move(3, 50, 50, 1), appear(9, 9), move(3, 70, 70, 1)))]);
    run(5);
    expect(places(enemies)).toEqual([[70, 70]]);
  });

  test("drops a dead object's actions, so the next wave need not wait for them", () => {
    const doomed = object("fry", appear(240, 400), { at: 5000, do: "shoot" });
    const { world, globals, until } = play({ fry: { health: 1, pattern: "ring.js" } }, [wave(doomed), wave(bystander)]);
    expect(until(() => globals.wave === 1, FIRE)).toBeLessThan(30);
    expect(world.score).toBe(100);
  });

  test("a wave waits for an object yet to appear, and for the last enemy to go", () => {
    const late = object("rock", appear(100, 100, 50), { at: 200, do: "leave", angle: 180 });
    const { world, globals, enemies, run, until } = play({}, [wave(late), wave(bystander)]);
    run(230);
    expect([globals.wave, enemies.x[0] < 100]).toEqual([0, true]);
    until(() => globals.wave === 1);
    expect(world.score).toBe(0);
  });

  test("an enemy that ends up outside the field is gone, but not one that will come back", () => {
    const { globals, enemies, run } = play({}, [
      wave(object("rock", appear(-50, 100), move(40, 100, 100, 10), move(60, 600, 100, 10))),
      wave(bystander),
    ]);
    run(55);
    expect(places(enemies)).toEqual([[100, 100]]);
    run(20);
    expect(globals.wave).toBe(1);
  });

  test("copies are delayed, shifted and mirrored", () => {
    const { enemies, run } = play({}, [
      wave({ ...object("rock", appear(10, 20)), count: 2, every: 10, shift: [30, 5], mirror: true }),
    ]);
    run(10);
    expect(enemies.count).toBe(2);
    run(1);
    expect(places(enemies).join(" ")).toBe("10,20 470,20 40,25 440,25");
  });
});

describe("an enemy", () => {
  test.each([
    [{}, [150, 100]],
    [{ ease: "in" }, [125, 100]],
    [{ via: [[150, 300]] }, [150, 200]],
    [
      {
        via: [
          [100, 180],
          [200, 180],
        ],
      },
      [150, 160],
    ],
  ])("halfway through a move with %j is at %j", (more, halfway) => {
    const { enemies, run } = play({}, [wave(object("rock", appear(100, 100), move(0, 200, 100, 20, more)))]);
    run(10);
    expect(places(enemies)[0].map(Math.round)).toEqual(halfway);
  });

  test("fires from where it is, once a fire period, until it leaves", () => {
    const actions = [appear(100, 100), move(0, 200, 100, 100), { do: "shoot" }, { at: 65, do: "leave" }];
    const { simulation, run } = play({ gun: { pattern: "one.js", firePeriod: 30 } }, [
      wave(object("gun", ...actions), bystander),
    ]);
    run(150);
    const from = [];
    simulation.inspector.forEachBullet((x) => from.push(Math.round(x)));
    expect(from).toEqual([101, 131, 161]);
  });

  test("keeps its pattern's emitter with it, though the pattern moves `self`", () => {
    const files = { "p.js": pattern("tween(self, { x: 400 }, 20); yield 30; fire({ speed: 0 });") };
    const gun = object("rock", appear(100, 100), { do: "shoot", pattern: "p.js" });
    const { simulation, run } = play({}, [wave(gun)], {}, files);
    run(40);
    expect(simulation.inspector.bulletAt(100, 100, 0)).toBeDefined();
  });

  test("stops firing when it dies, and its pattern sees the difficulty as rank", () => {
    const files = { "p.js": pattern("for (;;) { ring(1 + rank * 9, { x: 20, speed: 0 }); yield 100; }") };
    const objects = [object("gun", appear(240, 400), { do: "shoot", pattern: "p.js" }), bystander];
    const { world, run } = play({ gun: { health: 1 } }, [wave(...objects)], { difficulty: 3 }, files);
    run(1, FIRE);
    run(300);
    expect(world.bullets.count).toBe(10);
  });

  test("is animated by its frame list and period", () => {
    const { world } = play({ blink: { frames: [2, 0], framePeriod: 5 } }, [wave(bystander)]);
    const [plain, { sprite }] = world.data.levels[0].types;
    const poses = [0, 4, 5, 9, 10].map((tick) => frameAt(sprite, tick) - plain.sprite.frames[0]);
    expect(poses).toEqual([2, 2, 0, 0, 2]);
  });
});

describe("a boss", () => {
  const phase = (more) => ({ title: "Phase", pattern: "ring.js", health: 60, ticks: 600, bonus: 1000, ...more });
  const fight = (phases, choices, files) =>
    play(
      { boss: { phases, entrance: 10, score: 9000 } },
      [wave(object("boss", appear(240, -50))), wave(bystander)],
      choices,
      files,
    );

  test("loses its health bar to shots, pays a bonus, and turns its bullets into points", () => {
    const { world, globals, drops, run, until } = fight([phase(), phase({ pattern: "idle.js" })]);
    run(15);
    expect([globals.phase, globals.bossHealth, world.bullets.count]).toEqual([0, 1, 20]);
    until(() => globals.bossHealth < 0.5, FIRE);
    until(() => globals.phase === 1, FIRE);
    expect([globals.banner, world.score]).toEqual([Banner.bonus, globals.bannerValue]);
    const bonus = world.score;
    expect(bonus).toBeGreaterThan(800);
    until(() => drops.count === 0);
    expect([world.score - bonus, world.bullets.count]).toEqual([20 * 10, 0]);
  });

  test("ends a phase at its time limit, and escapes unscored after the last", () => {
    const { world, globals, run, until } = fight([phase({ ticks: 100, bonus: 0, pattern: "idle.js" })]);
    run(10);
    expect(until(() => globals.phase === -1)).toBe(100);
    until(() => globals.wave === 1);
    expect(world.score).toBe(0);
  });

  test("gives its score when beaten", () => {
    const { world, globals, until } = fight([phase({ bonus: 0, pattern: "idle.js" })]);
    until(() => globals.wave === 1, FIRE);
    expect(world.score).toBe(9000);
  });

  test.each([
    ["a bomb", "idle.js", BOMB],
    ["a hit", "sting.js", {}],
  ])("pays no bonus after %s, but may in the next phase", (_, file, input) => {
    const { globals, run, until } = fight([phase({ ticks: 50, health: 1e6, pattern: file }), phase()], {
      difficulty: 0,
    });
    run(20);
    until(() => globals.phase === 1, input);
    expect([globals.banner, globals.bannerValue]).toEqual([Banner.bonusFailed, 0]);
    run(110);
    expect(globals.phaseBonus).toBeGreaterThan(900);
  });

  test("without health must be outlasted", () => {
    const { globals, run, until } = fight([phase({ health: undefined, ticks: 200 })]);
    run(10);
    expect(until(() => globals.phase === -1, FIRE)).toBe(200);
    expect(globals.bannerValue).toBe(1000);
  });

  test("goes where its pattern moves, and is an obstacle there", () => {
    const files = { "roam.js": pattern("yield tween(self, { x: 100, y: 200 }, 10);") };
    const { simulation, enemies, run } = fight([phase({ pattern: "roam.js", from: [300, 80] })], {}, files);
    run(10);
    expect(places(enemies)).toEqual([[300, 80]]);
    run(20);
    expect(Array.from(simulation.inspector.hazards().data.subarray(2, 5))).toEqual([100, 200, enemies.radius[0]]);
  });

  test("can be started at any phase", () => {
    const { globals, run } = fight([phase(), phase(), phase({ ticks: 77 })], { phase: 2 });
    run(1);
    expect([globals.phase, globals.phaseTicksLeft]).toEqual([2, 77]);
  });
});

describe("a campaign", () => {
  const quick = wave(object("fry", appear(240, 400)));
  const level = levelText({ fry: { health: 1, drops: { power: 1 } } }, [quick, quick]);
  const files = { "level.json": '{ "title": "Two", "levels": ["a.json", "a.json"] }', "a.json": level };
  const campaign = (choices) => scenarioOf({}, [], choices, files);

  test("goes from wave to wave and level to level, with a transition, and is then won", () => {
    const { world, globals, until } = begin(campaign());
    const seen = new Set();
    until(() => seen.add(`${globals.level}.${globals.wave} ${globals.banner}`) && world.outcome === "won", FIRE);
    const { level, levelClear, none } = Banner;
    const inLevel = (n) => [`${n}.0 ${level}`, `${n}.1 ${level}`, `${n}.1 ${levelClear}`, `${n}.1 ${none}`];
    expect([...seen]).toEqual([...inLevel(0), ...inLevel(1)]);
  });

  test("restarts from a checkpoint as the wave began", () => {
    const { simulation, world, globals, run, until } = begin(campaign({ lives: 5, ship: 1 }));
    until(() => globals.level === 1 && globals.wave === 1, FIRE);
    const { score } = world;
    run(10, BOMB);
    const checkpoint = simulation.checkpoint();
    expect(checkpoint).toMatchObject({ level: 1, wave: 1, score, lives: 5, bombs: 3 });
    const resumed = begin({ ...campaign({ ship: 1 }), checkpoint });
    expect(resumed.simulation.checkpoint()).toEqual(checkpoint);
    expect([resumed.world.score, resumed.globals.level, resumed.globals.lives]).toEqual([score, 1, 5]);
  });

  test.each([[{ level: 99, wave: -4, lives: 1e9, score: "lots" }], ["nonsense"], [[1]]])(
    "brings the checkpoint %j into range",
    (checkpoint) => {
      const { globals, run } = begin({ ...campaign({ difficulty: 9, ship: -1 }), checkpoint });
      run(5);
      expect([globals.difficulty, globals.ship, globals.wave]).toEqual([3, 0, 0]);
      expect(globals.lives).toBeLessThanOrEqual(8);
    },
  );

  test("tells the page its numbers and events, and shows the hitbox only on focus", () => {
    const { simulation } = begin(campaign({ lives: 4, bombs: 2 }), { frames: 1 });
    const [frame] = simulation.frames;
    const shapes = (buttons) => {
      simulation.step({ moveX: 0, moveY: 0, buttons }, frame);
      return frame.header[Header.quads];
    };
    shapes(0);
    expect(readHud(frame.globals)).toMatchObject({ lives: 4, bombs: 2, health: 100, phase: -1, banner: Banner.level });
    shapes(0);
    expect(-shapes(0) + shapes(2)).toBe(3);
    shapes(1);
    expect(simulation.events.data[0]).toBe(AbyssEvent.playerShot);
  });
});
