import fc from "fast-check";
import { expect, test } from "vitest";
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
