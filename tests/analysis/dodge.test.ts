import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { analyseDodge } from "../../src/analysis/dodge/dodge.ts";
import { hitsStandingAt, pattern, play, scenarioOf } from "./support.ts";

const fixture = (name) => readFileSync(join(import.meta.dirname, "../fixtures/dodge", name), "utf8");
const samples = fixture("expected.tsv")
  .trim()
  .split("\n")
  .map((row) => row.split("\t"));
const scenario = (name) => scenarioOf(name, fixture(name));
const results = new Map();
const resultOf = (name) =>
  results.get(name) ?? results.set(name, analyseDodge(scenario(name), { ticks: 360 })).get(name);

function expectSurvived(run, result, ticks) {
  expect(result.verdict).toBe("survivable");
  const { world } = play(run, result.inputs);
  expect([world.tick, world.player.hits]).toEqual([ticks, 0]);
  expect(result.path.at(-1)).toEqual([world.player.x, world.player.y]);
}

describe("the samples", () => {
  test.each(samples)("%s is %s", (name, verdict) => {
    const result = resultOf(name);
    expect(result.verdict).toBe(verdict);
    expect(hitsStandingAt(scenario(name), [240, 560], 360)).toBeGreaterThan(0);
    if (verdict === "survivable") expectSurvived(scenario(name), result, 360);
    for (const spot of result.safeSpots) expect(hitsStandingAt(scenario(name), spot, 360)).toBe(0);
  });

  test.each([
    ["gap-20.xml", 7],
    ["gap-50.xml", 22],
    ["gap-120.xml", 57],
  ])("%s leaves %d px, in its gap", (name, room) => {
    const { clearancePx, tightest, path } = resultOf(name);
    expect(clearancePx).toBeGreaterThan(room - 2);
    expect(clearancePx).toBeLessThanOrEqual(room + 0.1);
    expect(Math.abs(tightest.x - 340)).toBeLessThan(3);
    expect(path[tightest.tick]).toEqual([tightest.x, tightest.y]);
  });

  test("the proof names the tick when the ring reaches the last corner", () => {
    expect(resultOf("sealed-ring.xml").impossibleAtTick).toBeGreaterThanOrEqual(177);
    expect(resultOf("sealed-ring.xml").impossibleAtTick).toBeLessThanOrEqual(185);
  });

  test("the safe spots are a few points of the open lane", () => {
    const { safeSpots } = resultOf("safe-lane.xml");
    expect(safeSpots).toHaveLength(3);
    expect(safeSpots.filter(([x]) => x <= 66 || x >= 134)).toEqual([]);
  });
});

/** A wall that falls from above the field, open between the bullets at `left` and `right`. */
const wall = (left, right, speed, style = "ball") => `
  for (let x = ${left}; x > -10; x -= 4) fire({ x, y: -20, speed: ${speed}, style: "${style}" });
  for (let x = ${right}; x < 490; x += 4) fire({ x, y: -20, speed: ${speed}, style: "${style}" });`;

describe("verdicts", () => {
  test.each([
    ["a gap too far to reach in time", wall(412, 472, 30), "impossible"],
    ["the same gap, just in reach", wall(412, 472, 16), "survivable"],
    ["a wall of small bullets too fast to be seen at any tick", wall(240, 244, 90, "dot"), "impossible"],
    ["a gap narrower than the player", wall(235, 245, 12), "impossible"],
    ["a gap with 1 px to spare on each side", wall(292.7, 307.7, 12), "survivable"],
    ["a laser that sweeps the whole field", "laser({ x: -20, y: -10, angle: 0, warn: 0, driftY: 12 });", "impossible"],
    [
      "a laser with a way round its end",
      "laser({ x: -20, y: -10, angle: 0, length: 400, warn: 0, driftY: 12 });",
      "survivable",
    ],
  ])("%s", (_, body, verdict) => {
    const result = analyseDodge(pattern(body), { ticks: 70 });
    expect(result.verdict).toBe(verdict);
    if (verdict === "survivable") expectSurvived(pattern(body), result, 70);
  });

  test("a pattern that reads the player is never called impossible", () => {
    const result = analyseDodge(pattern(`fire({ angle: aim() }); ${wall(240, 244, 60)}`), { ticks: 15 });
    expect(result).toMatchObject({ verdict: "unknown", aimed: true, clearancePx: 0, safeSpots: [] });
  });

  test("a read that comes after the end of every player does not spoil the proof", () => {
    const result = analyseDodge(pattern(`${wall(240, 244, 60)} yield 20; fire({ angle: aim() });`), { ticks: 30 });
    expect(result.verdict).toBe("impossible");
  });

  test("an empty field gives the most clearance and no tightest moment, and progress rises to 1", () => {
    const fractions = [];
    const result = analyseDodge(pattern(""), { ticks: 20, onProgress: (fraction) => fractions.push(fraction) });
    expect(result).toMatchObject({ verdict: "survivable", clearancePx: 64, tightest: undefined });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
  });
});

describe("safe spots", () => {
  test("each separate lane gets some", () => {
    const body =
      "for (let x = 0; x <= 480; x += 4) if (Math.abs(x - 100) > 6 && Math.abs(x - 400) > 6) fire({ x, y: -20, speed: 20 });";
    const { safeSpots } = analyseDodge(pattern(body), { ticks: 60 });
    expect(new Set(safeSpots.map(([x]) => x))).toEqual(new Set([100, 400]));
  });

  test("a shot aimed at the player leaves none, and a pair aimed to miss leaves some", () => {
    expect(analyseDodge(pattern("fire({ angle: aim(), speed: 20 });"), { ticks: 40 }).safeSpots).toEqual([]);
    const pair = pattern("fan(2, 20, { angle: aim(), speed: 20 });");
    const { safeSpots } = analyseDodge(pair, { ticks: 40 });
    expect(safeSpots.length).toBeGreaterThan(0);
    for (const spot of safeSpots) expect(hitsStandingAt(pair, spot, 40)).toBe(0);
  });
});
