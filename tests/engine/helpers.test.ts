import { once } from "node:events";
import { expect, test } from "vitest";
import { Header } from "../../src/engine/frame.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { chaos } from "./support.ts";

/** Chaos, under enough bullets of several kinds for helpers to start. */
const crowded = {
  ...chaos,
  step(world, input) {
    for (let i = 0; i < (world.tick === 0 ? 70_000 : 300); i++) {
      const kind = [{}, { turn: 0.4 }, { trail: 3 }, { edge: "bounce", life: 90 }][i % 97 < 4 ? i % 97 : 0];
      world.bullets.fire({ x: i % 480, y: (i * 7) % 640, angle: i, speed: 0.3, ...kind });
    }
    chaos.step(world, input);
  },
};
const create = (threads) => createSimulation(crowded, { capacity: 150_000 }, { threads, frames: 1 });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Steps them all until the first has had help with this many chunks. */
async function untilHelped(simulations, chunks) {
  while (simulations[0].core.crew.helped < chunks) {
    for (const simulation of simulations) simulation.step(undefined, simulation.frames[0]);
    await pause(1);
  }
}

test("helpers change neither the hash, the handles nor the frame", async () => {
  const [helped, alone] = [create(3), create(1)];
  await untilHelped([helped, alone], 200);
  expect(alone.world.player.hits).toBeGreaterThan(10);
  expect([helped.hash(), helped.world.player.touchedBy]).toEqual([alone.hash(), alone.world.player.touchedBy]);
  const picture = ({ frames: [frame] }) => frame.looks.slice(0, frame.header[Header.sprites]).join();
  expect(picture(helped)).toBe(picture(alone));
  expect(alone.core.crew.helped).toBe(0);
});

test("a helper that dies is a fault, after which a restored run goes on alone", async () => {
  const [helped, alone] = [create(2), create(1)];
  await untilHelped([helped, alone], 1);
  const snapshot = helped.snapshot();
  await helped.core.crew.threads[0].terminate();
  expect(() => helped.step()).toThrow(/helper thread stopped/);
  helped.restore(snapshot);
  for (const simulation of [helped, alone]) simulation.step();
  expect(helped.hash()).toBe(alone.hash());
});

test("dismissed helpers end, and that is no fault", async () => {
  const helped = create(2);
  await untilHelped([helped], 1);
  const ended = once(helped.core.crew.threads[0], "exit");
  helped.dismissHelpers();
  await ended;
  helped.step();
  expect(helped.core.crew.threads).toEqual([]);
});

test("a small world starts no helper, and a wrong number of threads is refused", () => {
  const small = createSimulation(chaos, { capacity: 1500 }, { threads: 4 });
  for (let tick = 0; tick < 40; tick++) small.step();
  expect(small.core.crew.threads).toEqual([]);
  for (const threads of [0, 1.5, 17]) expect(() => createSimulation(chaos, {}, { threads })).toThrow(/from 1, for no/);
});
