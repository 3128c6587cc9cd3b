import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { limitsFor } from "../../../src/engine/limits.ts";
import { PAGE_RECORDS } from "../../../src/script/run/kernels/layout.ts";
import { Library } from "../../../src/script/run/library.ts";
import { PageSharing } from "../../../src/script/run/sharing.ts";
import { simulate, stepped } from "../../support/arena.ts";
import { bulletMLs, patterns, solitaryPatterns } from "./support/crowds.ts";
import { observe } from "./support/observe.ts";

/** Set FUZZ_RUNS and FUZZ_SEED for a longer or another search. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 40);
const seed = Number(process.env.FUZZ_SEED ?? 5);

const IMPORTS = 'import { aim, bullets, fire, fork, ring, self, tick } from "hailstorm/pattern";\n';
const withScript = (functions) => `${IMPORTS}${functions}\nexport default function* () { ring(40, { script }); }`;

/** Runs it one by one, in batches and in kernels, and returns what all showed. */
function compare(source, ticks, profile = true) {
  const [batched, eager, oneByOne] = [true, "eager", false].map((batching) =>
    simulate(source, {}, { batching, profile }),
  );
  const result = observe(oneByOne, ticks);
  expect(observe(batched, ticks)).toEqual(result);
  expect(observe(eager, ticks)).toEqual(result);
  return { ...result, unbatched: batched.inspector.unbatched() };
}

test.each([
  ["patterns", patterns],
  ["BulletML files", bulletMLs],
])("generated %s give the same bits, handles, steps and faults batched as one by one", { timeout: 0 }, (_, sources) => {
  let [wholeAndBatched, faults] = [0, 0];
  fc.assert(
    fc.property(sources, fc.boolean(), (source, profile) => {
      const { fault, unbatched } = compare(source, 24, profile);
      if (!fault && unbatched.length === 0) wholeAndBatched++;
      if (fault) faults++;
    }),
    { numRuns, seed, endOnFailure: true },
  );
  expect(wholeAndBatched).toBeGreaterThan(numRuns / 4);
  if (sources === patterns) expect(faults).toBeGreaterThan(0);
});

afterEach(() => vi.restoreAllMocks());

test("a kernel takes the turns of a busy script, branches and helpers included", () => {
  const aim = vi.spyOn(Library.prototype, "aim");
  const source = withScript(`const toward = (from, to) => from + Math.max(-2, Math.min(2, to - from));
    function* home(ticks) { while (ticks-- > 0) { self.angle = Math.random() < 0.5 ? toward(self.angle, aim()) : 0; yield; } }
    function* script(n) { self.speed = 0; for (;;) yield* home(5 + (n % 3)); }`);
  const simulation = stepped(simulate(source.replace("ring(40", "ring(4000")), 20);
  expect(aim.mock.calls.length).toBeGreaterThan(10_000);
  aim.mockClear();
  stepped(simulation, 20);
  expect(aim).not.toHaveBeenCalled();
});

test("branches on a random draw, which a pair of tasks takes under masks, give the same bits", () => {
  const source = withScript(`function* script(n) {
    for (self.turn = 0.1; ; ) {
      const draw = Math.random();
      if (draw < 0.3) self.angle += 200;
      else if (draw > 0.6) { n += self.speed; if (n % 2 < 1) self.turn = n; else self.x = n; self.speed = n / 50; }
      else if (!(draw < 0.5)) self.speed -= 0.1;
      if (draw > 0.99) self.angle = aim();
      yield;
    }
  }`);
  expect(compare(source, 30).fault).toBeUndefined();
});

test("many long scripts share one kernel", () => {
  const scripts = Array.from(
    { length: 16 },
    (_, n) => `function* s${n}() { for (;;) { ${`self.angle += ${n}; yield; `.repeat(60)} } }`,
  );
  const source = `${IMPORTS}${scripts.join("\n")}\nexport default function* () { ${scripts.map((_, n) => `ring(2, { script: s${n} });`).join(" ")} }`;
  expect(compare(source, 4)).toMatchObject({ fault: undefined, unbatched: [] });
});

test("a kernel takes the visits of a long loop over bullets, through a helper too", () => {
  const aim = vi.spyOn(Library.prototype, "aim");
  const source = `${IMPORTS}const home = (bullet) => { bullet.angle = aim(bullet, self); };
    export default function* () {
      ring(4000, { speed: 0, offset: 9, tag: "flock" });
      for (let count = 0; ; self.x = count) { for (const bullet of bullets({ tag: "flock" })) { home(bullet); count++; } yield; }
    }`;
  const { world } = stepped(simulate(source), 40);
  expect(world.bullets.get(world.tables.emitters.handle[0], "x")).toBe(39 * 4000);
  expect(aim.mock.calls.length).toBeLessThan(15 * 4000);
});

