import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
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

test("--max-steps is judged on the busiest tick, and blames that tick's line", () => {
  const scenario = pattern(
    "fork(function* () { for (;;) { ring(9, { speed: 9 }); yield; } });\nyield 20;\nring(500, { speed: 9 });",
  );
  const { peakSteps } = stressRun(scenario, { ticks: 600 });
  expect([peakSteps > 509, peakSteps < 530]).toEqual([true, true]);
  expect(findingsOf(scenario, { maxSteps: peakSteps })).toEqual([]);
  expect(stressRun(scenario, { ticks: 600, maxSteps: peakSteps - 1 }).findings).toMatchObject([
    { kind: "budget", line: 5, message: expect.stringContaining("in tick 21") },
  ]);
});

test("a tick that is slow only the first time is within --max-tick-ms, though its time is reported", () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  const slowTicks = (times) => {
    let left = times;
    const step = (world) => {
      if (world.tick === 3 && left-- > 0) now += 50;
    };
    return stressRun({ capacity: 16 }, { ticks: 9, maxTickMs: 10, game: { id: "test", version: 1, step } });
  };
  const [cold, slow] = [slowTicks(1), slowTicks(3)];
  clock.mockRestore();
  expect(cold).toMatchObject({ tickMs: { max: 50 }, findings: [] });
  expect(slow.findings).toMatchObject([{ kind: "budget", message: expect.stringContaining("tick 4 took 50") }]);
});

describe("mistakes", () => {
  const messagesOf = (body, settings) =>
    stressRun(pattern(`for (;;) {\n${body}\nyield 30; }`), { ticks: 120, ...settings })
      .findings.filter(({ kind }) => kind !== "leak")
      .map(({ line, message }) => `${line}: ${message}`);

  test.each([
    ["fan(12, 360, { speed: 5 }); fan(5, 360, { speed: 5 });", /ring\(/],
    ["fan(12, -720, { speed: 5 });", /ring\(/],
    ["ring(8, { speed: 6, accel: -0.1, maxSpeed: 1 });", /write minSpeed: 1/],
    ["fire({ speed: 1, accel: 0.1, minSpeed: 4 });", /write maxSpeed: 4/],
    ["fire({ speed: 6, accel: -0.1, minSpeed: 6, maxSpeed: 1 });", /write minSpeed: 1/],
    ["fire({ x: -200, y: 300, angle: 0, speed: 4 });", /\(-200, 300\).*edge: "enter"/],
    ["ring(40, { offset: 600, speed: -3 });", /enter/],
    ["fire({ y: -90, speed: 0, ay: 0.1 });", /enter/],
    ["const b = fire({ life: 1 }); yield 5; fire({ x: b.x, speed: 9 });", /gone.*\(0, 0\)/],
    ["const b = fire({ life: 1 }); yield 5; fire({ angle: aim(b), speed: 9 });", /gone/],
  ])("%s is told once, at its line", (body, message) => {
    expect(messagesOf(body)).toEqual([expect.stringMatching(new RegExp(`^4: .*${message.source}`))]);
  });

  test.each([
    "fan(12, 330, { speed: 5 }); fan(1, 360, { speed: 5 });",
    "fire({ speed: 6, accel: -0.1, minSpeed: 1 }); fire({ speed: 1, accel: 0.1, minSpeed: 0 });",
    "fire({ speed: 9, accel: -0.1, minSpeed: 1, maxSpeed: 6 });",
    "fire({ x: -200, y: 300, angle: 0, speed: 4, edge: 'enter' }); fire({ x: -60, y: 300, angle: 0 });",
    "fire({ x: -200, y: 300, angle: 180 }); ring(9, { offset: 600 });",
    "fire({ x: -90, y: 300, angle: 0, speed: 9, style: 'bubble', scale: 3 });",
    "laser({ x: -200, y: 300, angle: 0, speed: 1, life: 9 });",
    "const b = fire({ life: 1 }); yield 5; if (b.alive) fire({ x: b.x });",
  ])("%s is none", (body) => {
    expect(messagesOf(body)).toEqual([]);
  });

  test("a shot is not blamed for the fields of the one before it", () => {
    const before = "fan(3, 360, { speed: 6, accel: -0.1, maxSpeed: 1, offset: 900 });";
    expect(messagesOf(`${before}\nring(4, { speed: -9 });`).map((message) => message[0])).toEqual(["4", "4"]);
  });

  test.each(["yield 0.5;", "yield random(0.1, 0.9);"])("an endless loop says that %s was rounded down", (wait) => {
    const { findings } = stressRun(pattern(`for (;;) ${wait}`), { ticks: 1 });
    expect(findings).toMatchObject([{ kind: "error", line: 3, message: expect.stringContaining("rounded down to 0") }]);
  });

  test("an endless loop does not blame a short wait outside it", () => {
    expect(stressRun(pattern("yield 0.5; for (;;);"), { ticks: 1 }).findings[0].message).not.toContain("rounded");
  });

  test.each([
    [
      "reads a cleared turret's position",
      "const t = fire({ speed: 0, STURDY });\nfor (;;) { fire({ x: t.x, speed: 9 }); yield 9; }",
      /gone/,
    ],
    [
      "fires only from a cleared turret",
      "fire({ speed: 0, STURDY, script: function* () {\nfor (;;) { fire({ speed: 9 }); yield 9; } } });",
      /silent/,
    ],
  ])("bombs find a pattern that %s", (_, body, message) => {
    const found = (sturdy, bombEvery) =>
      stressRun(pattern(body.replace("STURDY", `sturdy: ${sturdy}`)), { ticks: 300, bombEvery }).findings;
    expect(found(false, 100)).toMatchObject([{ kind: "warning", line: 4, message: expect.stringMatching(message) }]);
    expect([...found(false, undefined), ...found(true, 100)]).toEqual([]);
  });

  test("an interpreted script is named, with the reason and its cost, and its mistakes are found too", () => {
    const body =
      "const seen = new Set();\nconst b = fire({ life: 1 }); yield 5;\nfan(9, 360, { speed: 9 + seen.size });\nfire({ x: b.x, speed: 9 });";
    expect(stressRun(pattern(body), { ticks: 9 }).findings).toMatchObject([
      { kind: "warning", line: 5, message: expect.stringContaining("ring") },
      { kind: "warning", line: 6, message: expect.stringContaining("gone") },
      { kind: "interpreted", line: 2, message: expect.stringMatching(/\(line 3\).* steps a tick, \d+%/) },
    ]);
  });

  test("a script with no batch is named, with the reason", () => {
    const body =
      "function* down(n) { yield;\nif (n > 0) yield* down(n - 1); self.speed++; }\nring(9, { speed: 5, script: () => down(3) });";
    expect(stressRun(pattern(body), { ticks: 9 }).findings).toMatchObject([
      { kind: "unbatched", line: 4, message: expect.stringContaining("recursion") },
    ]);
  });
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

  test.each([
    ["all of which bounce", "'bounce'"],
    ["among which a few leave", "tick % 10 === 0 ? 'cull' : 'bounce'"],
  ])("a crowd %s is one", { timeout: 60_000 }, (_, edge) => {
    const body = `for (let tick = 0; ; tick++) { ring(160, { edge: ${edge}, speed: 3, angle: tick }); yield; }`;
    expect(findingsOf(pattern(body, { capacity: 110_000 }))).toEqual([["leak", 3]]);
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
