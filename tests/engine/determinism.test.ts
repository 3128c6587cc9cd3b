import fc from "fast-check";
import { expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { Header } from "../../src/engine/frame.ts";
import { defineGame } from "../../src/engine/game.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { verifyGame } from "../../src/engine/verify.ts";
import { positions, stepped } from "../support/arena.ts";
import { chaos, sandbox } from "./support.ts";

const SEEDED = { seed: 7, numRuns: 5 };
const create = (seed, options = {}, capacity = 1500) => createSimulation(chaos, { seed, capacity }, options);
const hashes = (simulation, count, every) => Array.from({ length: count }, () => stepped(simulation, every).hash());

test("a world that uses every kind of motion reproduces bit for bit", () => {
  const simulation = stepped(create(7), 300);
  const { bullets, player } = simulation.world;
  expect(Math.min(bullets.count, bullets.dropped, player.hits, player.grazes)).toBeGreaterThan(0);
  expect(simulation.hash()).toBe("84faab34799173e1");
  expect(stepped(create(8), 300).hash()).not.toBe(simulation.hash());
});

test("restoring a snapshot repeats the same hashes, in the same world or in a fresh one", () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(120), (seed, tick) => {
      const simulation = stepped(create(seed), tick);
      const snapshot = simulation.snapshot();
      const expected = hashes(simulation, 8, 10);
      for (const target of [simulation, create(seed), stepped(create(seed), 200)]) {
        target.restore(snapshot);
        expect(hashes(target, 8, 10)).toEqual(expected);
      }
    }),
    SEEDED,
  );
});

test("neither the compaction budget nor drawing changes any hash", () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(3000), (seed, compactionBudget) => {
      const drawing = create(seed, { compactionBudget, frames: 1 });
      const headless = create(seed);
      for (let tick = 0; tick < 150; tick++) {
        drawing.step(undefined, drawing.frames[0]);
        expect(drawing.hash()).toBe(stepped(headless, 1).hash());
      }
    }),
    SEEDED,
  );
});

test("a world that never compacts until its slots run out loses and reorders nothing", () => {
  const starved = create(3, { compactionBudget: 0 });
  expect(hashes(starved, 10, 100)).toEqual(hashes(create(3), 10, 100));
  expect(starved.world.bullets.fired - starved.world.bullets.dropped).toBeGreaterThan(2 * starved.frameLimits.sprites);
});

test("the capacity changes no hash while nothing is dropped", () => {
  expect(hashes(create(5, {}, 20_000), 4, 30)).toEqual(hashes(create(5, {}, 100_000), 4, 30));
});

test.each([0, 200, undefined])(
  "a frame patched during the tick equals one written afterwards (budget %s)",
  (compactionBudget) => {
    const simulation = create(11, { frames: 2, compactionBudget });
    const sprites = ({ header, looks, motion }) =>
      Array.from({ length: header[Header.sprites] }, (_, i) => i)
        .filter((i) => looks[i] & 31)
        .map((i) => `${looks[i]} ${motion.subarray(4 * i, 4 * i + 4)}`)
        .join("\n");
    for (let tick = 0; tick < 600; tick++) {
      simulation.step(undefined, simulation.frames[0]);
      if (tick % 12 !== 0 && tick % 37 !== 36) continue;
      simulation.publish(simulation.frames[1]);
      expect(sprites(simulation.frames[0])).toBe(sprites(simulation.frames[1]));
    }
    expect(sprites(simulation.frames[1])).not.toBe("");
  },
);

test("bullets keep their spawn order through compaction", () => {
  const simulation = sandbox();
  for (let i = 0; i < 3000; i++)
    simulation.world.bullets.fire({ x: i / 8, y: 10, speed: 0, life: i % 3 === 0 ? 999 : i % 50 });
  expect(positions(stepped(simulation, 90)).map(([x]) => x * 8)).toEqual(Array.from({ length: 1000 }, (_, i) => 3 * i));
});

test("a snapshot's size follows the live count, not the capacity", () => {
  const simulation = sandbox({}, { capacity: 1_000_000 });
  for (let i = 0; i < 20_000; i++) simulation.world.bullets.fire({ speed: 50 });
  const full = simulation.snapshot().bytes.length;
  expect(full).toBeLessThan(20_000 * 50);
  expect(stepped(simulation, 80).snapshot().bytes.length).toBeLessThan(full / 20);
});

test("a world of the default capacity, with three frames, takes under 96 MiB", () => {
  expect(createSimulation(chaos, {}, { frames: 3 }).memory.buffer.byteLength).toBeLessThan(96 * 2 ** 20);
});