describe("turns taken ahead of the queue's order, for helper threads", () => {
  const options = { batching: "eager", threads: 2 } as const;
  const watchSharing = () => {
    const { mock } = vi.spyOn(PageSharing.prototype, "skipAhead");
    return () => mock.results.filter(({ value }, at) => value > mock.calls[at][0] + PAGE_RECORDS).length;
  };

  test("change nothing in generated patterns", { timeout: 0 }, () => {
    const pagesShared = watchSharing();
    fc.assert(
      fc.property(solitaryPatterns, (source) => {
        expect(observe(simulate(source, {}, options), 24)).toEqual(
          observe(simulate(source, {}, { batching: false }), 24),
        );
      }),
      { numRuns: numRuns >> 1, seed, endOnFailure: true },
    );
    expect(pagesShared()).toBeGreaterThan(numRuns);
  });

  test("blame the limit on steps on the same line", () => {
    const pagesShared = watchSharing();
    const faults = [0, 1, 2].map((more) => {
      // The fork leaves 500 steps or so for the bullets, whose turns take three each.
      const source = `${IMPORTS}const plus = (n, more) => n + more;
        function* script() {
          for (;;) {
            self.angle = plus(self.angle, 1);
            self.angle = plus(self.angle, 2);
            yield;
          }
        }
        export default function* () {
          fork(function* () { yield 2; for (let i = 0; i < ${limitsFor(32_768).stepsPerTick - 500 + more}; i++); });
          ring(400, { script });
        }`;
      const { fault } = observe(simulate(source, {}, options), 3);
      expect(fault).toBe(observe(simulate(source, {}, { batching: false }), 3).fault);
      return fault;
    });
    expect(new Set(faults).size).toBe(3);
    expect(pagesShared()).toBeGreaterThan(0);
  });
});

describe("a batch fails where one task at a time does", () => {
  test.each([
    [
      "a loop in a helper of a generator that it entered",
      `const spin = (n) => { let sum = 0;\nwhile (n > 30) sum++; return sum; };
      function* inner(n) { for (;;) { self.angle += spin(n); yield; } }
      function* script(n) { yield; yield* inner(n); }`,
      /test.js:3:1: .*steps/,
    ],
    [
      "a loop round a generator that never waits",
      `function* inner(n) { for (let i = 0; i < 3; i++) yield n < 30 ? 1 : 0; }
      function* script(n) {\nfor (;;) yield* inner(n); }`,
      /test.js:4:1: .*steps/,
    ],
    [
      "a helper's recursion, which counts the generators above it",
      `const down = (n) => (n > 0 ? down(n - 1) : 0);
      function* inner() { for (;;) { self.angle = down(60 + tick); yield; } }
      function* script() { yield* inner(); }`,
      /deeper.*tick 3\)/,
    ],
  ])("%s", (_, functions, fault) => {
    expect(compare(withScript(functions), 5)).toMatchObject({ fault: expect.stringMatching(fault), unbatched: [] });
  });

  test("an action that hands over to itself without a wait", () => {
    const source = `<bulletml><action label="top"><fire><bullet><actionRef label="a"><param>3</param></actionRef></bullet></fire></action>
      <action label="a"><wait>$1</wait><actionRef label="a"><param>$1-1</param></actionRef></action></bulletml>`;
    expect(compare(source, 9)).toMatchObject({ fault: expect.stringMatching(/test.xml:2:.*deeper/), unbatched: [] });
  });
});

test.each([
  ["function* script(n) { yield;\nif (n > 0) yield* script(n - 1); fire(); }", 3, /leads back to itself/],
  [
    "function* script(n) { const past = Array(80).fill(0); yield; past[n] = 1; fire({ x: past[2] }); }",
    2,
    /keeps 8\d numbers/,
  ],
  [`function* script() { ${"self.angle += 2; yield; ".repeat(200)} }`, 2, /too long/],
])("a script that has no batch says where and why, and still runs: %#", (functions, line, reason) => {
  expect(compare(withScript(functions), 5)).toMatchObject({
    fault: undefined,
    unbatched: [{ place: { line }, reason: expect.stringMatching(reason) }],
  });
});
