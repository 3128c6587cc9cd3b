import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dangerMap } from "../../src/analysis/heat-map.ts";
import { stressRun } from "../../src/analysis/stress/stress.ts";
import { NO_INPUT } from "../../src/engine/game.ts";
import { hasShared, shared } from "../support/shared.ts";
import { pattern, play, scenarioOf } from "./support.ts";

const findingsOf = (scenario, settings = {}) =>
  stressRun(scenario, { ticks: 600, ...settings }).findings.map(({ kind, line }) => [kind, line]);

test("a run counts its bullets, in all and by line, and ends on the hash of a plain run", () => {
  const scenario = pattern("for (let i = 0; i < 3; i++) {\nring(10, {});\nfire({});\nyield 2; }");
  const result = stressRun(scenario, { ticks: 6 });
  expect(result).toMatchObject({ ticks: 6, fired: 33, dropped: 0, peakBullets: 33, bulletTicks: 132, findings: [] });
  expect(result.timeline.bullets).toEqual([11, 11, 22, 22, 33, 33]);
  expect(result.lines.filter(({ fired }) => fired > 0).map(({ line, fired }) => [line, fired])).toEqual([
    [4, 30],
    [5, 3],
  ]);
  expect(result.lines.find(({ line }) => line === 3).steps).toBeGreaterThanOrEqual(3);
  expect(result.hash).toBe(play(scenario, Array(6).fill(NO_INPUT)).hash());
  const times = result.timeline.tickMs.toSorted((a, b) => a - b);
  expect(result.tickMs).toMatchObject({ p50: times[2], p99: times[5], max: times[5] });
});

test("a fault is a finding with its line, beside the figures up to its tick", () => {
  expect(findingsOf(pattern("fire({ sped: 1 });"))).toEqual([["error", 3]]);
  const result = stressRun(pattern("fire({}); let zero = 0; yield 5;\nfire({ speed: zero / zero });"), { ticks: 60 });
  expect(result).toMatchObject({ ticks: 5, peakBullets: 1, findings: [{ kind: "error", line: 4 }] });
});

test("budgets and drops are findings at the line that fires most", () => {
  const body = "fire({ speed: 9 });\nring(99, { speed: 9 });";
  expect(findingsOf(pattern(body), { maxBullets: 100 })).toEqual([]);
  expect(findingsOf(pattern(body), { maxBullets: 99 })).toEqual([["budget", 4]]);
  expect(findingsOf(pattern(body), { maxTickMs: 0 })).toEqual([["budget", 4]]);
  expect(findingsOf(pattern(body, { capacity: 50 }))).toEqual([["dropped", 4]]);
});

describe("leaks", () => {
  test.each([
    ["still bullets", "ring(50, { speed: 0 });"],
    ["still bullets fired late in the run", "yield 590; ring(50, { speed: 0 });"],
    ["a slow drip of still bullets", "for (;;) { fire({ speed: 0 }); yield 100; }"],
    ["a few still bullets among many that leave", "for (;;) { fire({ speed: random(0, 1) < 0.1 ? 0 : 5 }); yield; }"],
    ["bullets that circle for ever", "ring(50, { speed: 2, turn: 3 });"],
    ["bullets kept outside the field", 'for (;;) { fire({ speed: 5, edge: "keep" }); yield 5; }'],
    ["an endless script forked every tick", "for (;;) { fork(function* () { for (;;) yield; }); yield; }"],
  ])("%s are one", (_, body) => {
    expect(findingsOf(pattern(`fire({});\n${body}`))).toEqual([["leak", 4]]);
  });

  test.each([
    ["slow bullets", "for (;;) { ring(20, { speed: 0.4 }); yield 10; }"],
    ["bullets that wait a long time", "ring(99, { speed: 0, script: function* () { yield 900; self.speed = 3; } });"],
    ["still bullets with a life", "for (;;) { ring(9, { speed: 0, life: 700 }); yield 5; }"],
    ["a few satellites", "ring(6, { speed: 0, offset: 40, parent: self, orbit: 2 });"],
    ["forks that end", "for (;;) { fork(function* () { yield 800; }); yield; }"],
    ["a fixed crew of endless scripts", "for (let i = 0; i < 99; i++) fork(function* () { for (;;) yield; });"],
  ])("%s are none", (_, body) => {
    expect(findingsOf(pattern(body))).toEqual([]);
  });

  test("a steady stream is none, at whichever tick the run ends", () => {
    const stream = pattern("for (;;) { fire({ speed: 6 }); yield; }");
    for (let ticks = 100; ticks < 145; ticks++) expect(findingsOf(stream, { ticks })).toEqual([]);
  });

  test.skipIf(!hasShared)("one-spot.xml has one, and clean.xml none", () => {
    const input = (name) =>
      scenarioOf("input.xml", readFileSync(shared("inputs", name), "utf8"), { capacity: undefined });
    expect(findingsOf(input("heavy/one-spot.xml"), { ticks: 60 })).toEqual([["leak", 11]]);
    expect(findingsOf(input("ordinary/clean.xml"))).toEqual([]);
  });
});

test("the heat map gives the share of ticks in which each place is deadly", () => {
  const { columns, cellPx, danger } = dangerMap(pattern("fire({ x: 102, y: 302, speed: 0, life: 50 });"), {
    ticks: 100,
  });
  const at = (x, y) => danger[Math.floor(y / cellPx) * columns + Math.floor(x / cellPx)];
  expect(at(102, 302)).toBeCloseTo(0.5, 1);
  expect(at(106, 302)).toBe(at(102, 302));
  expect(at(110, 302)).toBe(0);
});
