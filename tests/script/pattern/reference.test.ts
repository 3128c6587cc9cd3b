import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { arena } from "../../../src/arena/arena.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { hasShared, shared } from "../../support/shared.ts";
import { filesIn, positions, ROOT, scenarioOf } from "./support/run.ts";

function referenceTrace(path, settings) {
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const output = execFileSync(process.execPath, [shared("patterns/reference.mjs"), path, ...flags], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function trace(path, { ticks, every, ...settings }) {
  const simulation = createSimulation(arena, scenarioOf(path, { ...settings, capacity: 32_768 }));
  const samples = [];
  for (let tick = 1; tick <= ticks; tick++) {
    simulation.step();
    if (tick % every === 0)
      samples.push({ tick, fired: simulation.world.bullets.fired, bullets: positions(simulation) });
  }
  return samples;
}

const named = (paths) => paths.map((path) => [basename(path), path]);

describe.skipIf(!hasShared)("against reference.mjs", () => {
  test.each(named(hasShared ? ["patterns/examples", "inputs/edges"].flatMap((folder) => filesIn(shared(folder))) : []))(
    "the example %s",
    async (_, path) => {
      const { compare } = await import(shared("bulletml/check.mjs"));
      for (const luck of [
        { rank: 0.5, rand: 0.37 },
        { rank: 1, rand: 0.81 },
      ]) {
        const settings = { ticks: 360, every: 30, ...luck };
        const expected = referenceTrace(path, settings);
        expect(expected.at(-1).fired).toBeGreaterThan(0);
        expect(compare(expected, trace(path, settings))).toBeNull();
      }
    },
  );

  const natural = [join(ROOT, "tests/fixtures/natural"), ...(hasShared ? [shared("inputs/natural")] : [])];
  const paths = natural.flatMap((folder) => filesIn(folder, /\.[jt]s$/));
  test.each([...new Map(named(paths))])("%s, in ordinary JavaScript", async (_, path) => {
    const { compare } = await import(shared("bulletml/check.mjs"));
    const settings = { ticks: 180, every: 30 };
    const expected = referenceTrace(path, settings);
    expect(expected.at(-1).fired).toBeGreaterThan(0);
    expect(compare(expected, trace(path, settings))).toBeNull();
  });

  // Stricter than `compare`: every bullet, in order, after every tick, with the seeded stream.
  test.each(named(filesIn(join(ROOT, "tests/fixtures/patterns"))))("the corner cases in %s", (_, path) => {
    const settings = { ticks: 150, every: 1, rank: 0.5, seed: 9 };
    const actual = trace(path, settings);
    for (const { tick, fired, bullets } of referenceTrace(path, settings)) {
      const got = actual[tick - 1];
      const stray = bullets.findIndex(
        ([x, y], i) => !(Math.hypot(x - got.bullets[i]?.[0], y - got.bullets[i]?.[1]) < 0.1),
      );
      expect([got.fired, got.bullets.length, got.bullets[stray]], `tick ${tick}, bullet ${stray}`).toEqual([
        fired,
        bullets.length,
        bullets[stray],
      ]);
    }
    expect(actual.at(-1).fired).toBeGreaterThan(10);
  });
});
