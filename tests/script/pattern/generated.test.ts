import fc from "fast-check";
import { expect, test } from "vitest";
import { showCompiled, showNative } from "./support/native.ts";
import { programs } from "./support/programs.ts";
import { withEmitterInterpreted } from "./support/run.ts";

/** Set FUZZ_RUNS and FUZZ_SEED for a longer or another search. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 80);
const seed = Number(process.env.FUZZ_SEED ?? 3);

test("generated programs compute the same numbers compiled, interpreted and natively", { timeout: 0 }, () => {
  let compared = 0;
  fc.assert(
    fc.property(programs, (program) => {
      const expected = showNative(program);
      fc.pre(expected.length <= 2000);
      expect(showCompiled(program)).toEqual(expected);
      if (compared % 3 === 0) expect(showCompiled(program, withEmitterInterpreted)).toEqual(expected);
      compared += expected.length;
    }),
    { numRuns, seed, interruptAfterTimeLimit: 100 * numRuns + 60_000 },
  );
  expect(compared).toBeGreaterThan(10 * numRuns);
});
