import fc from "fast-check";
import { expect, test } from "vitest";
import { SCRIPT_MATH } from "../../../src/script/script-math.ts";
import { block, branch, encodeModule, f64, i32, Locals } from "../../../src/script/wasm/encoding.ts";
import { Maths } from "../../../src/script/wasm/maths.ts";
import { realsFor, TABLE } from "../../../src/script/wasm/reals.ts";

const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
const cells = new Float64Array(memory.buffer);
cells.set(TABLE, 8);

/** A function that takes two numbers for each task. It gives their results, or nothing where a kernel would decline. */
function compile(write, tasks) {
  const [locals, declined] = [new Locals(0), Symbol()];
  const real = realsFor(tasks, locals, declined, 64);
  const lanes = [i32.of(0), i32.of(24)].slice(0, tasks);
  const result = write(
    new Maths(real, () => branch(declined)),
    real.wide.gather(lanes, 0),
    real.wide.gather(lanes, 8),
    real,
  );
  const keep = real.hold(result, (held) => real.wide.scatter(lanes, 16, held));
  const body = [block(declined, keep, f64.store(i32.of(0), 48, f64.of(1))), i32.of(0)];
  const module = new WebAssembly.Module(encodeModule([], [{ name: "run", parameters: 0, locals, body }]));
  const { run } = new WebAssembly.Instance(module, { env: { memory } }).exports;
  return ([first, second = first]) => {
    cells.set([...first, 0, ...second, 0, 0]);
    run();
    return cells[6] === 1 ? [cells[2], cells[5]].slice(0, tasks) : undefined;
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
  ["| 0", (maths, a, _, real) => real.fromI32(maths.int32(a)), (a) => a | 0],
])(
  "%s gives the bits that JavaScript gives, singly and in pairs, for most numbers, and declines the rest",
  (_, write, model) => {
    const singles = pairs.map((pair) => [pair]);
    const neighbours = pairs.map(([a, b]) => [
      [a, b],
      [a * 1.00001, b],
    ]);
    const strangers = pairs.slice(1).map((pair, at) => [pairs[at], pair]);
    for (const [cases, leastShare] of [
      [singles, 0.5],
      [neighbours, 0.4],
      [strangers, 0],
    ]) {
      const inKernel = compile(write, cases[0].length);
      const answered = cases.filter(inKernel);
      const isWrong = (tasks) => inKernel(tasks).some((result, at) => !Object.is(result, model(...tasks[at])));
      expect(answered.filter(isWrong)).toEqual([]);
      expect(answered.length).toBeGreaterThan(leastShare * cases.length);
    }
  },
);
