import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { arena } from "../../../src/arena/arena.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { MATH_FUNCTIONS } from "../../../src/script/pattern/code.ts";
import { showCompiled } from "../pattern/support/native.ts";
import {
  faultOf,
  filesIn,
  positions,
  ROOT,
  run,
  scenarioOf,
  script,
  whollyInterpreted,
  withEmitterInterpreted,
} from "../pattern/support/run.ts";

const natural = (name) => scenarioOf(join(ROOT, "tests/fixtures/natural", name), { capacity: 4096 });
const linesInterpreted = (name) => createSimulation(arena, natural(name)).interpreted.map(({ place }) => place.line);

test.each(filesIn(join(ROOT, "tests/fixtures/patterns")).map((path) => [basename(path), path]))(
  "%s gives the same bits compiled, lifted and interpreted",
  (_, path) => {
    const source = readFileSync(path, "utf8");
    const [compiled, ...others] = [source, withEmitterInterpreted(source), whollyInterpreted(source)].map((each) =>
      run(each, 120),
    );
    expect(compiled.interpreted).toEqual([]);
    expect(compiled.world.bullets.fired).toBeGreaterThan(10);
    for (const other of others) {
      expect(other.interpreted).not.toEqual([]);
      expect([other.world.bullets.fired, positions(other)]).toEqual([
        compiled.world.bullets.fired,
        positions(compiled),
      ]);
    }
  },
);

test("every function of Math gives the same bits in both tiers", () => {
  const calls = MATH_FUNCTIONS.flatMap((name) => [0.37, 1.9].map((a) => `show(Math.${name}(rank + ${a - 0.5}, 2.3));`));
  const program = `function* main() { ${calls.join("")} show(Math.hypot(rank, 1.1, 2.3)); show(1.1 ** (rank + 7.3)); }`;
  const compiled = showCompiled(program);
  expect(compiled.filter(Number.isFinite).length).toBeGreaterThan(60);
  expect(showCompiled(program, withEmitterInterpreted)).toEqual(compiled);
});

describe("lifting", () => {
  test("takes scripts that capture only what never changes, and none of those enters the interpreter", () => {
    expect(linesInterpreted("lifted.js")).toEqual([29]);
    const simulation = createSimulation(arena, natural("lifted.js"), { profile: true });
    for (let tick = 0; tick < 60; tick++) simulation.step();
    const { steps, interpreted } = simulation.inspector.profile();
    const inScripts = (lines) => lines.filter(({ place }) => place.line >= 10 && place.line < 28 && place.line !== 24);
    expect(inScripts(steps)).not.toEqual([]);
    expect(inScripts(interpreted)).toEqual([]);
  });

  test("leaves every script whose data changes, by whatever path", () => {
    expect(linesInterpreted("never-lifted.js")).toEqual([30, 11, 17, 20, 23, 26, 36, 37]);
  });

  test("compiles the generator that an interpreted wrapper starts", () => {
    const simulation = createSimulation(arena, natural("handed-over.js"));
    expect(simulation.interpreted[1].why).toMatch(/generator is compiled/);
  });

  test("keeps a value of another type than it guessed in the interpreter", () => {
    const top = "function* go(n) { self.x = n + 1 > 20 ? 100 : 200; }";
    const body = "for (const n of new Set([1, '2'])) fire({ speed: 0, script: () => go(n) });";
    expect(positions(run(script(body, top), 2)).map(([x]) => x)).toEqual([200, 100]);
  });
});

describe("the tools see interpreted code", () => {
  test("each run has its own variables", () => {
    const source = script(
      "seen.add(self); fire({ x: seen.size, speed: 0 }); yield; fire({ x: seen.size, speed: 0 });",
      "const seen = new Set();",
    );
    expect(positions(run(source, 2, { options: { copies: 2 } })).map(([x]) => x)).toEqual([1, 1, 1, 1]);
  });

  test.each([
    ["fire({ x: player.speed });", false],
    ["fire({ x: [player][0].x });", true],
    ["fire({ angle: aim() });", true],
    ["[...bullets({ near: player, within: 9 })];", true],
  ])("whether %s reads the player", (body, isRead) => {
    expect(run(withEmitterInterpreted(script(body))).inspector.playerWasRead).toBe(isRead);
  });

  test("the line that hit, and the cost by line", () => {
    const source = script(`
      const costly = new Set();
      for (;;) {
        for (let i = 0; i < 5000; i++) costly.add(i % 7);
        fire({ speed: 40 });
        yield;
      }`);
    const { inspector } = run(source, 15, {}, { profile: true });
    expect(inspector.lastHitFrom?.line).toBe(5);
    const { fired, steps, interpreted } = inspector.profile();
    expect([fired[0].place.line, fired[0].count]).toEqual([5, 15]);
    expect([steps[0].place.line, interpreted[0].place.line]).toEqual([4, 4]);
  });

  test("parameters and signals", () => {
    const source = script('signal("got-" + rank, param(["pa", "ce"].join(""), 1) + param("other", 2));');
    const { world } = run(source, 1, { params: { pace: 30 } });
    expect(world.patterns.signals).toMatchObject([{ name: "got-0.5", value: 32 }]);
  });

  test("an error in TypeScript, at the place where it is written", () => {
    const source =
      "enum A { B }\nexport default function* () { yield 2;\n  const map = new Map<A, { n: 1 }>(), n: number = map.get(A.B)!.n; }";
    const fault = faultOf(() => run({ "main.ts": source }, 5, { entry: "main.ts" }));
    expect(fault).toMatchObject({
      tick: 2,
      place: { file: "main.ts", line: 3 },
      problem: expect.stringMatching(/'n' of undefined/),
    });
    expect(fault.place.column).toBeGreaterThanOrEqual(51);
  });

  test("a package may name what is not there, and its fault is put at the line that called it", () => {
    const files = {
      "node_modules/clock/package.json": '{ "type": "module", "exports": "./index.js" }',
      "node_modules/clock/index.js":
        "export var zero = typeof window === 'object' ? 1 : 0; export async function later() {} export const now = () => Date.now();",
      "main.js": script("fire({ x: zero }); yield;\nfire({ x: now() });", 'import { now, zero } from "clock";'),
    };
    expect(run(files, 1).world.bullets.fired).toBe(1);
    expect(faultOf(() => run(files, 2))?.message).toMatch(/^main.js:2:.*"Date" is not available/);
  });
});
