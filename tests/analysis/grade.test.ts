import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Dice } from "../../src/analysis/grade/dice.ts";
import { flyGradedFlight, gradeRun } from "../../src/analysis/grade/grade.ts";
import { rateOf } from "../../src/analysis/grade/rate.ts";
import { LIMITS, SKILLS } from "../../src/analysis/grade/skills.ts";
import { Button } from "../../src/engine/game.ts";
import { pattern, play, scenarioOf } from "./support.ts";

const probe = (name) =>
  scenarioOf(name, readFileSync(join(import.meta.dirname, "../fixtures/difficulty", name), "utf8"));
const rings = pattern(
  "for (let n = 0; ; n++) {\nring(24 + 36 * rank, { angle: aim() + 7 * n, speed: 2 + 2 * rank });\nyield 14; }",
);
const SLOW = { timeout: 60_000 };

describe.each(SKILLS)("for a player whose skill is %s", (skill) => {
  const graded = (name) => gradeRun(probe(name), { ticks: 600, skill, flights: 12 });

  test("a lone slow bullet is nothing, and a wall with no gap always hits", SLOW, () => {
    expect(graded("calm.js").hitsPerMinute).toBeLessThan(1.1);
    const wall = graded("impossible.js");
    expect(new Set(wall.hits.map(({ flight }) => flight)).size).toBe(12);
    expect(wall).toMatchObject({ lines: [{ file: "impossible.js", line: 11, hits: 24 }], unfair: [] });
  });

  test("slow walls with wide doors are clearly easier than fast ones with narrow doors", SLOW, () => {
    expect(graded("easy-walls.js").interval[1]).toBeLessThan(graded("fast-walls.js").interval[0]);
  });

  test("a warning line is seen, and a beam without one is unfair", SLOW, () => {
    const [warned, instant] = [graded("warned-beams.js"), graded("instant-beams.js")];
    expect(warned.interval[1]).toBeLessThan(instant.interval[0]);
    expect(warned.unfair).toEqual([]);
    expect(instant.unfair).toMatchObject([{ file: "instant-beams.js", line: 11, tick: 33 }]);
  });

  test("two patterns that are alike until a tick are flown alike until the player can have seen that", () => {
    const { reaction } = LIMITS[skill];
    const flown = (last, flight) =>
      flyGradedFlight(
        pattern(`for (let n = 0; n < 10; n++) { fan(5, 60, { angle: aim(), speed: 4 }); yield 12; }\n${last}`),
        { ticks: 200, skill },
        flight,
      ).inputs;
    const firstDifferences = Array.from({ length: 12 }, (_, flight) => {
      const [calm, struck] = [flown("", flight), flown("laser({ angle: aim(), warn: 40, width: 60 });", flight)];
      return calm.findIndex((input, tick) => JSON.stringify(input) !== JSON.stringify(struck[tick]));
    });
    // The laser is fired in tick 120, so it first shows after 121 ticks.
    expect(Math.min(...firstDifferences)).toBeGreaterThanOrEqual(121 + reaction);
    expect(Math.min(...firstDifferences)).toBeLessThan(121 + reaction + 5);
  });

  test("it has only a keyboard, and no press is shorter than its least", () => {
    const { inputs } = flyGradedFlight(rings, { ticks: 400, skill }, 0);
    expect(new Set(inputs.flatMap(({ moveX, moveY }) => [moveX, moveY]))).toEqual(new Set([-127, 0, 127]));
    expect(new Set(inputs.map(({ buttons }) => buttons))).toEqual(new Set([0, Button.focus]));
    const changes = inputs.flatMap((input, tick) =>
      tick > 0 && JSON.stringify(input) !== JSON.stringify(inputs[tick - 1]) ? [tick] : [],
    );
    expect(Math.min(...changes.slice(1).map((tick, index) => tick - changes[index]))).toBe(LIMITS[skill].press);
  });
});

test("the player's code can reach no simulation", () => {
  const folder = join(import.meta.dirname, "../../src/analysis/grade");
  const outside = new Set();
  const files = new Set(["player.ts"]);
  for (const file of files) {
    for (const [, path] of readFileSync(join(folder, file), "utf8").matchAll(/^import (?!type).*from "(.*)"/gm)) {
      if (path.startsWith("./")) files.add(path.slice(2));
      else outside.add(path.replace("../../engine/", ""));
    }
  }
  expect(readdirSync(folder)).toEqual(expect.arrayContaining([...files, "airfield.ts"]));
  expect(files).not.toContain("airfield.ts");
  expect([...outside].filter((path) => !/^(math\/.*|bullets\/sight|game)\.ts$/.test(path))).toEqual([]);
});

