import { describe, expect, test } from "vitest";
import { LONGEST_TRAIL, limitsFor, MAX_CALL_DEPTH } from "../../../src/engine/limits.ts";
import { compilePatterns } from "../../../src/script/compile.ts";
import { MAX_COPY_SIZE, MAX_FILES, MAX_VALUE_SIZE, MAX_VERSIONS } from "../../../src/script/pattern/limits.ts";
import { PatternParser, TOO_MUCH_RECURSION } from "../../../src/script/pattern/source/pattern-parser.ts";
import { MAX_FILE_BYTES, MAX_NESTING } from "../../../src/script/sources.ts";
import { faultOf, IMPORTS, run, script } from "./support/run.ts";

const CAPACITY = 32_768;
const LIMITS = limitsFor(CAPACITY);
const play = (source) => run(source, 3, { capacity: CAPACITY });
const repeat = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join("");
const nest = (n, open, middle, close) => open.repeat(n) + middle + close.repeat(n);

/** `patternOf(limit)` runs and fires, and `patternOf(limit + 1)` is refused with the limit's number. */
function expectLimit(limit, patternOf, named = limit) {
  expect(play(patternOf(limit)).world.bullets.fired).toBeGreaterThan(0);
  expect(faultOf(() => play(patternOf(limit + 1)))?.message.replaceAll(",", "")).toContain(`${named}`);
}

/** Past this limit of the compiler's, a pattern runs all the same. */
function expectInterpretedPast(limit, patternOf) {
  const [under, over] = [play(patternOf(limit)), play(patternOf(limit + 1))];
  expect(under.interpreted).toEqual([]);
  expect(over.interpreted[0].why).toContain(`${limit}`);
  expect(over.world.bullets.fired).toBeGreaterThanOrEqual(under.world.bullets.fired);
}

describe("just under and just over the limit on", () => {
  test("a file's size", () => expectLimit(MAX_FILE_BYTES, (n) => script("fire();").padEnd(n)));

  test.each([
    ["blocks", (n) => nest(n, "{", "fire();", "}")],
    ["ifs", (n) => nest(n, "if (rank) {", "fire();", "}")],
    ["loops", (n) => nest(n, "for (let i = 0; i < 1; i++) {", "fire(); yield;", "}")],
    ["switches", (n) => nest(n, "switch (tick) { case 0: ", "fire();", "}")],
    ["parentheses", (n) => `const x = ${nest(n, "(1 + 1 * ", "rank", ")")}; fire({ x });`],
    ["calls", (n) => `const f = (x) => x; const x = ${nest(n, "f(", "rank", ")")}; fire({ x });`],
    ["arrays", (n) => `const a = ${nest(n, "[", "rank", "]")}; fire({ x: a${"[0]".repeat(99)}.length });`],
    ["functions", (n) => `const f = ${"() => ".repeat(n)}1; f(); fire();`],
    ["function bodies", (n) => `const f = ${nest(n, "function () { return ", "1", "; }")}; f(); fire();`],
  ])("nested %s", (_, write) => {
    expectLimit(MAX_NESTING, (n) => script(write(n)));
    expect(faultOf(() => play(script(write(20_000))))?.message).toContain(`${MAX_NESTING}`);
  });

  test("imports", () => {
    expectLimit(MAX_FILES, (n) => {
      const files = { "main.js": script("fire();", 'import "./1.js";') };
      for (let i = 1; i < n; i++) files[`${i}.js`] = i + 1 < n ? `import "./${i + 1}.js";` : "";
      return files;
    });
  });

  test("an array", () =>
    expectInterpretedPast(MAX_VALUE_SIZE, (n) => script("a[tick] = 1; fire();", `const a = Array(${n}).fill(2);`)));

  test("a copy", () => {
    expectInterpretedPast(MAX_COPY_SIZE, (n) =>
      script(`f(Array(${n}).fill(2));`, "const f = (a) => fire({ x: a[1] });"),
    );
  });

  test("versions of a function", () => {
    const calls = (n) => repeat(n, (i) => `f({ k${i}: 1 });`);
    expectInterpretedPast(MAX_VERSIONS, (n) => script(calls(n), "function f(o) { fire(); }"));
  });

  test("call depth", () => {
    const plain = "function down(n) { if (n > 1) down(n - 1); else fire(); }";
    const waiting = "function* down(n) { if (n > 1) yield* down(n - 1); else { yield; fire(); } }";
    expectLimit(MAX_CALL_DEPTH, (n) => script(`down(${n});`, plain));
    expectLimit(MAX_CALL_DEPTH, (n) => script(`yield* down(${n});`, waiting));
  });

  test("a trail", () => expectLimit(LONGEST_TRAIL, (n) => script(`fire({ trail: ${n} });`)));

  test("steps in a tick", () => {
    const loop = (turns) => script(`fire(); for (let i = 0; i < ${turns}; i++);`);
    expect(play(loop(LIMITS.stepsPerTick - 10)).world.bullets.fired).toBe(1);
    expect(faultOf(() => play(loop(LIMITS.stepsPerTick + 1)))?.message).toMatch(/steps/);
  });

  test("bullets, past which shots are dropped and counted", () => {
    const { bullets } = play(script(`ring(${CAPACITY}); if (!fire().alive) fire();`)).world;
    expect([bullets.count, bullets.dropped, bullets.fired]).toEqual([CAPACITY, 2, CAPACITY + 2]);
  });

  test("tasks", () => {
    const forks = (n) => `fire(); for (let i = 1; i < ${n}; i++) fork(function* () { yield 9; });`;
    expectLimit(LIMITS.tasks, (n) => script(forks(n)));
  });

  test("tweens", () => {
    const each = "{ const b = fire(); tween(b, { x: 0, y: 0 }, 9); }";
    const tweens = (n) => `for (let i = 0; i < ${n >> 1}; i++) ${each} if (${n & 1}) tween(self, { x: 0 }, 9);`;
    expectLimit(LIMITS.tweens, (n) => script(tweens(n)));
  });

  test("lasers", () => expectLimit(LIMITS.lasers, (n) => script(`ring(${n}, { length: 10 });`)));

  test("trail points", () => {
    expectLimit(LIMITS.trailPoints, (n) => script(`ring(${n >> 6}, { trail: 64 }); fire({ trail: ${n & 63} });`));
  });

  test("script memory", () => {
    const holder = "function* hold() { const a = Array(1000).fill(0); a[1] = 1; yield 9; fire({ x: a[1] }); }";
    const holding = (share) => script(`ring(${(share * LIMITS.heapBytes) / 8000}, { script: hold });`, holder);
    expect(faultOf(() => play(holding(0.8)))).toBeUndefined();
    expect(faultOf(() => play(holding(1.01)))?.message).toMatch(/memory/);
  });
});

