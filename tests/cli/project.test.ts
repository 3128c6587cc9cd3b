import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { faultsOf } from "../../src/cli/check.ts";
import { portable } from "../../src/cli/files.ts";
import { readServedFiles } from "../../src/cli/served-files.ts";
import { appear, levelText, object, pattern, wave } from "../support/abyss.ts";
import { folderWith } from "../support/cli.ts";
import { png } from "../support/media.ts";

const PNG = png(4, 4);
const CAMPAIGN = '{ "title": "Mine", "levels": ["levels/one.json"] }';
const level = (own) => levelText({ own }, [wave(object("own", appear(1, 1)))]);
const showing = (image) => level({ sprite: { image } });
let folder = "";
afterEach(() => rmSync(folder, { recursive: true }));

function problemsOf(entry, files) {
  if (files) folder = folderWith(files);
  return faultsOf({ path: portable(join(folder, entry)), inFolder: false }).map(String);
}

test.each(["game.json", "dive.json"])("a level reads anywhere in the folder of its campaign, %s", (campaign) => {
  const files = {
    [`mine/${campaign}`]: CAMPAIGN,
    "mine/levels/one.json": showing("..\\my art\\ねこ.png"),
    "mine/my art/ねこ.png": PNG,
  };
  expect(problemsOf(`mine/${campaign}`, files)).toEqual([]);
  expect(problemsOf("mine/levels/one.json")).toEqual([]);
});

test.each([
  ["a picture", showing("../../outside.png"), /one\.json:12:18: "..\/..\/outside.png" is outside the project's folder/],
  ["a pattern", level({ pattern: "../../outside.js" }), /one\.json:\d+:\d+: "..\/..\/outside.js" is outside/],
  ["an import", level({ pattern: "imports.js" }), /imports\.js:1:\d+: "..\/..\/outside.json" is outside/],
  ["a pattern's picture", level({ pattern: "styled.js" }), /styled\.js:2:\d+: "..\/..\/outside.png" is outside/],
])("%s outside the project is refused, and never served", (_, text, message) => {
  const files = {
    "mine/game.json": CAMPAIGN,
    "mine/levels/one.json": text,
    "mine/levels/imports.js": `import data from "../../outside.json";\n${pattern("ring(data.n);")}`,
    "mine/levels/styled.js": `import { defineStyle, fire } from "hailstorm/pattern";\nconst style = defineStyle("s", { image: "../../outside.png", radius: 1 });\nexport default function* () { fire({ style }); }`,
    "outside.png": PNG,
    "outside.js": pattern("ring(3);"),
    "outside.json": '{ "n": 3 }',
  };
  expect(problemsOf("mine/game.json", files)).toEqual([expect.stringMatching(message)]);
  expect(Object.keys(readServedFiles(join(folder, "mine/game.json")).files).join()).not.toContain("outside");
});

test("a link that leads out of the project is refused", () => {
  folder = folderWith({ "mine/one.json": showing("art/a.png"), "elsewhere/a.png": PNG });
  symlinkSync(join(folder, "elsewhere"), join(folder, "mine/art"), "junction");
  expect(problemsOf("mine/one.json")).toEqual([expect.stringContaining("is a link that leads outside")]);
});

test("a loose level still shares patterns and levels with its neighbours, but not pictures", () => {
  const files = {
    "levels/a.json": level({ pattern: "../shots/ring.js" }),
    "shots/ring.js": pattern("ring(3);"),
    "sets/all.json": CAMPAIGN.replace("levels/one", "../levels/a"),
  };
  expect(problemsOf("levels/a.json", { ...files, "levels/b.json": showing("../a.png"), "a.png": PNG })).toEqual([]);
  expect(problemsOf("sets/all.json")).toEqual([]);
  expect(problemsOf("levels/b.json")).toEqual([expect.stringContaining("is outside the project's folder")]);
});

test("a name must match its file in letter case, but not in how an accent is stored", () => {
  folder = folderWith({
    "a.json": showing("Art/ship.png"),
    "b.json": showing("art/caf\u00e9.png"),
    "art/Ship.png": PNG,
    "art/cafe\u0301.png": PNG,
  });
  const [fault] = faultsOf({ path: portable(join(folder, "a.json")), inFolder: false }, { exactCase: true });
  expect(fault.problem).toContain('"Art/ship.png" differs in letter case from the file "art/Ship.png"');
  expect(problemsOf("b.json")).toEqual([]);
});

test("a picture's fault is what the page of `play` is told", () => {
  folder = folderWith({ "a.json": showing("a.png"), "a.png": PNG.subarray(0, 40) });
  expect(readServedFiles(join(folder, "a.json")).problem).toContain('a.json:12:18: "a.png" is truncated');
});
