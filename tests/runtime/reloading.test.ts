import { expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { Rig } from "./rig.ts";

const SOURCE = `import { random, rank, ring, self, tween } from "hailstorm/pattern";
export default function* () {
  if (rank === 1) ring(0 / 0, {});
  for (;;) {
    ring(3 + 20 * rank, { angle: random(0, 360), trail: 4, script: function* () { yield tween(self, { speed: 3 }, 9); } });
    yield 4;
  }
}`;
const scenarioAt = (rank) => ({ entry: "a.js", files: { "a.js": SOURCE }, rank, capacity: 1024 });

test("a worker that loads again and again takes three memories, and each run is as in a new one", async () => {
  const rig = new Rig("shared", [arena]);
  await rig.call("setPaused", true);
  const { Memory } = WebAssembly;
  const made = [];
  WebAssembly.Memory = new Proxy(Memory, { construct: (_, [limits]) => made[made.push(new Memory(limits)) - 1] });
  try {
    await rig.load({ scenario: scenarioAt(0.9) }, { mode: "edit" });
    await rig.call("seek", 30);
    for (const rank of [0.8, 0.7, 0.6, 1, 0.5, 1, 1, 0.4, 0.3, 0.1]) {
      const fault = await rig.load({ scenario: scenarioAt(rank) }, { mode: "edit", keepInputs: true });
      expect(fault?.kind).toBe(rank === 1 ? "source" : undefined);
    }
  } finally {
    WebAssembly.Memory = Memory;
  }
  expect(made).toHaveLength(3);

  const fresh = createSimulation(arena, scenarioAt(0.1));
  for (let tick = 0; tick < 30; tick++) fresh.step();
  expect(fresh.world.bullets.count).toBe(8 * 5);
  expect(rig.tick).toBe(30);
  expect(await rig.hash()).toBe(fresh.hash());
});
