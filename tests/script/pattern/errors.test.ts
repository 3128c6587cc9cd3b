import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SourceError } from "../../../src/engine/errors.ts";
import { compilePattern } from "../../../src/script/pattern/compile-pattern.ts";
import { readerOf } from "../../../src/script/sources.ts";
import { hasShared, shared } from "../../support/shared.ts";
import { faultOf, filesIn, run, script } from "./support/run.ts";

/** A case is a script's body, the message, and top-level code. ▶ marks the place that the error must name. */
function check([body, message, top], action) {
  const marked = script(`\n${body}\n`, top);
  const before = marked.slice(0, marked.indexOf("▶")).split("\n");
  const fault = faultOf(() => action(marked.replace("▶", "")));
  expect(fault?.message).toMatch(message);
  expect(fault.place).toEqual({ file: "main.js", line: before.length, column: before.at(-1).length + 1 });
  return fault;
}

const compile = (source) => compilePattern("main.js", readerOf({ "main.js": source }));
const named = (cases) => cases.map((each) => [each[0].replace("▶", ""), each]);

const MISTAKES = [
  ["const f = ▶async () => 1;", /function\*.*yield/],
  ['▶import("./a.js");', /top of the file/],
  ["const f = () => { ▶yield 1; };", /only in a generator/],
  ["fire({ x: 1 ▶y: 2 });", /unexpected "y"/],
  ["const speed = 1; fire({ speed: ▶sped });", /Did you mean "speed"/],
  ["▶wait(30);", /yield 30/],
  ["fire({ ▶angle: aim });", /Call it/],
  ["▶floor(1);", /Did you mean "Math.floor"/],
  ["▶Math.flor(1);", /Did you mean "floor"/],
  ["▶setTimeout(() => 1, 1);", /Wait with yield/],
  ["fire({\n angle: 1,\n ▶sped: 2 });", /"sped".*Did you mean "speed"/],
  ["const shot = { ▶colour: 'red' }; ring(3, { ...shot });", /Did you mean "color"/],
  ["fire({ style: ▶'rcie' });", /Did you mean "rice"/],
  ["const c = 'purple'; fire({ ▶color: c });", /no color "purple".*violet/],
  ["▶self.edge = 'floor';", /no edge "floor"/],
  ["tween(self, { x: 1 }, 5, ▶'easeOut');", /no ease.*inOut/],
  ["tween(self, { ▶color: 'red' }, 5);", /cannot be tweened/],
  ["sound(▶'boom');", /no sound/],
  ["▶self.life = 3;", /only a shot has "life"/],
  ["▶self.alive = false;", /vanish/],
  ["fire({ x: ▶self.spead });", /Did you mean "speed"/],
  ["", /Did you mean "speed"/, "export function neverCalled(n) { ring(n, { ▶sped: 1 }); }"],
  ["const a = 1; ▶a = 2;", /Declare it with let/],
  ["▶rank = 1;", /imported/],
  ["fire({ x: ▶late }); const late = 1;", /before its declaration/],
  ["▶f(); const f = () => 1;", /before its declaration/],
  ["fire({ ▶speed: true });", /speed must be a number/],
  ["fire({ ▶frozen: 1 });", /frozen must be a boolean/],
  ["▶ring({ speed: 1 });", /ring\(n, shot\?\)/],
  ["▶fan(3, { speed: 1 });", /fan\(n, arc, shot\?\)/],
  ["▶random();", /random\(min, max\)/],
  ["fork(▶g());", /fork\(\(\) =>/, "function* g() {}"],
  ["yield* ▶tween(self, { x: 1 }, 5);", /no star/],
  ["fire({ ▶script: 3 });", /must be a function/],
  ["const r = ▶/(a/;", /regular expression is not valid/],
  ["const shot = fire(); ▶shot.hp = 3;", /no field "hp"/],
  ["new ▶Function('return 1');", /not available/],
];

/** Legal JavaScript. The message is why it is not compiled. */
const INTERPRETED = [
  ["▶var a = 1;", /var is/],
  ["▶class A {}", /a class/],
  ["const a = ▶new Array(3);", /"new"/],
  ["▶this.x = 1;", /"this"/],
  ["▶try {} catch {}", /try/],
  ["▶throw 1;", /throw/],
  ["▶for (const k in {}) {}", /for…in/],
  ["if (▶typeof rank) yield;", /typeof/],
  ['if (▶"a" in {}) yield;', /"in"/],
  ["const o = { a: 1 }; ▶delete o.a;", /delete/],
  ["const r = ▶/a/;", /regular expression/],
  ["const n = ▶1n;", /BigInt/],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the pattern's source
  ["fire({ tag: ▶`t${rank}` });", /building a string/],
  ['fire({ tag: ▶"t" + 1 });', /building a string/],
  ["const o = { ▶get a() { return 1; } };", /getter/],
  ["const o = { ▶__proto__: { a: 1 } };", /prototype/],
  ["const a = ▶[1, , 2];", /hole/],
  ["const n = ▶yield 1;", /statement of its own/],
  ["const a = [1]; ▶a.push(2);", /keeps its length/],
  ["▶[1].map((x) => x);", /for \(const item of/],
  ["const a = ▶Array(3);", /never filled/],
  ['const n = ▶"abc".length;', /a string's "length"/],
  ["const o = { angle: 1 }; fire({ ▶angle: o.angel });", /no key "angel".*Did you mean "angle"/],
  ["switch (rank) { case 0: const a = 1; case 1: fire({ x: ▶a }); }", /before its declaration/],
  ["", /before its declaration/, "const a = f(); function f() { return ▶a; }"],
  ["let a; fire({ x: ▶a }); a = 1;", /before it is given a value/],
  ["let a = 1; ▶a = 'b';", /holds a number and must keep that shape/],
  ["let a = [1]; ▶a = [1, 2];", /one length/],
  ["let a = null; ▶a = 1;", /Only a handle can be null/],
  ["let f = () => 1; ▶f = () => 2;", /Which function/],
  ["const a = ▶[1, 'a'];", /one shape/],
  ["const a = ▶rank ? { x: 1 } : { y: 1 };", /same keys/],
  ["const ok = ▶self && rank > 0;", /!== null/],
  ["const x = f();", /must return one shape/, "function f() { if (rank) return 1; ▶return true; }"],
  ["const a = [1]; if (▶a === a) yield;", /cannot be compared/],
  ["if (▶rank == '1') yield;", /one type/],
  ["f();", /no argument for "a"/, "function f(a) { fire({ x: ▶a + 1 }); }"],
  ["fire({ ▶...self });", /only an object can be spread/],
  ["const x = ▶self.parent?.x;", /\?\? 0/],
  ["fire({ x: ▶[1, 2][2] });", /index 2/],
  ["const a = Array(▶rank).fill(0);", /constant/],
  ["f(3);", /constant/, "function f(n) { Array(▶n).fill(0); }"],
  ["const a = Array(▶1.5).fill(0);", /whole number/],
  ["let a = [1]; ▶a[0] = 2;", /read-only/],
  ["f({ a: 1 });", /read-only/, "function f(o) { ▶o.a = 2; }"],
  ["const a = [[1]]; ▶a[0][0] = 2;", /read-only/],
  ["const a = [1], b = a; ▶b[0] = 2;", /read-only/],
  ["const ▶o = { n: 1, p: [1] }; o.n++;", /must be flat/],
  ["const o = { x: 1 }; o.x++; fire(▶o);", /cannot be passed/],
  ["const a = [1]; a[0]++; const b = [...▶a];", /cannot be passed/],
  ["const a = [1]; a[0]++; const f = () => ▶a[0];", /cannot capture/],
  ["const o = { a: 1 }; ▶o.b = 2;", /keeps its keys/],
  ["const a = [1]; ▶a.length = 0;", /keeps its length/],
  ["let n = 0; const f = () => ▶n++; f();", /top of the module/],
  ["let n = 0; const f = () => n; ▶n = 1; f();", /changes after a closure/],
  ["let n = 0; for (;;) { ▶n++; fork(function* () { yield n; }); yield; }", /changes after a closure/],
  ["for (let i = 0; i < 9; i++) { fork(function* () { yield i; }); ▶i++; }", /changes after a closure/],
  ["let i; for (i = 0; i < 9; ▶i++) fork(function* () { yield i; });", /changes after a closure/],
  [
    "let n = 0; for (let i = 0; i < 9; i++, ▶n++) { if (rank) { fork(function* () { yield n; }); continue; } }",
    /changes after/,
  ],
  ["const b = fire({ script: ▶function* () { b.vanish(); } });", /copies "b" before its declaration/],
  ["▶g();", /yield\* name/, "function* g() {}"],
  ["yield ▶g();", /must follow yield\*/, "function* g() {}"],
  ["yield* ▶[1, 2];", /yield 30/],
  ["fork(▶() => { fire(); });", /function\*/],
  ["for (const b of bullets()) ▶yield;", /cannot yield/],
  ["for (const b of bullets()) ▶yield* g();", /cannot yield/, "function* g() {}"],
  ["const all = ▶bullets();", /only for a loop/],
  ["for (const b of ▶bullets({ near: self })) b.vanish();", /go together/],
  ["for (const n of ▶g()) fire();", /cannot run a generator/, "function* g() {}"],
];

describe("refused before the run", () => {
  test.each(named(MISTAKES))("%s", (_, each) => expect(check(each, compile).tick).toBeUndefined());

  test.each(named(MISTAKES))("in interpreted code too: %s", (_, [body, message, top = ""]) => {
    check([body, message, `class Unused {} ${top}`], compile);
  });

  test("all mistakes at once, in order, and each only once", () => {
    const files = {
      "main.js": `import { fire, rnig } from "hailstorm/pattern";
        import { a } from "./gone.js"; import { b } from "./broken.js";
        export default function* () {
          fire({ sped: a, style: "rcie" }); rnig(b);
          new Map([[Date.now(), 1]]);
        }`,
      "broken.js": "export const b = ;",
    };
    const { others, ...first } = faultOf(() => compilePattern("main.js", readerOf(files)));
    const places = [first, ...others].map(({ place }) => `${place.file}:${place.line}`);
    expect(places).toEqual(["main.js:1", "main.js:2", "main.js:4", "main.js:4", "main.js:5", "broken.js:1"]);
  });
});

describe("interpreted, for a reason that has a place", () => {
  const reasonOf = (source) => {
    const [{ cause, why }] = compile(source).guest.interpreted;
    throw new SourceError(cause, why);
  };
  test.each(named(INTERPRETED))("%s", (_, each) => void check(each, reasonOf));

  test("but not for a function that nothing calls", () => {
    expect(compile(script("fire();", "export function unused() { return new Map(); }")).guest).toBeUndefined();
  });
});

test("a wrong type in a function that nothing calls only warns, so long as the pattern compiles", () => {
  const { warnings } = compile(script("fire();", "\nfunction draft() { ring(); self.hp = 1; }"));
  expect(warnings).toEqual([expect.stringMatching(/^main.js:2:.*more arguments/), expect.stringMatching(/"hp"/)]);
});

test("a generator that is called and dropped is a warning", () => {
  const { warnings } = compile(script("\ng();", "function* g() {}"));
  expect(warnings).toEqual([expect.stringMatching(/^main.js:2:1: .*never runs it/)]);
});

test("a comparison that is never true is a warning", () => {
  const { warnings } = compile(script("\nif (self.frozen === 1) yield;"));
  expect(warnings).toEqual([expect.stringMatching(/^main.js:2:5: .*never equal/)]);
});

/** Each fails in tick 2. */
const AT_RUN_TIME = [
  ["yield 2; fire({ x: ▶[1, 2][tick] });", /index/],
  ["yield 2; const a = [1, 2, 3]; ▶a[tick / 4] = 1;", /index/],
  ["yield 2; const a = [rank, 2]; ▶a[-tick];", /index -2/],
  ["yield 2; const g = [Array(9).fill(0), Array(9).fill(1)]; fire({ x: ▶g[tick - 2][tick + 7] });", /index 9/],
  ["yield 2; const o = { a: 1 }; fire({ x: ▶o[['a', 'a', 'b'][tick]] });", /no key "b"/],
  ["yield 2; ▶fire({ color: ['red', 'red', 'ball'][tick] });", /no color "ball"/],
  ["yield 2; ▶fire({ angle: (tick - 2) / 0 });", /NaN/],
  ["yield 2; ▶self.x = 1e39;", /finite/],
  ["yield 2; ▶yield 0 / 0;", /NaN/],
  ["yield 2; ▶tween(self, { x: 1 }, Infinity);", /finite/],
  ["yield 2; fire({ x: ▶self.parent.x });", /null/],
  ["yield 2; let a; if (rank > 9) a = 1; fire({ x: ▶a });", /before it is given a value/],
  ["yield 2; fire({ x: f() });", /without returning a number/, "▶function f() { if (rank > 9) return 1; }"],
  ["yield 2; ▶for (;;) yield 0;", /steps/],
  ["yield 2; fire({ x: f(1) });", /64/, "const f = (n) => ▶f(n + 1) + 1;"],
];

describe("stopped at run time, with the tick", () => {
  test.each(named(AT_RUN_TIME))("%s", (_, each) => expect(check(each, (source) => run(source, 5)).tick).toBe(2));

  test("a module-level variable that is read too early", () => {
    const top = "const a = f(rank); const b = 2; function f(late) { return late ? ▶b : 0; }";
    check(["", /before its declaration/, top], run);
  });
});

describe("compiled code can reach nothing outside the pattern", () => {
  function compiles(body) {
    return !faultOf(() => compile(script(body))) && !compile(script(body)).guest;
  }

  test("no global but the six that the language has", () => {
    const names = [...Object.getOwnPropertyNames(globalThis), "arguments", "require", "window", "constructor"];
    const reachable = names.filter((name) => /^\w+$/.test(name) && compiles(`const it = ${name};`));
    expect(reachable.sort()).toEqual(["Array", "Infinity", "Math", "NaN", "console", "undefined"]);
  });

  test.each(["constructor", "__proto__", "toString", "valueOf"])("no value has a %s", (key) => {
    for (const value of ["({})", "[1]", "(1)", '"a"', "(() => 1)", "fire", "Math", "Array", "self", "field"]) {
      expect(compiles(`const it = ${value}.${key};`), value).toBe(false);
      expect(compiles(`const { ["${key}"]: it } = ${value};`), value).toBe(false);
    }
  });

  test("a number is never a handle, and a handle never a number", () => {
    for (const body of ["(1).x = 0;", "fire({ parent: 1 });", "let h = self; h++;", "const n = +self;", "aim(7);"]) {
      expect(compiles(body), body).toBe(false);
    }
  });

  test.each(["-1", "2", "0.5", "NaN", "Infinity", "2 ** 32", "-(2 ** 32)"])(
    "the index %s reaches no memory",
    (index) => {
      const top = "const before = [1]; const table = [1, 2]; const after = [3]; before[0] = after[0] = table[0] = 0;";
      for (const use of ["table[i] = 1", "fire({ x: table[i] })", "own[i] = 1", "fire({ x: own[i] })"]) {
        const body = `const own = [1, 2]; own[0] = 0; const i = tick + ${index}; ${use};`;
        expect(faultOf(() => run(script(body, top)))?.message, use).toMatch(/index/);
      }
    },
  );

  test("copies of a pattern have their own variables and bullets", () => {
    const body = "fire({ speed: 0 }); yield; for (const bullet of bullets()) seen++; if (seen === 1) fire();";
    expect(run(script(body, "let seen = 0;"), 2, { options: { copies: 3 } }).world.bullets.fired).toBe(6);
  });
});

describe.skipIf(!hasShared)("the shared faulty inputs", () => {
  const rows = hasShared ? readFileSync(shared("inputs/faulty/expected.tsv"), "utf8").trim().split("\n") : [];
  const cases = rows.map((row) => row.split("\t")).filter(([name]) => name.endsWith(".js"));

  test("are all listed", () => expect(cases.length).toBe(filesIn(shared("inputs/faulty")).length));

  test.each(cases)("%s names its line and cause", (name, line, cause) => {
    const fault = faultOf(() => run(readFileSync(shared("inputs/faulty", name), "utf8"), 120));
    expect(fault?.message).toMatch(new RegExp(cause, "i"));
    expect(fault.place.line).toBe(Number(line));
  });
});
