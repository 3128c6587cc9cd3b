import fc from "fast-check";
import { expect, test } from "vitest";
import { SCRIPT_MATH } from "../../src/script/script-math.ts";

const SPECIAL = [0, -0, 1, -1, 0.5, 2, -2, 3, -3, Infinity, -Infinity, Number.NaN];
const ordinary = fc
  .tuple(fc.double({ min: -1, max: 1, noNaN: true }), fc.integer({ min: -6, max: 6 }))
  .map(([x, power]) => x * 10 ** power);
const NAMES = Object.keys(SCRIPT_MATH).filter((name) => name in Math);

function expectClose(name, a, b) {
  const args = Math[name].length === 2 ? [a, b] : [a];
  const [ours, theirs] = [SCRIPT_MATH[name](...args), Math[name](...args)];
  const message = `${name}(${args})`;
  if (!Number.isFinite(theirs) || (theirs === 0 && SPECIAL.includes(a))) expect(ours, message).toBe(theirs);
  else
    expect(Math.abs(ours - theirs), message).toBeLessThanOrEqual(
      Math.abs(theirs) * (name === "pow" ? 1e-12 : 4e-15) + 1e-300,
    );
}

test("scripts have every function of Math but random", () => {
  const theirs = Object.getOwnPropertyNames(Math).filter((name) => typeof Math[name] === "function");
  expect(NAMES.toSorted()).toEqual(
    theirs.filter((name) => !["random", "f16round", "sumPrecise"].includes(name)).sort(),
  );
});

test.each(NAMES)("%s agrees with JavaScript's to the last few bits, and at its limits", (name) => {
  for (const a of SPECIAL) for (const b of SPECIAL) expectClose(name, a, b);
  fc.assert(
    fc.property(ordinary, ordinary, (a, b) => expectClose(name, a, b)),
    { seed: 5, numRuns: 300 },
  );
});

test("results that can be exact are", () => {
  const { pow, log2, log10, cbrt, hypot, sinDegrees, cosDegrees, atan2Degrees } = SCRIPT_MATH;
  expect([pow(3, 33), pow(10, 22), pow(-2, -3), pow(2, -1074), pow(81, 0.5)]).toEqual([
    5559060566555523, 1e22, -0.125, 5e-324, 9,
  ]);
  expect([log2(1024), log10(1000), cbrt(-27), hypot(3, 4)]).toEqual([10, 3, -3, 5]);
  expect([sinDegrees(90), sinDegrees(-180), cosDegrees(360e9), sinDegrees(2 ** 100 * 360)]).toEqual([1, 0, 1, 0]);
  expect([atan2Degrees(1, 0), atan2Degrees(-1, -1), atan2Degrees(0, -1)]).toEqual([90, -135, 180]);
});
