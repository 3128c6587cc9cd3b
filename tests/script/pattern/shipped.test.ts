import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { arena } from "../../../src/arena/arena.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { verifyGame } from "../../../src/engine/verify.ts";
import { CHOICES, HANDLE_HELP, LIBRARY_HELP, SHOT_FIELD_HELP } from "../../../src/script/pattern/library-help.ts";
import { hasShared, shared } from "../../support/shared.ts";
import { filesIn, PATTERNS, ROOT, run, scenarioOf } from "./support/run.ts";

const shipped = filesIn(PATTERNS, /\.(js|xml)$/);
const TYPES = join(ROOT, "src/api/pattern.ts");

test("at least 12 patterns are shipped", () => expect(filesIn(PATTERNS).length).toBeGreaterThanOrEqual(12));

test.each(shipped.map((path) => [basename(path), path]))("%s is the same when restored in mid-flight", (_, path) => {
  const scenario = scenarioOf(path, { rank: 1, capacity: 32_768 });
  const simulation = createSimulation(arena, scenario);
  for (let tick = 0; tick < 400; tick++) simulation.step();
  expect(simulation.world.bullets.fired).toBeGreaterThan(100);
  expect(simulation.world.bullets.dropped).toBe(0);
  expect(verifyGame(arena, scenario, { ticks: 400, restoreAt: 173 })).toBe(simulation.hash());
});

test("the types accept every pattern, and catch mistakes", () => {
  const mistakes = join(ROOT, "tests/fixtures/mistyped-pattern.js");
  const examples = hasShared ? ["", "bench"].flatMap((folder) => filesIn(shared("patterns/examples", folder))) : [];
  const program = ts.createProgram(
    [mistakes, join(ROOT, "tests/fixtures/natural/enums.ts"), ...filesIn(PATTERNS), ...examples],
    {
      checkJs: true,
      allowJs: true,
      noEmit: true,
      strict: true,
      noImplicitAny: false,
      skipDefaultLibCheck: true,
      types: [],
      lib: ["lib.es2023.d.ts"],
      paths: { "hailstorm/pattern": [TYPES] },
    },
  );
  const found = ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    if (file && basename(file.fileName) === basename(mistakes)) return file.getLineAndCharacterOfPosition(start).line;
    return `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
  const lines = readFileSync(mistakes, "utf8").split("\n");
  expect(found).toEqual(lines.flatMap((line, index) => (line.includes("// wrong") ? [index] : [])));
});

test("the types, the help and the manual have the same names", () => {
  const types = readFileSync(TYPES, "utf8");
  const manual = readFileSync(join(ROOT, "docs/patterns.md"), "utf8");
  const exported = [...types.matchAll(/\*\/\nexport declare (?:function|const) (\w+)/g)].map(([, name]) => name);
  expect(exported.sort()).toEqual(Object.keys(LIBRARY_HELP).sort());
  for (const name of Object.keys({ ...SHOT_FIELD_HELP, ...HANDLE_HELP })) {
    expect(types).toMatch(new RegExp(`\\*/\\n  (readonly )?${name}[?:(]`));
  }
  for (const name of Object.values(CHOICES).flat()) expect(types).toContain(`"${name}"`);
  for (const name of [...Object.keys({ ...LIBRARY_HELP, ...SHOT_FIELD_HELP }), ...Object.values(CHOICES).flat()]) {
    expect(manual).toMatch(new RegExp(`\`"?${name}\\b`));
  }
});

test("every pattern in the manual runs and fires", () => {
  const blocks = [...readFileSync(join(ROOT, "docs/patterns.md"), "utf8").matchAll(/```([jt]s)\n(.*?)```/gs)];
  const files = {};
  for (const [, ending, code] of blocks) {
    const library = /^\/\/ (\S+\.js)\n/.exec(code)?.[1];
    if (library) files[library] = code;
    else
      expect(
        run({ ...files, [`main.${ending}`]: code }, 300, { entry: `main.${ending}`, capacity: 32_768 }, { log() {} })
          .world.bullets.fired,
        code,
      ).toBeGreaterThan(0);
  }
  expect(blocks.length).toBeGreaterThan(5);
});
