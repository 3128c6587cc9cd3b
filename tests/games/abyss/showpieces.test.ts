/** At full density these levels are too costly for a test: `npm run replays:showpieces -- --verify` plays those. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { shield, shippedRun } from "../../../scripts/abyss/pilot.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { densityWithin, LOADS } from "../../../src/games/abyss/page/density.ts";
import { abyss } from "../../../src/games/abyss/rules/abyss.ts";
import { decodeReplay } from "../../../src/runtime/replay/codec.ts";
import { unpackInput } from "../../../src/runtime/replay/replay.ts";
import { positions } from "../../support/arena.ts";

const SLOW = { timeout: 120_000 };

describe.each([
  ["shoal", 250_000, 2400],
  ["whiteout", 1_000_000, 1200],
])("%s", (name, bullets, ticks) => {
  test("has a replay at full density, whose moves also win unhit at a sixteenth of the bullets", SLOW, () => {
    const replay = decodeReplay(readFileSync(`assets/replays/${name}.replay`));
    expect(replay.scenario).toMatchObject(shippedRun(name, { difficulty: 1 }));
    expect(replay.scenario.options.density).toBeUndefined();
    const simulation = createSimulation(abyss, shippedRun(name, { difficulty: 1, density: 1 / 16 }));
    const { world } = simulation;
    let crowdedTicks = 0;
    for (const input of replay.inputs) {
      simulation.step(unpackInput(input, {}));
      if (16 * world.bullets.count > bullets) crowdedTicks++;
    }
    expect([world.outcome, world.player.hits, world.bullets.dropped]).toEqual(["won", 0, 0]);
    expect(crowdedTicks).toBeGreaterThan(ticks);
    expect([simulation.interpreted, simulation.inspector.unbatched()]).toEqual([[], []]);
  });
});

test.each([
  ["deluge", 200],
  ["shoal", 600],
  ["whiteout", 700],
])("a lower density of %s leaves bullets out, and moves none", SLOW, (name, ticks) => {
  const [few, many] = [1 / 16, 1 / 4].map((density) => {
    const simulation = createSimulation(abyss, shippedRun(name, { density }));
    while (simulation.world.tick < ticks) {
      shield(simulation.world);
      simulation.step({ moveX: 0, moveY: -30, buttons: 0 });
    }
    return positions(simulation).map(String);
  });
  const all = new Set(many);
  expect(few.filter((place) => !all.has(place))).toEqual([]);
  expect(many.length / few.length).toBeCloseTo(4, 0);
});

test("the suggested density is the most that fits in a frame, by the slower of simulating and drawing", () => {
  const suggested = (level, simulationNs, drawingNs) =>
    densityWithin(LOADS[level], { simulationMs: simulationNs / 1e6, drawingMs: drawingNs / 1e6 });
  expect([suggested("whiteout", 4, 2), suggested("whiteout", 4, 30), suggested("whiteout", 4, 900)]).toEqual([
    1,
    1 / 4,
    1 / 16,
  ]);
  expect([suggested("deluge", 20, 20), suggested("shoal", 20, 20)]).toEqual([1, 1 / 4]);
});
