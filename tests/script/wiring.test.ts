import { expect, test } from "vitest";
import { defineGame } from "../../src/engine/game.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { compilePatterns } from "../../src/script/compile.ts";
import { faultOf, script } from "./pattern/support/run.ts";

function worldOf(source, scenario = {}) {
  const game = defineGame({
    id: "wired",
    version: 1,
    load: () => ({ patterns: compilePatterns(["main.js"], { "main.js": source }), capacity: 4096 }),
    step() {},
  });
  const simulation = createSimulation(game, scenario);
  const { patterns, bullets } = simulation.world;
  const step = () => {
    simulation.step();
    return patterns.signals.map(({ name, value }) => `${name} ${value}`);
  };
  return { simulation, patterns, bullets, step };
}

const REPORTER = script('for (;;) { signal("is", param("level", 7)); yield; }');

test("each run has its own parameters: the game's, else the scenario's, else the fallback", () => {
  const bare = worldOf(REPORTER);
  bare.patterns.start(0, 0, 0);
  expect(bare.step()).toEqual(["is 7"]);

  const { patterns, step } = worldOf(REPORTER, { params: { level: 1, unread: 5 } });
  const first = patterns.start(0, 0, 0);
  patterns.start(0, 0, 0, 0.5, { params: { level: 0 } });
  expect(step()).toEqual(["is 1", "is 0"]);
  patterns.setParam(first, "level", 2);
  patterns.setParam(first, "unread", 3);
  expect(step()).toEqual(["is 2", "is 0"]);
  expect(() => patterns.setParam(first, "level", Number.NaN)).toThrow('the parameter "level" is given as NaN');
});

test("a parameter reaches the right one of many runs while others come and go", () => {
  const { patterns, bullets, step } = worldOf(REPORTER);
  const emitters = Array.from({ length: 900 }, () => patterns.start(0, 0, 0));
  for (const [index, emitter] of emitters.entries()) if (index % 3 === 0) bullets.vanish(emitter);
  step();
  for (const [index, emitter] of emitters.entries()) patterns.setParam(emitter, "level", index);
  expect(step()).toEqual(emitters.flatMap((_, index) => (index % 3 ? `is ${index}` : [])));
});

test("a bullet reads parameters and signals after its emitter's script has ended, or the emitter has gone", () => {
  const egg = 'function* () { for (;;) { signal("hatch", param("level", 0)); yield; } }';
  const { patterns, bullets, step } = worldOf(script(`fire({ x: 30, y: 40, speed: 0, script: ${egg} });`));
  const emitter = patterns.start(0, 1, 2, 0.5, { payload: 9 });
  step();
  patterns.setParam(emitter, "level", 4);
  bullets.vanish(emitter);
  step();
  step();
  expect(patterns.signals).toMatchObject([{ name: "hatch", value: 4, x: 30, y: 40, emitter, payload: 9 }]);
  expect(bullets.get(patterns.signals[0].from, "x")).toBe(30);
});

test("top-level code sees the first parameters, and its signals come with the next tick's, once", () => {
  const { patterns, step } = worldOf(script('signal("body");', 'signal("top", param("level", 0));'));
  patterns.start(0, 0, 0, 0.5, { params: { level: 3 } });
  expect(patterns.signals).toEqual([]);
  expect(step()).toEqual(["top 3", "body 0"]);
  expect(step()).toEqual([]);
});

test("a snapshot holds the parameters and the signals", () => {
  const { simulation, patterns, step } = worldOf(REPORTER);
  const emitter = patterns.start(0, 0, 0, 0.5, { params: { level: 1 } });
  step();
  const snapshot = simulation.snapshot();
  patterns.setParam(emitter, "level", 2);
  expect(step()).toEqual(["is 2"]);
  simulation.restore(snapshot);
  expect(patterns.signals).toMatchObject([{ value: 1 }]);
  expect(step()).toEqual(["is 1"]);
});

test.each([
  ['signal("bad", 0 / 0);', "NaN"],
  ['for (;;) signal("flood");', "limit of"],
])("%s is an error at its line", (body, problem) => {
  const { patterns, step } = worldOf(script(`\n${body}`));
  patterns.start(0, 0, 0);
  expect(faultOf(step)).toMatchObject({ place: { line: 2 }, problem: expect.stringContaining(problem) });
});
