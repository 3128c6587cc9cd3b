import fc from "fast-check";
import { expect, test } from "vitest";
import { SCRIPT_MATH } from "../../../src/script/script-math.ts";
import { block, branch, branchIf, encodeModule, f64, i32, Locals } from "../../../src/script/wasm/encoding.ts";
import { Maths, TABLE } from "../../../src/script/wasm/maths.ts";

const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
const cells = new Float64Array(memory.buffer);
cells.set(TABLE, 4);

/** A function of two numbers that gives the result, or nothing where the kernel would leave it to JavaScript. */
function compile(write) {
  const [locals, declined] = [new Locals(0), Symbol()];
  const maths = new Maths(
    locals,
    32,
    (test) => branchIf(declined, i32.isZero(test)),
    () => branch(declined),
  );
  const result = write(maths, f64.load(i32.of(0), 0), f64.load(i32.of(0), 8));
  const body = [block(declined, f64.store(i32.of(0), 16, result), f64.store(i32.of(0), 24, f64.of(1))), i32.of(0)];
  const module = new WebAssembly.Module(encodeModule([], [{ name: "run", parameters: 0, locals, body }]));
  const { run } = new WebAssembly.Instance(module, { env: { memory } }).exports;
  return (a, b) => {
    cells.set([a, b, 0, 0]);
    run();
    return cells[3] === 1 ? cells[2] : undefined;
  };
}

const EDGES = [
  0,
  -0,
  0.5,
  -0.5,
  0.49999999999999994,
  1,
  -1,
  1.5,
  -2.5,
  45,
  90,
  -180,
  360,
  Math.PI,
  2 ** 31,
  2 ** 52,
  2 ** 64,
  1e-320,
  Infinity,
  -Infinity,
  NaN,
];
const ordinary = fc.oneof(
  fc.integer({ min: -800, max: 800 }),
  fc.noBias(fc.integer()).map((n) => n / 1234567),
);
const pairs = [
  ...EDGES.flatMap((a) => EDGES.map((b) => [a, b])),
  ...fc.sample(fc.tuple(ordinary, ordinary), { numRuns: 3000, seed: 1 }),
  ...fc.sample(fc.tuple(fc.double(), fc.oneof(fc.double(), ordinary)), { numRuns: 1000, seed: 1 }),
];

const ONE = [
  "abs",
  "ceil",
  "floor",
  "trunc",
  "sqrt",
  "fround",
  "round",
  "sign",
  "clz32",
  "sin",
  "cos",
  "sinDegrees",
  "cosDegrees",
];
const TWO = ["min", "max", "imul", "atan2", "atan2Degrees", "hypot"];

test.each([
  ...ONE.map((name) => [name, (maths, a) => maths.call(name, [a]), SCRIPT_MATH[name]]),
  ...TWO.map((name) => [name, (maths, a, b) => maths.call(name, [a, b]), SCRIPT_MATH[name]]),
  ["%", (maths, a, b) => maths.remainder(a, b), (a, b) => a % b],
  ["| 0", (maths, a) => f64.fromI32(maths.int32(a)), (a) => a | 0],
])("%s gives the bits that JavaScript gives, for most numbers, and declines the rest", (_, write, model) => {
  const inKernel = compile(write);
  const answered = pairs.filter(([a, b]) => inKernel(a, b) !== undefined);
  expect(answered.filter(([a, b]) => !Object.is(inKernel(a, b), model(a, b)))).toEqual([]);
  expect(answered.length).toBeGreaterThan(pairs.length / 2);
});
