import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { mergeSave, reapplyEdits } from "../../src/lab/project/disk.ts";
import { bytesOf, zipFiles } from "../../src/lab/project/downloads.ts";
import { partsOf, projectsOf } from "../../src/lab/project/dropped.ts";
import { EXAMPLES } from "../../src/lab/project/examples.ts";
import { nameForLanguage, newProject, refuseName, scenarioOf } from "../../src/lab/project/project.ts";
import { STARTERS } from "../../src/lab/project/starters.ts";
import { collectSources } from "../../src/script/compile.ts";
import { readerOf } from "../../src/script/sources.ts";

const sources = (files, entry = "a.js") => ({ entry, files });
const page = (files, entry) => ({ ...newProject(sources(files, entry)), rank: 0.9 });

test("each example has exactly the files that the compiler reads", () => {
  expect(EXAMPLES.length).toBeGreaterThanOrEqual(12);
  for (const { project } of EXAMPLES)
    expect(project.files).toEqual(collectSources(project.entry, readerOf(project.files)));
});

test.each(Object.entries(STARTERS))("the %s starter fires at once", (_name, { project }) => {
  const simulation = createSimulation(arena, scenarioOf(project));
  simulation.step();
  expect(simulation.world.bullets.count).toBeGreaterThan(0);
});

describe("a save on disk", () => {
  const base = { "a.js": "a", "b.js": "b" };

  test("replaces what the page has not edited, and keeps the settings", () => {
    const saved = { "a.js": "A", "c.js": "c" };
    expect(mergeSave(page(base), base, sources(saved))).toEqual({ project: page(saved), base: saved, clashes: [] });
  });

  test("keeps the page's edits, additions and renamings of other files", () => {
    const merged = mergeSave(
      page({ "mine.js": "a", "b.js": "b", "new.js": "" }, "mine.js"),
      base,
      sources({ ...base, "b.js": "B" }),
    );
    expect(merged.project).toEqual(page({ "mine.js": "a", "b.js": "B", "new.js": "" }, "mine.js"));
    expect(merged.clashes).toEqual([]);
  });

  test("keeps an edited import while a syntax error hides it from the server", () => {
    const hidden = mergeSave(page({ ...base, "b.js": "mine" }), base, sources({ "a.js": "(" }));
    const mended = mergeSave(hidden.project, hidden.base, sources(base));
    expect(mended).toEqual({ project: page({ ...base, "b.js": "mine" }), base, clashes: [] });
  });

  test("is a conflict where both changed one file, unless they agree", () => {
    const saved = { ...base, "a.js": "theirs" };
    const merged = mergeSave(page({ ...base, "a.js": "mine" }), base, sources(saved));
    expect(merged).toEqual({ project: page(saved), base: saved, clashes: ["a.js"] });
    expect(mergeSave(page(saved), base, sources(saved)).clashes).toEqual([]);
  });

  test("is a conflict if the server now has another file", () => {
    expect(mergeSave(page({ ...base, "a.js": "mine" }), base, sources({ "z.js": "z" }, "z.js")).clashes).toEqual([
      "a.js",
    ]);
  });

  test("takes only the clashing file from the disk, and the draft can be laid over it again", () => {
    const [edited, saved] = [page({ "a.js": "mine", "b.js": "mine too" }), { ...base, "a.js": "theirs", "c.js": "c" }];
    expect(mergeSave(edited, base, sources(saved))).toEqual({
      project: page({ ...saved, "b.js": "mine too" }),
      base: saved,
      clashes: ["a.js"],
    });
    expect(reapplyEdits(edited, base, sources(saved))).toEqual(page({ ...edited.files, "c.js": "c" }));
  });
});

