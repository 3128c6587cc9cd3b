import ts from "typescript";
import { expect, test } from "vitest";
import { collectSources } from "../../../src/script/compile.ts";
import { toJavaScript } from "../../../src/script/pattern/source/to-javascript.ts";
import { readerOf } from "../../../src/script/sources.ts";
import { faultOf, positions, run } from "./support/run.ts";

const resultOf = (code) => JSON.stringify(new Function(`"use strict"; ${code}\nreturn out;`)());

test.each([
  "type A<T> = { a: T }; interface B extends A<1> { b?: 2 }\nconst out: A<number>[] = [{ a: 1 }];",
  "const f = <T,>(a: T, b?: number, ...c: string[]):\n T[] => [a]; const out = f<number>(1)!.length;",
  "const out = [(1 as unknown) as string, { a: 1 } satisfies object, <any>2, [3] as const, (() => <any>{ a: 4 })()];",
  "let a!: number, b: string | undefined; a = 1; (a as number)++; a!++; const out = [a, b];",
  "function f(a: number): 1; function f(a: string): 2; function f(this: void, a: any): any { return a; } const out = f(1);",
  "function f({ a, b = 2 }: { a: 1; b?: 2 } = { a: 1 }, [c]: number[] = [3]): asserts a is 1 { return [a, b, c]; } const out = f();",
  "declare const gone: 1; declare function g(): void; declare class C {} declare enum E { A } const out = 1;",
  "enum A { X, Y = 5, Z, W = Y | Z, N = -1, 'a b' } const enum S { U = 'u' } const out = [A, S.U, A[6]];",
  "const n = 3; enum A { X = n * 2, Y, Z = (X + 'ab'.length) } enum A { W = 20 } const out = A;",
  "namespace N { export const a = 1; export let b = 2; export function f() { return b++; } const c = 3; export enum E { X } export interface I {} } N.f(); const out = [N.a, N.b, N.c, N.E];",
  "namespace A.B { export const c = 1; } namespace T { export type X = 1; } class K {} namespace K { export const d = 2; } import c = A.B.c; const out = [c, K.d];",
  `abstract class A<T> implements Iterable<T>, Object { abstract f(): void; abstract p: 1; declare q: 2; [key: string]: any
     protected static readonly s: number = 1
     private *g<U>(): Generator<U> {}
     r?: string; t!: number; readonly ["u"]?: number = 4
     m?(): void;
     constructor(public a: number, private readonly b = 2, c?: 3) {}
     get v(): number { return this.b } }
   class B extends A<number> implements Object { constructor(readonly z: 1) { super(7); this.r = "r" + this.z } public override f(): void {} }
   const out = [new B(1), A.s, new B(1).v];`,
  "const m = new Map<string, Array<[number, number]>>(); const g = Array.of<number>; const out = [m.size, g(1), 1 < 2, m?.get!('a')];",
  "let out: unknown; try { throw 1; } catch (e: unknown) { out = e; } for (const x of [1] as number[]) out = true ? (x as 1) : (y: 1) => y;",
  "const o = { f<T>(a: T): T { return a; }, *g(): Generator<number> { yield 1 as number; } }; const out = [o.f(1), ...o.g()];",
  "type F = (a: number) => void; const f: F = (a): void => {}; const out = 1 as number; type U = keyof typeof out",
])("erasing agrees with TypeScript on %s", (source) => {
  expect(resultOf(toJavaScript("a.ts", source).text)).toBe(
    resultOf(ts.transpile(source, { target: ts.ScriptTarget.ES2022 })),
  );
});

const marks = (files) => positions(run(files, 1, { entry: "src/main.ts" })).map(([x]) => x);

const PROJECT = {
  "src/main.ts": `
    import { fire, Script, type Shot } from "hailstorm/pattern";
    import type { Gone } from "./nowhere";
    import { Unused } from "./nowhere";
    import { one, Kind, Level } from "./lib";
    import two from "./two.js";
    import data from "./data.json" with { type: "json" };
    import more from "./data";
    import { four } from "@scope/four";
    import "@scope/four/part";
    import five from "five/deep";
    export default function* (): Script { for (const x of [one, two, data.three, more.three, four, five, Level.Hard]) fire({ x, speed: 0 } as Shot); }`,
  "src/lib/index.ts": 'import { Kind } from "./one.ts"; export { one, Other, Level } from "./one"; export { Kind };',
  "src/lib/one.ts":
    "type Kind = 1; export interface Other {} const one: Kind = 1; export { one, Kind }; export enum Level { Easy = 5, Hard }",
  "src/two.ts": "export default 2 as number;",
  "src/data.json": '\uFEFF{ "three": 3 }',
  "node_modules/@scope/four/package.json": '{ "main": "old.cjs", "module": "esm/four.js" }',
  "node_modules/@scope/four/esm/four.js": 'import five from "five/deep"; export const four = five - 1;',
  "node_modules/@scope/four/part/package.json": '{ "module": "../esm/four.js" }',
  "../node_modules/five/package.json": '{ "exports": { "./*": { "require": "./no.js", "import": "./lib/*.mjs" } } }',
  "../node_modules/five/lib/deep.mjs": "export default 5;",
};

test("imports find TypeScript, JSON, folders and packages, and all their files travel", () => {
  const travelling = collectSources("src/main.ts", readerOf({ ...PROJECT, "src/unrelated.ts": "" }));
  expect(travelling).toEqual(PROJECT);
  expect(marks(travelling)).toEqual([1, 2, 3, 3, 4, 5, 6]);
});

test.each([
  [{ "src/main.ts": "enum A { B }\nconst a: Array<number> = [1], b: number = nope;" }, /^src\/main.ts:2:43: "nope"/],
  [{ "src/main.ts": "const a: number = 1;\nconst b: = 2;" }, /^src\/main.ts:2:10: /],
  [{ "src/main.ts": "@sealed class A {}" }, /decorators/],
  [{ "src/main.ts": `let a: ${"[".repeat(5000)}` }, /nested/],
  [{ "src/main.ts": `const a = ${"<T>(a = ".repeat(60)}` }, /^src\/main.ts:1:/],
  [{ "src/main.ts": 'import "./a.json";', "src/a.json": '{\n"a": 1,\n}' }, /^src\/a.json:3:1: .*JSON/],
  [
    {
      "src/main.ts": 'import "old";',
      "node_modules/old/package.json": "{}",
      "node_modules/old/index.js": "module.exports = 1;",
    },
    /^src\/main.ts:1:8: .*CommonJS/,
  ],
])("a mistake is named at its place in the file as written: %#", (files, message) => {
  expect(faultOf(() => marks(files))?.message).toMatch(message);
});