describe("what would blow up the compiler is refused or interpreted", () => {
  test.each([
    ["an array that doubles", `const a0 = [1, 1];${repeat(60, (i) => `const a${i + 1} = [...a${i}, ...a${i}];`)}`],
    ["an object that doubles", `const a0 = 1;${repeat(60, (i) => `const a${i + 1} = { l: a${i}, r: a${i} };`)}`],
    ["a huge fill", "const a = Array(4e9).fill(0);"],
    ["many large fills", repeat(900, (i) => `const a${i} = Array(60000).fill(${i});`)],
    ["recursion that nests", "const f = (a) => (rank ? f([a]) : 0); fire({ x: f(1) });"],
    ["recursion that grows", "const f = (a) => rank && f([...a, 1]); f([1]);"],
    ["recursion that wraps closures", "const f = (g) => { if (rank) f(() => g()); }; f(() => 1);"],
    ["a result that nests", "const f = () => (rank ? [f()] : [1]); fire({ x: f().length });"],
    [
      "calls that double their shapes",
      `const f0 = (a) => 1;${repeat(40, (i) => `const f${i + 1} = (a) => f${i}({ l: a }) + f${i}({ r: a });`)} f40(1);`,
    ],
    ["a sum without end", `fire({ x: rank${" + rank".repeat(50_000)} });`],
    ["a chain of calls without end", `fire${"()".repeat(50_000)};`],
    ["a row of signs", `fire({ x: ${"- ".repeat(50_000)}1 });`],
  ])("%s", (_, body) => {
    const compile = () => compilePatterns(["main.js"], { "main.js": script(body) });
    expect(faultOf(compile)?.message ?? compile().interpreted[0].why).toMatch(/limit|one shape/);
  });
});

test("the parser stops by its own count, before the stack runs out", () => {
  for (const opening of [
    "{",
    "if (a) {",
    "for (;;)",
    "(",
    "[",
    "f(",
    "a[",
    "() =>",
    "- ",
    "a +",
    "a =",
    "new ",
    "`${",
  ]) {
    const parse = () => PatternParser.parse(opening.repeat(20_000), { ecmaVersion: 2024 });
    expect(parse, opening).toThrow(TOO_MUCH_RECURSION);
  }
});

describe("long but flat code is no nesting", () => {
  test.each([
    ["a sum", script(`fire({ x: rank${" + rank".repeat(900)} });`)],
    ["a chain of &&", script(`if (rank${" && rank".repeat(900)}) fire();`)],
    ["else if", script(`${repeat(500, (i) => `if (tick === ${i + 1}) yield; else `)} fire();`)],
    ["a switch", script(`switch (tick) { ${repeat(2000, (i) => `case ${i + 1}: yield; break;`)} default: fire(); }`)],
    ["a table", script("fire({ x: T[tick] });", `const T = [${repeat(20_000, (i) => `${i},`)}];`)],
    [
      "a chain of functions",
      `${IMPORTS} ${repeat(2000, (i) => `const f${i} = (n) => (n ? f${i + 1}(n - 1) + 1 : 0);`)} const f2000 = () => 0;
       export default function* () { fire({ x: f0(9) }); }`,
    ],
  ])("%s", (_, source) => expect(play(source).world.bullets.fired).toBe(1));
});