describe("dropped files", () => {
  const main = 'import { n } from "./lib/n.js";\nexport default function* () { ( }';

  test("keep their imports, found by name if need be, even with a syntax error", () => {
    const [project] = projectsOf({ "a.js": main, "n.js": "n", "unused.js": "" }, ["a.js"]);
    expect(project.files).toEqual({ "a.js": main, "lib/n.js": "n" });
  });

  test("keep TypeScript, JSON, packages, pictures and sounds", () => {
    const needed = {
      "a.ts": 'import "./b"; import "./c.js"; import d from "./d.json"; import "noise"; defineSound("s", "./s.ogg");',
      "b.ts": 'defineStyle("p", { image: "art/p.png" });',
      "c.ts": "",
      "d.json": "{}",
      "node_modules/noise/package.json": '{ "module": "esm.js" }',
      "node_modules/noise/esm.js": "",
      "s.ogg": "data:",
      "art/p.png": "data:",
    };
    expect(projectsOf({ ...needed, "other.png": "data:" }, ["a.ts"])[0].files).toEqual(needed);
  });

  test("fill the gaps in the open pattern, in either language", () => {
    const offered = { "m.ts": "m", "n.js": 'export * from "./m.js";' };
    expect(partsOf(page({ "a.js": main }), offered, [])).toEqual({ "lib/n.js": offered["n.js"], "lib/m.ts": "m" });
  });

  test("replace the import that they are a newer copy of", () => {
    const open = page({ "a.js": main, "lib/n.js": "old", "x/util.js": "", "y/util.js": "" });
    expect(partsOf(open, { "n.js": "new" }, [])).toEqual({ "lib/n.js": "new" });
    expect(partsOf(open, { "n.js": "new" }, ["n.js"])).toEqual({ "lib/n.js": "new" });
    expect(partsOf(open, { "game/y/util.js": "new" }, [])).toEqual({ "y/util.js": "new" });
    expect(() => partsOf(open, { "util.js": "new" }, [])).toThrow("could be x/util.js or y/util.js");
  });

  test("open apart if a pattern is among them, and a newer entry keeps the open one's imports", () => {
    const open = page({ "a.js": main, "lib/n.js": "n" });
    const newer = { "a.js": `${main} // newer` };
    expect(partsOf(open, { "other.js": main, "n.js": "" }, ["other.js"])).toBeUndefined();
    expect(partsOf(open, { "named-only.js": "export function* main() {}" }, [])).toBeUndefined();
    expect(partsOf(open, newer, ["a.js"])).toBeUndefined();
    expect(projectsOf(newer, ["a.js"], open)[0].files).toEqual({ ...open.files, ...newer });
  });
});

test("a file's ending follows the language that is pasted into it", () => {
  expect(nameForLanguage("a.js", "\n<bulletml>")).toBe("a.xml");
  expect(nameForLanguage("a.XML", "// A spiral")).toBe("a.js");
  for (const unclear of ["", "bulletml>"]) expect(nameForLanguage("a.xml", unclear)).toBe("a.xml");
});

test("a new name has to be free, plain and of the right kind", () => {
  const project = page({ "a.js": "", "b.js": "" });
  expect(refuseName(project, "lib/c.js")).toBeUndefined();
  expect(refuseName(project, "b.js", "a.js")).toMatch(/already/);
  expect(refuseName(project, "./c.js")).toMatch(/plainly/);
  expect(refuseName(project, "c")).toMatch(/\.js/);
  expect(refuseName(project, "a.ts", "a.js")).toBeUndefined();
  expect(refuseName(project, "a.json", "a.js")).toMatch(/\.js or \.ts/);
  expect(refuseName(project, "p.js", "p.png")).toMatch(/\.png/);
});

test("downloads declare UTF-8, and a zip keeps imports from above inside it", () => {
  const xml = (encoding) => `<?xml version="1.0" encoding="${encoding}"?><!-- 弾 -->`;
  expect(strFromU8(bytesOf("a.xml", xml("Shift_JIS")))).toBe(xml("UTF-8"));
  expect(Object.keys(unzipSync(zipFiles({ "a.js": "", "../lib/b.js": "" })))).toEqual(["pattern/a.js", "lib/b.js"]);
});
