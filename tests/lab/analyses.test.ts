import { describe, expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { DEFAULT_CAPACITY, MAX_RUNS } from "../../src/engine/limits.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { findMostCopies, runTrial, timeRun } from "../../src/lab/analyses/most-copies.ts";
import { seriesFor, spanFor } from "../../src/lab/timeline/series.ts";

const scenario = (body) => ({
  entry: "a.js",
  files: { "a.js": `import { fire, ring } from "hailstorm/pattern";\nexport default function* () { ${body} }` },
});

describe("the search for the most copies", () => {
  const machine = (most) => (copies) => ({
    copies,
    peakBullets: 10 * copies,
    tickMs: (16 * copies) / most,
    failure: copies > most ? "time" : undefined,
  });

  test.each([1, 2, 7, 100, 5000])("finds %i to within a tenth", (most) => {
    const reports = [];
    const { best, tooMany, trials } = findMostCopies(machine(most), (soFar) => reports.push(soFar));
    expect(best.copies).toBeLessThanOrEqual(most);
    expect(best.copies * 1.1).toBeGreaterThanOrEqual(most);
    expect(tooMany.copies).toBeGreaterThan(most);
    expect(reports).toHaveLength(trials.length);
    expect(trials.length).toBeLessThan(14);
  });

  test("stops at one copy, and at the limit", () => {
    expect(findMostCopies(machine(0.5), () => {})).toMatchObject({ trials: [{ copies: 1, failure: "time" }] });
    expect(findMostCopies(machine(1e9), () => {}).best.copies).toBe(MAX_RUNS);
  });

  test("blames the pattern for ticks that are always slow, and not for a busy machine", () => {
    let [tick, calls] = [0, 0];
    const time = (cost) => {
      tick = 0;
      return timeRun(
        600,
        () => (tick = 0),
        () => cost(tick++, ++calls),
      );
    };
    expect(time((_tick, call) => (Math.sin(call * call) > 0.99 ? 50 : 1))).toBe(1);
    expect(time((at) => (at % 100 === 0 ? 50 : 1))).toBe(1);
    expect(time((at) => (at % 60 === 0 ? 50 : 1))).toBe(50);
  });

  test("makes room for every bullet of a trial, and lets the pattern's own error through", () => {
    expect(runTrial(scenario(`ring(${DEFAULT_CAPACITY / 2});`), 3, 0, 1).peakBullets).toBe(1.5 * DEFAULT_CAPACITY);
    expect(() => runTrial(scenario("fire({ speed: 0 / 0 });"), 1, 0, 1)).toThrow(/a\.js:2:/);
  });
});

test("a clicked bullet can be followed by its handle until it is gone", () => {
  const simulation = createSimulation(arena, scenario("fire({ speed: 10, life: 3 });"));
  simulation.step();
  const { handle } = simulation.inspector.bulletAt(240, 160, 0);
  simulation.step();
  expect(simulation.inspector.bullet(handle)).toMatchObject({ y: 170, firedFrom: { line: 2 } });
  for (let i = 0; i < 3; i++) simulation.step();
  expect(simulation.inspector.bullet(handle)).toBeUndefined();
});

test("the timeline holds every tick that has run, and its graph loses no spike", () => {
  expect([0, 600, 601, 2500, 100_000].map((last) => spanFor(last, 600))).toEqual([600, 600, 1200, 3600, 115_200]);
  const bullets = new Float32Array(5000);
  bullets[4321] = 99;
  const [ticks, peaks] = seriesFor({ bullets, tickMs: bullets }, [], 6000);
  expect([ticks[peaks.indexOf(99)], ticks.at(-1), peaks.at(-1)]).toEqual([4320, 6000, null]);
});
