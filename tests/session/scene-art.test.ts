import { expect, test } from "vitest";
import { defineGame } from "../../src/engine/game.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { compilePatterns } from "../../src/script/compile.ts";
import { looksTheSame, sceneArtOf } from "../../src/session/scene-art.ts";
import { script } from "../script/pattern/support/run.ts";

const game = defineGame({
  id: "arty",
  version: 1,
  load: ({ files }) => ({
    patterns: compilePatterns(["a.js"], files),
    styles: { given: { radius: 5 }, forgotten: { radius: 6 } },
    capacity: 64,
  }),
  step() {},
});

function artOf(source, picture) {
  const scenario = { files: { "a.js": script("", source), "a.png": picture } };
  const page = { styles: { given: { url: "given.png", frames: 2 } } };
  return sceneArtOf(page, createSimulation(game, scenario).art, scenario);
}

const PETAL = 'defineStyle("petal", { image: "a.png", radius: 4, size: 9 });';

test("a pattern's styles get their pictures from the scenario, and a game's from the page", () => {
  expect(artOf(PETAL, "one").ownStyles).toMatchObject([
    { name: "petal", radius: 4, size: 9, source: { file: "a.png", text: "one" } },
    { name: "given", radius: 5, frames: 2, source: { url: "given.png" } },
    { name: "forgotten", radius: 6, source: undefined },
  ]);
});

test("the atlas is painted again for a changed picture or look, but not for a moved line", () => {
  const others = [
    artOf(`\n\n${PETAL}`, "one"),
    artOf(PETAL, "two"),
    artOf(PETAL.replace("9", "9, tint: false"), "one"),
  ];
  expect(others.map((other) => looksTheSame(artOf(PETAL, "one"), other))).toEqual([true, false, false]);
});
