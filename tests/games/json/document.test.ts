import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { SourceError } from "../../../src/engine/errors.ts";
import { readJson, topLevelNames } from "../../../src/games/json/document.ts";

const schema = v.strictObject({
  title: v.string(),
  size: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  look: v.optional(v.union([v.picklist(["round", "square"]), v.strictObject({ corners: v.number() })])),
  steps: v.optional(
    v.array(
      v.variant("do", [
        v.strictObject({ do: v.literal("wait"), ticks: v.number() }),
        v.strictObject({ do: v.literal("turn"), angle: v.number() }),
      ]),
    ),
  ),
});
const read = (text) => readJson("a.json", text).validate(schema);

test("a byte-order mark, CRLF, comments and trailing commas load", () => {
  const text = '\uFEFF// Mine\r\n{ "title": "a // b", /* wide */\r\n "steps": [{ "do": "wait", "ticks": 2, },], }\r\n';
  expect(read(text)).toEqual({ title: "a // b", steps: [{ do: "wait", ticks: 2 }] });
});

test.each([
  ['{\r\n  "titel": "a"\r\n}', '2:3: there is no field "titel" here. Did you mean "title"?'],
  ['\uFEFF{ "size": 2 }', '1:1: "title" is missing here. Add it.'],
  ['{ "title": 3 }', '1:12: "title" is 3. Give text in double quotes.'],
  ['{ "title": "", "size": "2" }', '1:24: "size" is "2". Give a number.'],
  ['{ "title": "", "size": 0 }', '1:24: "size" is 0. Give 1 or more.'],
  ['{ "title": "", "size": 1.5 }', "Give a whole number."],
  ['{ "title": "", "look": "ruond" }', '"look" is "ruond". Did you mean "round"?'],
  ['{ "title": "", "look": { "corner": 3 } }', '1:26: there is no field "corner" here. Did you mean "corners"?'],
  ['{ "title": "", "steps": [\n{ "do": "wiat" }] }', '2:9: "do" is "wiat". Did you mean "wait"?'],
  ['{ "title": "", "steps": [\n{ "ticks": 1 }] }', '2:1: "do" is missing here.'],
  [
    '{ "title": "", "steps": [\n{ "do": "turn", "ticks": 1 }] }',
    '2:17: there is no field "ticks" here. Use one of: do, angle.',
  ],
  ['{ "title": "", "steps": [null] }', 'item 1 of "steps" is null. Give an object in { }.'],
  ['{ "title": "",\n "title": "" }', '2:2: "title" is given twice.'],
  ['{ "title": ""\n "size": 1 }', "2:2: a comma is missing"],
  ["{ title: 1 }", "1:3: this is not JSON."],
  ['{ "title": "a\\b\\c" }', "Write paths with /"],
  ['{ "title": ""', "an object is not closed"],
  [" \n", "1:1: this file is empty."],
  ["7", "the file is 7. Give an object in { }."],
])("%j is refused with %s", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("nesting is limited to 200, and size to 2 MiB", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(readJson("a.json", nested(200)).value).toHaveLength(1);
  expect(() => readJson("a.json", nested(201))).toThrow("1:201: this is nested deeper than the limit of 200");
  expect(() => readJson("a.json", "[}".repeat(100_000))).toThrow("limit of 200");
  expect(readJson("a.json", "1".padEnd(2 * 1024 * 1024)).value).toBe(1);
  expect(() => readJson("a.json", "1".padEnd(2 * 1024 * 1024 + 1))).toThrow("limit of 2 MiB");
});

test("any damage gives a value or a located error", () => {
  const text = '{ "title": "a", "look": { "corners": 3 }, "steps": [{ "do": "wait", "ticks": 2 }] }';
  const piece = fc.constantFrom("", ...'{}[]",:/*\\-0e\n', "null", '"__proto__"', '"constructor":1,');
  const damage = fc.property(fc.nat(text.length), fc.nat(12), piece, (at, cut, insert) => {
    try {
      read(text.slice(0, at) + insert + text.slice(at + cut));
    } catch (error) {
      expect(error).toBeInstanceOf(SourceError);
    }
  });
  fc.assert(damage, { seed: 1, numRuns: 1500 });
});

test("a faulty file still shows its top-level names", () => {
  expect(topLevelNames('\uFEFF{ "a": { "b": 1 } /* "x": */ "c": [')).toEqual(["a", "c"]);
});
