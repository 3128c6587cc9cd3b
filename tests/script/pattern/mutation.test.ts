import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { faultOf, filesIn, PATTERNS, ROOT, run } from "./support/run.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 250);
const seed = Number(process.env.FUZZ_SEED ?? 5);

const load = (paths) => Object.fromEntries(paths.map((path) => [relative(PATTERNS, path), readFileSync(path, "utf8")]));
const LIBRARIES = load(filesIn(join(PATTERNS, "lib")));

const LANGUAGES = {
  JavaScript: {
    sources: Object.values(load([...filesIn(PATTERNS), ...filesIn(join(ROOT, "tests/fixtures/patterns"))])),
    entry: "main.js",
    extras:
      "0 -1 1e308 NaN null undefined self [] {} () => ... ?. ?? yield yield* return break let * = \0 \ud800 constructor",
  },
  BulletML: {
    sources: Object.values(load(filesIn(PATTERNS, /\.xml$/))),
    entry: "main.xml",
    extras:
      "0 -1 1e308 99999999999 $1 $9 $rand /0 ( &amp; &x; <!-- <![CDATA[ <vanish/> <action/> <fire/> top \0 \ud800",
  },
};

/** Tokens of one kind are swapped for each other too, since that gets past the parser. */
const kindOf = (token) =>
  /^\d/.test(token) ? "number" : /^\w/.test(token) ? "word" : token[0] === '"' ? "string" : "sign";

function mutate(source, extras, edits) {
  const tokens = source.replace(/^\s*\/\/.*$/gm, "").match(/(?:"[^"\n]*"|<\/?\w+>|[\w.$]+|\S)\s*/g);
  for (const [action, where, which] of edits) {
    const at = where % tokens.length;
    const alike = tokens.filter((token) => kindOf(token) === kindOf(tokens[at]));
    const extra = `${extras[which % extras.length]} `;
    const replacements = [[], [extra], [extra, tokens[at]], [tokens[at], tokens[at]]];
    tokens.splice(at, 1, ...(replacements[action] ?? [alike[which % alike.length]]));
  }
  return tokens.join("");
}

test.each(Object.entries(LANGUAGES))("mutated %s runs or gives a located error", { timeout: 0 }, (_, language) => {
  const { sources, entry, extras } = language;
  const edit = fc.noBias(fc.tuple(fc.nat(9), fc.nat(99_999), fc.nat(9999)));
  const mutants = fc
    .tuple(fc.constantFrom(...sources), fc.array(edit, { minLength: 1, maxLength: 2 }))
    .map(([source, edits]) => mutate(source, extras.split(" "), edits));
  const outcomes = { ran: 0, refused: 0 };
  fc.assert(
    fc.property(mutants, (source) => {
      const files = { ...LIBRARIES, [entry]: source };
      const fault = faultOf(() => run(files, 60, { entry }));
      outcomes[fault ? "refused" : "ran"]++;
      if (!fault) return;
      expect(fault.message).toMatch(/^[\w/.-]+:[1-9]\d*:[1-9]\d*: \S/);
      expect(fault.place.line).toBeLessThanOrEqual(files[fault.place.file].split("\n").length);
    }),
    { numRuns, seed },
  );
  expect(Math.min(outcomes.ran, outcomes.refused)).toBeGreaterThan(numRuns / 25);
});
