import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { simulate } from "../../support/arena.ts";
import { bulletMLs, patterns } from "./support/crowds.ts";
import { observe } from "./support/observe.ts";

/** Set FUZZ_RUNS and FUZZ_SEED for a longer or another search. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 40);
const seed = Number(process.env.FUZZ_SEED ?? 5);

const IMPORTS = 'import { fire, fork, ring, self, tick } from "hailstorm/pattern";\n';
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
  let wholeAndBatched = 0;
  fc.assert(
    fc.property(sources, fc.boolean(), (source, profile) => {
      const { fault, unbatched } = compare(source, 24, profile);
      if (!fault && unbatched.length === 0) wholeAndBatched++;
    }),
    { numRuns, seed, endOnFailure: true },
  );
  expect(wholeAndBatched).toBeGreaterThan(numRuns / 4);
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
