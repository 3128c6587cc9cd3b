import fc from "fast-check";
import { expect, test } from "vitest";
import { slowestPart } from "../../src/app/bench/report.ts";
import { bracket, LEAST_COUNT, nextCount } from "../../src/app/bench/search.ts";
import { storm, stormScenario } from "../../src/bench/storm.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { verifyGame } from "../../src/engine/verify.ts";

function searchUpTo(limit, most) {
  const trials = [];
  for (let bullets = nextCount(trials, most); bullets && trials.length < 50; bullets = nextCount(trials, most)) {
    trials.push({ bullets, held: bullets <= limit });
  }
  return trials;
}

test("the search finds a machine's limit to within 12%, in few trials", () => {
  const count = fc.integer({ min: LEAST_COUNT, max: 2_097_152 });
  const closesIn = fc.property(fc.oneof(count, fc.integer({ min: LEAST_COUNT, max: 5000 })), count, (limit, most) => {
    const trials = searchUpTo(limit, most);
    const found = bracket(trials).best.bullets;
    expect(found).toBeLessThanOrEqual(Math.min(limit, most));
    expect(1.12 * found).toBeGreaterThanOrEqual(Math.min(limit, most));
    expect(trials.length).toBeLessThanOrEqual(15);
  });
  fc.assert(closesIn, { seed: 1 });
});

test("it gives up when even the least count fails", () => {
  expect(searchUpTo(0, 1e6).map(({ bullets }) => bullets)).toEqual([LEAST_COUNT]);
});

test("the simulation limits only when it outlasts uploading and drawing together", () => {
  expect(slowestPart({ simulation: 18, upload: 5, drawing: 9 })).toBe("simulation");
  expect(slowestPart({ simulation: 12, upload: 10, drawing: 8 })).toBe("upload");
  expect(slowestPart({ simulation: 12, upload: 8, drawing: 10 })).toBe("drawing");
});

test("the storm keeps exactly its count, while bullets die and are born", () => {
  const scenario = stormScenario({ bullets: 3000, scale: 1 });
  const simulation = createSimulation(storm, scenario);
  for (let tick = 0; tick < 200; tick++) {
    simulation.step();
    expect(simulation.world.bullets.count).toBe(3000);
  }
  expect(simulation.world.bullets.fired).toBeGreaterThan(4500);
  expect(simulation.world.bullets.dropped).toBe(0);
  verifyGame(storm, scenario, { ticks: 60 });
});