test("a novice is clearly hit more than an expert, and rank 1 more than rank 0", SLOW, () => {
  const interval = (rank, skill) => gradeRun({ ...rings, rank }, { ticks: 600, skill, flights: 16 }).interval;
  expect(interval(0.5, "novice")[0]).toBeGreaterThan(interval(0.5, "expert")[1]);
  expect(interval(1, "regular")[0]).toBeGreaterThan(interval(0, "regular")[1]);
});

test("a result repeats, and each flight can be flown again and played back", () => {
  const scenario = { ...rings, rank: 1 };
  const settings = { ticks: 400, flights: 4 };
  const result = gradeRun(scenario, settings);
  expect(gradeRun(scenario, settings)).toEqual(result);
  const { inputs, hits } = flyGradedFlight(scenario, settings, result.typicalFlight);
  expect(hits).toEqual(result.hits.filter(({ flight }) => flight === result.typicalFlight));
  const { x, y, touching } = play(scenario, inputs.slice(0, hits[0].tick)).world.player;
  expect([x, y, touching > 0]).toEqual([hits[0].x, hits[0].y, true]);
});

test("after a hit the player is safe for 60 ticks", () => {
  const { hits } = flyGradedFlight(pattern("fire({ style: 'bubble', scale: 60, speed: 0 });"), { ticks: 200 }, 0);
  expect(hits.map(({ tick }) => tick)).toEqual([1, 62, 123, 184]);
});

describe("a hit that cannot be dodged", () => {
  const HUGE = "style: 'bubble', scale: 12";
  const onPlayer = `x: player.x, y: player.y, speed: 0, life: 5, ${HUGE}`;
  test.each([
    [true, "a bullet that appears on the player", `fire({ ${onPlayer} });`],
    [true, "one that warns for a tick too few", `fire({ ${onPlayer}, warn: 14 });`],
    [false, "one that warns for just long enough", `fire({ ${onPlayer}, warn: 15 });`],
    [true, "one that crosses the field in a blink", "fan(90, 60, { angle: aim(), speed: 200 });"],
    [
      true,
      "one that was invisible",
      `const b = fire({ ...{ ${onPlayer} }, life: 99, style: 'none' }); yield 30; b.style = 'bubble';`,
    ],
    [
      false,
      "one that waits in sight and then darts",
      `const b = fire({ y: 0, speed: 0, ${HUGE} }); yield 30; b.speed = 60;`,
    ],
    [
      false,
      "a wall whose script moves it by hand",
      "for (let x = 0; x <= 480; x += 6) fire({ x, y: 0, speed: 0, script: function* () { for (;;) { self.y += 6; yield; } } });",
    ],
  ])("unfair is %s for %s", (unfair, _, body) => {
    const { hits } = gradeRun(pattern(`yield 30;\n${body}`), { ticks: 150, flights: 2 });
    expect(hits[0]).toMatchObject({ line: 4, unfair });
  });
});

test("progress rises to 1, and throwing from it cancels", () => {
  const fractions = [];
  gradeRun(rings, { ticks: 90, flights: 3, onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual(fractions.toSorted());
  expect([fractions.length > 5, fractions.at(-1)]).toEqual([true, 1]);
  const onProgress = () => {
    throw new Error("cancelled");
  };
  expect(() => gradeRun(rings, { ticks: 1e6, onProgress })).toThrow("cancelled");
});

test("a wrong skill or number of flights is named", () => {
  expect(() => gradeRun(rings, { ticks: 1, skill: "expret" })).toThrow('Did you mean "expert"?');
  expect(() => gradeRun(rings, { ticks: 1, flights: 0 })).toThrow("flights is 0");
});

test.each([
  [4, 0.3],
  [4, 0.02],
  [30, 0.02],
  [100, 0.2],
])("the interval of %i flights holds the true rate about 95 times in 100", (flights, chance) => {
  const dice = new Dice(flights);
  const hitsIn = () => Array.from({ length: 10 }, () => Number(dice.uniform() < chance)).reduce((a, b) => a + b);
  const intervals = Array.from(
    { length: 500 },
    () => rateOf(Array.from({ length: flights }, () => ({ hits: hitsIn(), ticks: 600 }))).interval,
  );
  const held = intervals.filter(([low, high]) => low <= 60 * chance && 60 * chance <= high).length / 500;
  expect(held).toBeGreaterThan(0.92);
  expect(held).toBeLessThan(0.999);
});
