import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { mergeSave } from "../../src/lab/project/disk.ts";
import { bytesOf, zipFiles } from "../../src/lab/project/downloads.ts";
import { importsAmong, projectsOf } from "../../src/lab/project/dropped.ts";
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

test.each(Object.entries(STARTERS))("the %s starter fires at once", (_name, project) => {
  const simulation = createSimulation(arena, scenarioOf(project));
  simulation.step();
  expect(simulation.world.bullets.count).toBeGreaterThan(0);
});

describe("a save on disk", () => {
  const base = { "a.js": "a", "b.js": "b" };

  test("replaces what the page has not edited, and keeps the settings", () => {
    const saved = { "a.js": "A", "c.js": "c" };
    expect(mergeSave(page(base), base, sources(saved))).toEqual({ project: page(saved), base: saved });
  });

  test("keeps the page's edits, additions and renamings of other files", () => {
    const merged = mergeSave(
      page({ "mine.js": "a", "b.js": "b", "new.js": "" }, "mine.js"),
      base,
      sources({ ...base, "b.js": "B" }),
    );
    expect(merged.project).toEqual(page({ "mine.js": "a", "b.js": "B", "new.js": "" }, "mine.js"));
    expect(merged.conflict).toBeUndefined();
  });

  test("keeps an edited import while a syntax error hides it from the server", () => {
    const hidden = mergeSave(page({ ...base, "b.js": "mine" }), base, sources({ "a.js": "(" }));
    const mended = mergeSave(hidden.project, hidden.base, sources(base));
    expect(mended).toEqual({ project: page({ ...base, "b.js": "mine" }), base });
  });

  test("is a conflict where both changed one file, unless they agree", () => {
    const saved = { ...base, "a.js": "theirs" };
    const merged = mergeSave(page({ ...base, "a.js": "mine" }), base, sources(saved));
    expect(merged).toEqual({ project: page(saved), base: saved, conflict: "a.js" });
    expect(mergeSave(page(saved), base, sources(saved)).conflict).toBeUndefined();
  });

  test("is a conflict if the server now has another file", () => {
    expect(mergeSave(page({ ...base, "a.js": "mine" }), base, sources({ "z.js": "z" }, "z.js")).conflict).toBe("a.js");
  });
});

describe("dropped files", () => {
  const main = 'import { n } from "./lib/n.js";\nexport default function* () { ( }';

  test("keep their imports, found by name if need be, even with a syntax error", () => {
    const [project] = projectsOf([{ title: "", ...sources({ "a.js": main, "n.js": "n", "unused.js": "" }) }]);
    expect(project.files).toEqual({ "a.js": main, "lib/n.js": "n" });
  });

  test("fill the gaps in the open pattern", () => {
    const offered = { "n.js": 'export * from "./m.js";', "m.js": "m", "a.js": "other" };
    expect(importsAmong(offered, page({ "a.js": main }))).toEqual({ "lib/n.js": offered["n.js"], "lib/m.js": "m" });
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
});

test("downloads declare UTF-8, and a zip keeps imports from above inside it", () => {
  const xml = (encoding) => `<?xml version="1.0" encoding="${encoding}"?><!-- 弾 -->`;
  expect(strFromU8(bytesOf("a.xml", xml("Shift_JIS")))).toBe(xml("UTF-8"));
  expect(Object.keys(unzipSync(zipFiles({ "a.js": "", "../lib/b.js": "" })))).toEqual(["pattern/a.js", "lib/b.js"]);
});
