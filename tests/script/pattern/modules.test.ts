import { expect, test } from "vitest";
import { compilePattern } from "../../../src/script/pattern/compile-pattern.ts";
import { readerOf } from "../../../src/script/sources.ts";
import { faultOf, positions, run } from "./support/run.ts";

const MARK = 'import { fire } from "hailstorm/pattern"; export const mark = (x) => fire({ x, speed: 0 });';
const marks = (files) => positions(run({ "mark.js": MARK, ...files })).map(([x]) => x);
const compile = (files) => compilePattern("main.js", readerOf(files));

test("every kind of import and export", () => {
  const files = {
    "lib/a.js": "export default 1; export const b = 2, { c } = { c: 3 }; let d = 4; export { d as e, d as 'f g' };",
    "lib/all.js": 'export * from "./a.js"; export * as a from "./a.js"; export { default as one } from "../lib/a.js";',
    "lib/library.js": 'export * from "hailstorm/pattern"; export { mark as default } from "../mark.js";',
    "main.js": `
      import first, { b, e as four, "f g" as again } from "./lib/a.js";
      import * as all from "./lib/all.js";
      import mark, * as library from "./lib/library.js";
      function* main() { for (const x of [first, b, all.c, four, again, all.a.default, all.one, library.field.width]) mark(x); }
      export { main as default };`,
  };
  expect(marks(files)).toEqual([1, 2, 3, 4, 4, 1, 1, 480]);
});

test("a module runs once, before its importers, and its variables are live", () => {
  const files = {
    "count.js":
      'import { mark } from "./mark.js"; mark(1); export let n = 0; export const bump = () => n++; export const t = [0];',
    "other.js": 'import { bump, t } from "./count.js"; bump(); t[0] += 5;',
    "main.js": `
      import "./other.js"; import { mark } from "./mark.js"; import * as count from "./count.js"; import { n } from "./count.js";
      mark(2);
      export default function* () { count.bump(); count.t[0]++; mark(10 + n); mark(count.t[0]); }`,
  };
  expect(marks(files)).toEqual([1, 2, 12, 6]);
});

test("a cycle may call hoisted functions, but not read what has not run", () => {
  const main = `
    import { mark } from "./mark.js"; import { odd, early } from "./odd.js";
    export const LIMIT = 7;
    export function even(n) { return n === 0 ? 10 : odd(n - 1); }
    export default function* () { mark(even(LIMIT)); mark(early); }`;
  const odd = 'import { even, LIMIT } from "./main.js"; export const odd = (n) => (n === 0 ? 20 : even(n - 1));';
  expect(marks({ "main.js": main, "odd.js": `${odd} export const early = even(2);` })).toEqual([20, 10]);
  const fault = faultOf(() => marks({ "main.js": main, "odd.js": `${odd}\nexport const early = LIMIT;` }));
  expect(fault?.message).toMatch(/^odd.js:2:22: at tick 0, "LIMIT" is used before/);
});

test("the default export may be any function that gives a generator", () => {
  const top = 'import { mark } from "./mark.js"; function* at(x) { mark(x); } const make = (x) => () => at(x);';
  expect(marks({ "main.js": `${top} export default () => at(1);` })).toEqual([1]);
  expect(marks({ "main.js": `${top} export default make(2);` })).toEqual([2]);
  expect(marks({ "main.js": `${top} export default function* named(x = 3) { mark(x); }` })).toEqual([3]);
  expect(marks({ "main.js": 'export { default } from "./a.js";', "a.js": `${top} export default make(4);` })).toEqual([
    4,
  ]);
  expect(faultOf(() => marks({ "main.js": "export default 5;" }))?.message).toMatch(/must be a function/);
});

test("a byte-order mark and CRLF change nothing", () => {
  const source = '\uFEFFimport { mark } from "./mark.js";\r\nexport default function* () {\r\n  mark(x);\r\n}\r\n';
  expect(faultOf(() => marks({ "main.js": source }))?.place).toEqual({ file: "main.js", line: 3, column: 8 });
  expect(marks({ "main.js": `${source}const x = 9;` })).toEqual([9]);
});

test("a library has no entries, and is still checked", () => {
  expect(compile({ "main.js": MARK }).entries).toEqual([]);
  const setLater = "let pause; export function set(n) { pause = n; } export function* g() { yield pause; }";
  expect(compile({ "main.js": setLater }).entries).toEqual([]);
  expect(compile({ "main.js": "export class A {}" }).entries).toEqual([]);
  expect(faultOf(() => compile({ "main.js": "export function* g() { yield pause; }" }))?.message).toMatch(
    /not defined/,
  );
});

test.each([
  ['import { rnig } from "hailstorm/pattern";', /Did you mean "ring"/],
  ['import library from "hailstorm/pattern";', /in braces/],
  ['import fs from "node:fs";', /cannot import "node:fs"/],
  ['import a from "/a.js";', /starts with \.\//],
  ['import { a } from "./a.css";', /not a pattern file/],
  ['import { a } from "noise";', /npm install noise/],
  ['import { a } from "./gone.js";', /no file "\.\/gone\.js"/],
  ['import { a } from "./both.js";', /no export "a"/],
  ['export { loop } from "./main.js";', /no export "loop"/],
  ['import { a } from "./a.js"; a = 2;', /imported/],
  ["fire();", /import \{ fire \} from "hailstorm\/pattern"/],
])("%s is refused", (line, message) => {
  const files = {
    "a.js": "export let a = 1;",
    "b.js": "export let a = 2;",
    "both.js": 'export * from "./a.js"; export * from "./b.js";',
  };
  const fault = faultOf(() => compile({ ...files, "main.js": `\n${line}` }));
  expect(fault?.message).toMatch(message);
  expect(fault.place).toMatchObject({ file: "main.js", line: 2 });
});