test("verifyGame accepts an honest game, and catches state in a closure or changed by drawing", () => {
  expect(verifyGame(chaos, { seed: 7, capacity: 1500 }, { ticks: 100 })).toBe(stepped(create(7), 100).hash());
  let hidden = 0;
  const hiding = defineGame({ id: "hiding", version: 1, step: (world) => Object.assign(world, { score: ++hidden }) });
  expect(() => verifyGame(hiding, { capacity: 1 }, { ticks: 20 })).toThrow(/"hiding" played differently by tick 11/);
  const drawing = defineGame({ id: "drawing", version: 1, step() {}, draw: (world) => world.random() });
  expect(() => verifyGame(drawing, { capacity: 1 }, { ticks: 20 })).toThrow(/played differently/);
});

const LOOKS = {
  click: ({ inspector }, n) => inspector.bullet(inspector.bulletAt(n % 480, n % 640, 200)?.handle ?? 0),
  hazards: ({ inspector }) => inspector.hazards(),
  bullets: ({ inspector }) => inspector.forEachBullet(() => {}),
  tools: ({ inspector }) => [inspector.threads(), inspector.profile(), inspector.cellSize, inspector.lastHitFrom],
  hash: (simulation) => simulation.hash(),
  snapshot: (simulation) => [simulation.snapshot(), simulation.checkpoint()],
  publish: (simulation) => simulation.publish(simulation.frames[0]),
  frame: ({ frames }) => frames[0].motion,
  read: ({ world }, n) => world.bullets.get(world.tables.tracked.handle[n % 64], "parent"),
};

test("no read-only call, at any tick, changes any later hash or handle", () => {
  const looks = fc.array(fc.array(fc.tuple(fc.constantFrom(...Object.keys(LOOKS)), fc.nat())), {
    minLength: 90,
    maxLength: 90,
  });
  fc.assert(
    fc.property(fc.integer(), looks, (seed, plan) => {
      const [watched, alone] = [create(seed, { frames: 1 }), create(seed)];
      for (const calls of plan) {
        for (const [name, n] of calls) LOOKS[name](watched, n);
        expect(stepped(watched, 1).hash()).toBe(stepped(alone, 1).hash());
      }
    }),
    SEEDED,
  );
});

test("a clicked bullet's handle names it before the click too, through compaction, and can be written to", () => {
  const simulation = sandbox();
  const { bullets } = simulation.world;
  for (let i = 0; i < 400; i++) bullets.fire({ x: i, y: 10, life: i === 300 ? 99 : 5 });
  const early = stepped(simulation, 2).snapshot();
  const { handle } = stepped(simulation, 40).inspector.bulletAt(300, 51, 1);
  simulation.restore(early);
  expect(simulation.inspector.bullet(handle)).toMatchObject({ handle, x: 300, y: 11 });
  bullets.vanish(handle);
  expect([bullets.count, bullets.isAlive(handle)]).toEqual([399, false]);
});

/** Each goes wrong part of the way through a shot, a tween or a query, if the player has moved. */
const FAULTS = [
  "ring(40, { scale: 3, speed: S[bad] })",
  "fan(9, 40, { life: 3, alpha: 0.5, tag: 'a', delay: 2, speed: S[bad] })",
  "ring(40, { turn: 2, trail: 4, accel: 1 / (1 - bad) })",
  "tween(fire({ length: 50 }), { x: 9, speed: 1 / (1 - bad) }, 5)",
  "for (const b of bullets({ tag: 'a', near: self, within: 300 })) { b.vanish(); b.x = S[bad]; }",
  "ring(3, { script: function* () { yield 1; } }); while (bad) fire({ speed: 9 }).vanish()",
];

test.each(FAULTS)("a fault and a restore change nothing: %s", (statement) => {
  const source = `import { bullets, fan, fire, player, ring, self, tween } from "hailstorm/pattern";
    const S = [2];
    export default function* () {
      for (;;) {
        for (let i = 0; i < 5; i++) fire({ tag: "a" });
        const bad = player.x === 240 ? 0 : 1;
        ${statement};
        yield;
      }
    }`;
  const world = () =>
    createSimulation(arena, { entry: "a.js", files: { "a.js": source }, capacity: 4096 }, { frames: 1 });
  const expected = hashes(world(), 20, 1);
  fc.assert(
    fc.property(fc.nat(12), (tick) => {
      const simulation = stepped(world(), tick);
      const snapshot = simulation.snapshot();
      expect(() => simulation.step({ moveX: 127, moveY: 0, buttons: 0 }, simulation.frames[0])).toThrow(/^a\.js:7:/);
      simulation.restore(snapshot);
      expect(hashes(simulation, 20 - tick, 1)).toEqual(expected.slice(tick));
    }),
    { ...SEEDED, numRuns: 2 },
  );
});
