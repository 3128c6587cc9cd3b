import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LEVEL_SCHEMA_FILE, levelJsonSchema } from "../../../scripts/abyss/json-schema.ts";
import { findLevel, looksLikeLevel } from "../../../src/games/abyss/rules/level/collect.ts";
import { outlineOf } from "../../../src/games/abyss/rules/outline.ts";
import { appear, begin, bystander, levelText, object, pattern, wave } from "../../support/abyss.ts";

const LEVEL = `{
  "title": "Reef",
  "enemies": {
    "jelly": { "sprite": "jelly", "health": 5, "pattern": "shots/ring.js" }
  },
  "waves": [
    { "objects": [
      { "enemy": "jelly", "actions": [
        { "at": 10, "do": "appear", "position": [240, 100] },
        { "at": 20, "do": "shoot" }
      ] }
    ] }
  ]
}`;
const FILES = {
  "mine/shots/ring.js": `import { N } from "../lib.js";\n${pattern("ring(N);")}`,
  "mine/lib.js": "export const N = 7;",
  "mine/package.json": '{ "name": "mine" }',
};
const find = (text, more) => findLevel({ ...FILES, "mine/reef.json": text, ...more });

describe("a faulty level", () => {
  test.each([
    ['"health"', '"helth"', '4:35: there is no field "helth" here. Did you mean "health"?'],
    ['"health": 5', '"health": 1e999', '4:45: "health" is Infinity. Give 1000000000 or less.'],
    ['"sprite": "jelly"', '"sprite": "sqiud"', '4:26: "sprite" is "sqiud". Did you mean "squid"?'],
    ['"health": 5', '"frames": [6]', '4:46: "jelly" has no pose 6. Give 0 to 5.'],
    ["ring.js", "rign.js", '4:59: there is no pattern file "shots/rign.js". Did you mean "shots/ring.js"?'],
    ["shots/ring.js", "package.json", '"package.json" is not a pattern.'],
    ["shots/ring.js", "/", 'there is no pattern file "/".'],
    ['"enemy": "jelly"', '"enemy": "jely"', '8:18: there is no enemy "jely". Did you mean "jelly"?'],
    ['"enemy": "jelly"', '"enemy": "toString"', 'there is no enemy "toString".'],
    ['"at": 20', '"at": 5', "10:9: this comes before the object appears, at tick 10."],
    ['"do": "shoot"', '"do": "appear", "position": [1, 1]', "10:9: an object appears only once."],
    ['"do": "appear", "position": [240, 100]', '"do": "leave"', "8:38: this object never appears."],
    [', "pattern": "shots/ring.js"', "", "10:9: there is nothing to shoot."],
    ["[240, 100]", "[240]", '9:49: "position" has a length of 1. Make it 2.'],
    ['"health": 5', '"phases": [{ "title": "", "pattern": "shots/ring.js", "ticks": 9 }]', "10:9: a boss only appears"],
  ])("with %s as %s names the line", (from, to, message) => {
    expect(() => find(LEVEL.replace(from, to))).toThrow(message);
  });

  test("reports a fault in a pattern at the pattern's line", () => {
    expect(() => find(LEVEL, { "mine/lib.js": "\nexport const N = ;" })).toThrow("mine/lib.js:2:");
  });

  test("is refused past the limits on objects and actions", () => {
    const crowd = (count) => ({ ...bystander, count, mirror: true });
    const crowds = (last) => levelText({}, [wave(crowd(1000), crowd(1000), crowd(last))]);
    expect(find(crowds(48)).entry).toBe("mine/reef.json");
    expect(() => find(crowds(49))).toThrow("limit of 4096 objects");
    const busy = { ...object("rock", appear(0, 0), ...Array(999).fill({ do: "leave" })), count: 263 };
    expect(() => find(levelText({}, [wave(busy)]))).toThrow("limit of 262144 actions");
  });

  test("in a campaign is named, as is a missing one or one of another size", () => {
    const campaign = (second) => ({ "mine/all.json": `{ "title": "All", "levels": ["reef.json",\n"${second}"] }` });
    const wide = { "mine/wide.json": levelText({}, [wave(bystander)], { field: { width: 800, height: 600 } }) };
    expect(() => find(LEVEL.replace("title", "titel"), campaign("reef.json"))).toThrow("mine/reef.json:2:3:");
    expect(() => find(LEVEL, campaign("ref.json"))).toThrow(
      'all.json:2:1: there is no level file "ref.json". Did you mean "reef.json"?',
    );
    expect(() => find(LEVEL, { ...wide, ...campaign("wide.json") })).toThrow(
      "2:1: the levels of a campaign share one field",
    );
    expect(() => find(LEVEL, campaign("all.json"))).toThrow('there is no field "levels" here');
  });
});

test("a level is collected with what it needs and no more, and plays", () => {
  const untidy = `\uFEFF// Mine\n${LEVEL.replace('"shoot" }', '"shoot", },')}`.replaceAll("\n", "\r\n");
  const scenario = find(untidy);
  expect(Object.keys(scenario.files).sort()).toEqual(["mine/lib.js", "mine/reef.json", "mine/shots/ring.js"]);
  expect(outlineOf(scenario)).toMatchObject({
    title: "Reef",
    levels: [{ music: "twilight", waves: [{ title: "Wave 1" }] }],
  });
  const { world, run } = begin(scenario);
  run(22);
  expect(world.bullets.count).toBe(7);
});

test("other JSON is not taken for a level", () => {
  for (const file of ["package.json", "tsconfig.json", LEVEL_SCHEMA_FILE]) {
    expect(looksLikeLevel(readFileSync(file, "utf8"))).toBe(false);
  }
  expect(findLevel(FILES)).toBeUndefined();
  expect(looksLikeLevel(LEVEL.replace('"enemies"', '"enemys"'))).toBe(true);
});

test("the published JSON Schema is current (npm run levels:schema)", () => {
  expect(JSON.parse(readFileSync(LEVEL_SCHEMA_FILE, "utf8"))).toEqual(levelJsonSchema());
});
