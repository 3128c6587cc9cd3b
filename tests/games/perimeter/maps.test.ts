import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAP_SCHEMA_FILE, mapJsonSchema } from "../../../scripts/perimeter/json-schema.ts";
import { looksLikeMap, readMap } from "../../../src/games/perimeter/rules/map.ts";
import { rulesOf } from "../../../src/games/perimeter/rules/scenario.ts";
import { CAMPAIGN, mapIdOf, mapScenario } from "../../../src/games/perimeter/rules/shipped.ts";
import { range } from "./range.ts";

const PATH = '"path": [[0, 100], [500, 100]]';

test("each of the six maps gives less road than the one before", () => {
  const lengths = CAMPAIGN.map((id) => rulesOf(mapScenario(id)).map.waypoints.distanceToBase[0]);
  expect(lengths).toHaveLength(6);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
});

test("a player's map with a shipped map's name is not that map", () => {
  expect(mapIdOf(mapScenario("loop"))).toBe("loop");
  expect(mapIdOf({ entry: "loop.json", files: { "loop.json": `{ ${PATH} }` } })).toBeUndefined();
});

test.each(["paths", "Path", "pth", "waypoints"])("a file with only %s is a map, and its mistake is named", (name) => {
  const text = `{\n"name": "Mine",\n${PATH.replace("path", name)} }`;
  expect(looksLikeMap(text)).toBe(true);
  expect(() => readMap("m.json", text)).toThrow(/path/);
  expect(looksLikeMap(`{ "${name}": ["/about"] }`)).toBe(false);
});

test("a map needs only a path, and may have a mark, CRLF, comments and trailing commas", () => {
  const map = readMap("maps/mine.json", `\uFEFF{\r\n// mine\r\n${PATH}, "backdrop": { "top": "#1af", },\r\n}`);
  expect([map.name, map.base, map.field.width, map.backdrop.top]).toEqual(["mine", { x: 500, y: 100 }, 980, 0x11aaff]);
});

test.each([
  ['"path": [[0, 0]]', /:2:9: "path" has a length of 1/],
  ['"pth": [], "backdrop": {}', /:2:1: .*Did you mean "path"/],
  ['"path": [[0, 0],\n[5, "x"]]', /:3:5: .*Give a number/],
  ['"path": [[0, 0],\n[0, 0], [5, 5]]', /:3:1: .*same place/],
  ['"path": [[0, 0],\n[1000, 5]]', /:3:1: the base.* is outside/],
  ['"path": [\n[1e999, 0], [5, 5]]', /:3:\d+: /],
  [`${PATH},\n"backdrop": { "top": "green" }`, /:3:22: this is not a colour/],
  [`${PATH},\n"otherPaths": [[[0, 0], [9, 9]]]`, /:3:25: .*End it at \[500, 100\]/],
  [`${PATH},\n"towers": [{ "form": "Bulet", "at": [50, 50] }]`, /:3:22: .*Did you mean "Bullet"/],
  [`${PATH},\n"towers": [{ "form": "Tank", "at": [50, 90] }]`, /:3:36: this tower is on the path/],
])("the fault in %s is located", (body, message) => {
  const text = `{\n${body}\n}`;
  expect(looksLikeMap(text)).toBe(true);
  expect(() => readMap("m.json", text)).toThrow(message);
});

test("the map in the guide plays, with creeps taking its paths in turn", () => {
  const [, map] = /```json\n(.*?)```/s.exec(readFileSync("docs/perimeter.md", "utf8"));
  const game = range({ map, waves: true });
  game.run(62);
  expect(game.towers.count).toBe(1);
  expect(Math.abs(game.creeps.y[0] - game.creeps.y[1])).toBeGreaterThan(200);
});

test("the JSON Schema for editors is up to date, and is not taken for a map", () => {
  const text = readFileSync(MAP_SCHEMA_FILE, "utf8");
  expect(JSON.parse(text)).toEqual(mapJsonSchema());
  expect(looksLikeMap(text)).toBe(false);
});
