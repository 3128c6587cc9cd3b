import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findLevel } from "../../../src/games/abyss/rules/level/collect.ts";
import { outlineOf } from "../../../src/games/abyss/rules/outline.ts";
import { begin, FIRE } from "../../support/abyss.ts";

const page = readFileSync("docs/levels.md", "utf8").replaceAll("\r\n", "\n");
const files = Object.fromEntries(
  Array.from(page.matchAll(/`(reef\/.*?)`:\n\n```\w+\n(.*?)```/gs), ([, path, text]) => [path, text]),
);

test("the first level of docs/levels.md can be won", () => {
  const { world, globals, until } = begin({ ...findLevel(files), options: { difficulty: 0, lives: 8 } });
  until(() => globals.phase === 0, FIRE);
  expect(world.score).toBeGreaterThan(0);
  until(() => world.outcome === "won", FIRE);
});

test("its mistake is reported in the words that it quotes", () => {
  const [quoted] = page.match(/^reef\/reef.json:\d.*$/m);
  const text = files["reef/reef.json"].replace('"enemy": "jelly"', '"enemy": "jely"');
  expect(() => findLevel({ ...files, "reef/reef.json": text })).toThrow(quoted);
});

test("its campaign loads", () => {
  const [, campaign] = page.match(/```json\n(.*?)```/s);
  const scenario = findLevel({ ...files, "reef/trench.json": files["reef/reef.json"], "reef/dive.json": campaign });
  expect(outlineOf(scenario).levels).toHaveLength(2);
});

test("it describes every field of the schema", () => {
  const names = new Set();
  JSON.parse(readFileSync("assets/levels/level.schema.json", "utf8"), (key, value) => {
    if (key === "properties") for (const name of Object.keys(value)) names.add(name);
    return value;
  });
  expect(names.size).toBeGreaterThan(40);
  expect([...names].filter((name) => !page.includes(`\`${name}\``) && !page.includes(`"${name}"`))).toEqual([]);
});
