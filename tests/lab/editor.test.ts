import { CompletionContext } from "@codemirror/autocomplete";
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { bulletMLHelpAt, bulletMLLanguage } from "../../src/lab/editor/bulletml-language.ts";
import { defineIn, definitionOf } from "../../src/lab/editor/definition.ts";
import { nudged, numberAt } from "../../src/lab/editor/nudge.ts";
import { importFor, patternHelpAt, patternLanguage } from "../../src/lab/editor/pattern-language.ts";
import { rangeOf } from "../../src/lab/panels/param-range.ts";
import { compileProgram } from "../../src/script/compile.ts";

/** The cursor is at the `|`. */
function stateOf(marked) {
  const extensions = marked.startsWith("<") ? bulletMLLanguage : patternLanguage;
  const unparsed = EditorState.create({ doc: marked.replace("|", ""), extensions });
  // A new state is parsed only as far as a time limit allows.
  ensureSyntaxTree(unparsed, unparsed.doc.length, 60_000);
  return [unparsed.update().state, marked.indexOf("|")];
}

function offered(marked) {
  const [state, at] = stateOf(marked);
  const results = state
    .languageDataAt("autocomplete", at)
    .map((source) => source(new CompletionContext(state, at, false)));
  return results.flatMap((result) => result?.options.map(({ label }) => label) ?? []);
}

test.each([
  ["function* spin() { ri| }", ["ring", "spin", "yield"], "speed"],
  ["ring(5, { sp| })", ["speed", "script"], "ring"],
  ["ring(5, {\n  angle: 3, // why\n  c|\n})", ["color"], "cos"],
  ["ring(5, { angle: a| })", ["aim"], "accel"],
  ["fire({ script: () => { c| } })", ["cancel"], "color"],
  ["fire({ ...s| })", ["self"], "speed"],
  ['fire({ style: "|" })', ["rice"], "red"],
  ['self.color = "p|"', ["pink"], "rice"],
  ['tween(self, { x: 1 }, 9, "|")', ["inOut"], "red"],
  ["tween(self, { s| })", ["speed"], "style"],
  ["bullets({ w| })", ["within"], "width"],
  ["self.|", ["vanish", "angle"], "life"],
  ["Math.|", ["floor"], "angle"],
  ['import { r| } from "hailstorm/pattern";', ["ring"], "return"],
  ["<bulletml><action><fire><|", ["direction", "bulletRef"], "wait"],
  ['<bulletml><direction type="|', ['"sequence"'], '"vertical"'],
  ["<bulletml><wait>$|", ["$rank", "$1"], "wait"],
  ['<bulletml><bullet label="seed"/><action label="top"><bulletRef label="|', ["seed"], "top"],
])("completes %j", (marked, wanted, unwanted) => {
  expect(offered(marked)).toEqual(expect.arrayContaining(wanted));
  expect(offered(marked)).not.toContain(unwanted);
});

test.each(["// ri|", "x = 1.|", 'fire({ tag: "a|" })', 'fire({ color: "red"| })', "const r| = 1"])(
  "offers nothing in %j",
  (marked) => expect(offered(marked)).toEqual([]),
);

test("completing a name imports it, once", () => {
  const after = (doc) =>
    EditorState.create({ doc })
      .update({ changes: importFor(doc, "fan") })
      .newDoc.toString();
  const imported = 'import { aim, fan, ring } from "hailstorm/pattern";';
  expect(after('import { aim, ring, } from "hailstorm/pattern";')).toBe(imported);
  expect(after(imported)).toBe(imported);
  expect(after("x")).toBe('import { fan } from "hailstorm/pattern";\nx');
});

test("hover help depends on where the word stands", () => {
  expect(patternHelpAt(...stateOf("|ring(3)"), "ring").signature).toMatch(/^ring\(n/);
  expect(patternHelpAt(...stateOf("fire({ |turn: 1 })"), "turn").help).toMatch(/angle/);
  expect(patternHelpAt(...stateOf('fire({ style: "|ring" })'), "ring")).toBeUndefined();
  expect(patternHelpAt(...stateOf("|constructor"), "constructor")).toBeUndefined();
  expect(bulletMLHelpAt(...stateOf("<|wait>"), "wait").help).toMatch(/ticks/);
  expect(bulletMLHelpAt(...stateOf('<action label="|wait">'), "wait")).toBeUndefined();
});

test.each([
  ["speed: 2.|10,", 1, "2.11"],
  ["turn: -0.|1", 2, "0.1"],
  ["a - |1", -3, "-2"],
  ["a -|1", 1, "2"],
  ["yield 9|;", 10, "19"],
  ["atan2|(y, x)", 1, undefined],
  ["0x1|0", 1, undefined],
  ["<wait>$|1</wait>", 1, undefined],
])("nudges %j by %i to %j", (marked, steps, wanted) => {
  const found = numberAt(...stateOf(marked));
  expect(found && nudged(found.text, steps)).toBe(wanted);
});

test.each([
  ["pattern.js", "art/2 red-petals.PNG", "./art/2 red-petals.PNG"],
  ["boss/main.ts", "class.ogg", "../class.ogg"],
  ["boss/main.ts", "boss/花びら.svg", "./花びら.svg"],
])("the line that %s gets for a dropped %s compiles, and names that file", (entry, path, written) => {
  const definition = definitionOf(entry, path);
  const use = definition.call === "defineSound" ? definition.use : `fire({ ${definition.use} })`;
  const source = `// Mine\nimport {\n  fire, sound,\n} from "hailstorm/pattern"\nexport default function* () { ${use}; }`;
  const text = defineIn(source, definition);
  expect(text).toContain(`"${written}"`);
  expect(compileProgram(entry, () => text).definitions.files.map(({ file }) => file)).toEqual([path]);
});

test.each([
  [{ fallback: 4, min: 1, max: 12 }, [1, 12, 0.1]],
  [{ fallback: 0.5 }, [0, 1, 0.01]],
  [{ fallback: 180 }, [0, 360, 1]],
  [{ fallback: -3 }, [-6, 0, 0.1]],
  [{ fallback: 20, min: 10 }, [10, 40, 0.1]],
  [{ fallback: 0, max: 0 }, [-1, 0, 0.01]],
  [{ fallback: 1, min: 1, max: 1 }, [1, 1, 0.01]],
])("a parameter %o gets the slider %o", (info, range) => expect(Object.values(rangeOf(info))).toEqual(range));
