import { describe, expect, test } from "vitest";
import { DEFAULT_CAPACITY } from "../../../src/engine/limits.ts";
import { COMPILED_GLOBALS, INTERPRETED_GLOBALS } from "../../../src/script/pattern/source/globals.ts";
import { faultOf, run, script, withEmitterInterpreted } from "../pattern/support/run.ts";

const play = (body, ticks = 80, settings = {}, options = {}) =>
  run(withEmitterInterpreted(script(`yield 2;\n${body}`)), ticks, settings, options);

/** ▶ marks the line that the error must name. */
function expectFault(body, message) {
  const fault = faultOf(() => play(body.replace("▶", "")));
  expect(fault?.problem).toMatch(message);
  expect(fault.place.line).toBe(1 + body.slice(0, body.indexOf("▶")).split("\n").length);
  expect(fault.tick).toBeGreaterThanOrEqual(2);
}

describe("stops, with the line and the cause", () => {
  test.each([
    [
      "an endless loop inside try",
      "for (;;) {\n try {\n ▶while (true) {\n for (let i = 0; i < 99; i++); } } catch {} finally {} }",
      /steps/,
    ],
    ["a wait that rounds to 0", "▶for (;;) {\n yield 0.5; }", /0\.5 ticks was rounded down/],
    ["endless rings", "for (;;) { yield;\n ▶while (true) {\n ring(1000); } }", /steps/],
    ["a slow regular expression", "\n▶/(a+)+b/.test('a'.repeat(60));", /regular expression/],
    ["a built-in that never polls", "\n▶Array(2 ** 31).join('');", /steps/],
    [
      "many scripts that each do too much",
      "ring(3000, { script: function* () { new Map();\n ▶for (;;) { 'x'.repeat(1e6); yield; } } });",
      /steps/,
    ],
    ["recursion", "const f = (n) =>\n ▶f(n + 1) + 1;\n f(0);", /deeper/],
    ["recursion of generators", "function* g() {\n ▶yield* g(); }\n yield* g();", /deeper/],
    ["nesting inside a built-in", "\n▶JSON.parse('['.repeat(1e6));", /deeper/],
    [
      "hoarding inside try",
      "const a = [];\n for (;;) try {\n ▶a.push(new Uint8Array(1e6)); yield; } catch {}",
      /32 MiB/,
    ],
    ["a thrown string", "\n▶throw 'no';", /threw "no"/],
    ["a wait of NaN", "\n▶yield [][0] * 2;", /NaN/],
    ["a generator with no star", "function* g() {}\n▶yield g();", /yield\*/],
    ["a computed field", "\n▶fire({ ['spe' + 'd']: 1 });", /"sped".*Did you mean "speed"/],
    ["a computed style", "\n▶fire({ style: 'rc' + 'ie' });", /Did you mean "rice"/],
    ["a number as text", "\n▶self.speed = String(2);", /speed must be a number.*string "2"/],
    ["NaN through a handle", "const all = [fire()];\n▶all[0].angle = 0 / 0;", /angle is NaN/],
    ["a field of its own on a handle", "const all = [fire()];\n▶all[0].hits = 1;", /no new field/],
    ["a limit of the engine's", "\n▶fire({ trail: 500 });", /128/],
    ["code made from text", "\n▶(() => {}).constructor('return 1')();", /from text/],
  ])("%s", (_, body, message) => expectFault(body, message));
});

test("calls may nest 500 deep, through built-ins too", () => {
  const down = "const down = (n) => (n > 0 ? [n].map((each) => down(each - 1))[0] : fire());";
  expect(
    play(`${down} down(250); const plain = (n) => (n > 0 ? plain(n - 1) : fire()); plain(1000);`, 3).world.bullets
      .fired,
  ).toBe(2);
});

test("single shots can fill the default capacity in one tick", () => {
  const body = `for (let i = 0; i < ${DEFAULT_CAPACITY}; i++) fire({ angle: i, speed: 2, style: "rice", color: "blue" });`;
  expect(play(body, 3, { capacity: DEFAULT_CAPACITY }).world.bullets.count).toBe(DEFAULT_CAPACITY);
});

test("the global object has only the language's own names", () => {
  const lines = [];
  play(
    "for (const name of Object.getOwnPropertyNames(globalThis)) console.log(name);",
    3,
    {},
    { log: ({ text }) => lines.push(text) },
  );
  // `Function` is there for `instanceof`, and refuses to be called.
  expect(lines.sort()).toEqual([...COMPILED_GLOBALS, ...INTERPRETED_GLOBALS, "Function"].sort());
});

test("a handle cannot be forged", () => {
  expectFault("\n▶tween(new self.constructor(7), { x: 1 }, 1);", /must be a handle/);
  expectFault("\n▶Object.create(Object.getPrototypeOf(self)).vanish();", /TypeError/);
});
