import { join } from "node:path";
import { expect, test } from "vitest";
import { arena } from "../../../src/arena/arena.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { verifyGame } from "../../../src/engine/verify.ts";
import { faultOf, ROOT, run, scenarioOf, script } from "../pattern/support/run.ts";

const natural = (name) => scenarioOf(join(ROOT, "tests/fixtures/natural", name), { capacity: 4096 });
const sizeOf = (simulation) => simulation.snapshot().bytes.length;

function advance(simulation, ticks) {
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  return simulation;
}

test.each(["handles-as-keys.js", "queries.js", "lifted.js", "handed-over.js", "scheduling.js", "exceptions.js"])(
  "%s goes on the same from a snapshot, in another world",
  (name) => {
    const hash = advance(createSimulation(arena, natural(name)), 120).hash();
    expect(verifyGame(arena, natural(name), { ticks: 120, restoreAt: 47 })).toBe(hash);
  },
);

test("a thousand restores leak nothing, though the memory grows after each", () => {
  const simulation = run(
    script("for (;;) { kept.push(new Uint8Array(200_000)); fire({ x: kept.length }); yield; }", "const kept = [];"),
  );
  const start = simulation.snapshot();
  const after = () => [advance(simulation, 2).hash(), sizeOf(simulation)];
  const first = after();
  expect(first[1]).toBeGreaterThan(start.bytes.length);
  for (let i = 0; i < 1000; i++) {
    simulation.restore(start);
    simulation.step();
  }
  simulation.restore(start);
  expect(after()).toEqual(first);
});

test("garbage with cycles runs in flat memory", () => {
  const simulation = advance(createSimulation(arena, natural("churn.js")), 100);
  const size = sizeOf(simulation);
  expect(sizeOf(advance(simulation, 200))).toBeLessThan(size * 1.1);
});

test("dead bullets' handles and scripts are freed", () => {
  const holder = "function* hold() { const load = new Uint8Array(20_000); for (;;) yield load.length; }";
  const simulation = run(
    script("for (;;) { ring(10, { life: 3, script: hold }); const one = fire({ life: 1 }); yield; }", holder),
    50,
  );
  const size = sizeOf(simulation);
  expect(sizeOf(advance(simulation, 1000))).toBeLessThan(size * 1.1);
});

test("tags that no bullet has any more make room for new ones", () => {
  const body = `const first = fire({ speed: 0, tag: "kept" + 1 });
    for (let n = 0; n < 70_000; n++) { fire({ tag: "tag" + n, life: 1 }); if (n % 2000 === 0) yield; }
    if (first.tag === "kept1" && [...bullets({ tag: "tag69999" })].length === 1) cancel();`;
  const { bullets } = run(script(body), 40, { capacity: 8192 }).world;
  expect([bullets.fired, bullets.count]).toEqual([70_001, 0]);
});

test("a world that the meter stopped in mid-call can be restored, and stops at the same tick again", () => {
  const simulation = run(script("const kept = []; for (;;) { kept.push(new Uint8Array(3e6)); fire(); yield; }"), 2);
  const snapshot = simulation.snapshot();
  const fault = faultOf(() => advance(simulation, 20));
  simulation.restore(snapshot);
  expect(advance(simulation, 3).world.bullets.fired).toBe(5);
  expect(faultOf(() => advance(simulation, 20))?.message).toBe(fault?.message);
  expect(fault?.tick).toBe(10);
});
