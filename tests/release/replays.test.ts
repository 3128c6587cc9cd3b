import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arena, decodeReplay, verifyReplay } from "../../src/api/index.ts";
import { abyss } from "../../src/games/abyss/rules/abyss.ts";
import { perimeter } from "../../src/games/perimeter/rules/perimeter.ts";
import { observe } from "./observe.ts";
import lanterns from "./programs/examples/game/game.js";

const FOLDER = new URL("replays/", import.meta.url);
const names = readdirSync(FOLDER).flatMap((file) => file.match(/.*(?=\.replay$)/) ?? []);

test.each(names)("%s plays as it did in the release", (name) => {
  const replay = decodeReplay(readFileSync(new URL(`${name}.replay`, FOLDER)));
  const expected = JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), "utf8"));
  expect(observe(verifyReplay, replay, [arena, abyss, perimeter, lanterns])).toEqual(expected);
});
