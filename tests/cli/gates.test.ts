/** `stress`, `dodge` and `grade` as a build's gates on a whole game. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";

const BIN = join(import.meta.dirname, "../../dist/cli/hailstorm.js");
const script = (body) =>
  `import { aim, fire, laser, rank, ring } from "hailstorm/pattern";\nexport default function* () {\n${body}\n}`;
const beams = (when) => script(`for (;;) { yield 30;\nif (${when}) laser({ angle: aim(), warn: 2, life: 9 }); }`);
const appear = [{ at: 0, do: "appear", position: [240, 120] }];

const folder = folderWith({
  "calm.js": script("fire({ angle: 0 });"),
  "beams, 100%.js": beams("true"),
  "backwards.js": beams("rank < 0.5"),
  "wall.js": script("for (let x = 0; x <= 480; x += 4) fire({ x, y: 400, speed: 9 });"),
  "late.js": script("yield 5;\nfire({ speed: 1 / (1 - rank) });"),
  "game/game.json": JSON.stringify({ title: "Test", levels: ["cave.json"] }),
  "game/cave.json": JSON.stringify({
    title: "Cave <b>",
    enemies: {
      bat: { sprite: "krill" },
      bear: {
        sprite: "kraken",
        entrance: 20,
        phases: [
          { title: "Doze", pattern: "doze.js", ticks: 90 },
          { title: "Roar", pattern: "roar.js", ticks: 120 },
        ],
      },
    },
    waves: [
      { title: "Bats", objects: [{ enemy: "bat", actions: [...appear, { at: 1, do: "leave" }] }] },
      { objects: [{ enemy: "bear", actions: appear }] },
    ],
  }),
  "game/doze.js": script("fire({ angle: -90 });"),
  "game/roar.js": beams("true"),
  "own/game.mjs": `import { compilePatterns } from ${JSON.stringify(join(import.meta.dirname, "../../dist/lib/api/game.js"))};
    export default { id: "own", version: 1, step() {},
      load: ({ files }) => ({ patterns: compilePatterns(["shots/burst.js"], files) }),
      init: (world) => world.patterns.start(0, 240, 100) };`,
  "own/shots/burst.js": script("ring(7, { speed: 5 });"),
});

function run(args, env = {}) {
  const options = {
    encoding: "utf8",
    cwd: folder,
    env: { ...process.env, GITHUB_ACTIONS: "", GITHUB_WORKSPACE: folder, ...env },
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args, "--jobs", "1"], options);
  return { status, stdout, stderr, runs: args.includes("--json") && JSON.parse(stdout).runs };
}
const grade = (...args) => run(["grade", "--flights", "4", ...args]);
const PARTS = ["Cave <b>: Bats", "Cave <b>: Doze", "Cave <b>: Roar"];

describe("grade", () => {
  test("prints each rank and skill as JSON, and exits with 0 whatever the grade", () => {
    const { status, runs } = grade(
      "beams, 100%.js",
      "--ticks",
      "120",
      "--rank",
      "0,1",
      "--skill",
      "novice,expert",
      "--json",
    );
    expect([status, runs.map(({ rank, skill }) => `${rank} ${skill}`)]).toEqual([
      0,
      ["0 novice", "0 expert", "1 novice", "1 expert"],
    ]);
    const place = { file: "beams, 100%.js", line: 4 };
    expect(runs[0]).toMatchObject({
      ...{ file: place.file, title: place.file, flights: 4, hitsPerMinute: 60, grade: "brutal" },
      interval: [expect.any(Number), expect.any(Number)],
      lines: [{ ...place, hits: 8 }],
      unfair: [{ ...place, tick: 33 }],
    });
  });

  test("takes a game's folder as its campaign, wave by wave and phase by phase, and draws the curve", () => {
    const { status, stderr, runs } = grade("game", "--max-hits", "5", "--json", "--report", "out/grade.html");
    expect(runs.map(({ file, title, kind, grade }) => [file, title, kind, grade])).toEqual([
      ["game/game.json", PARTS[0], "wave", "calm"],
      ["game/game.json", PARTS[1], "phase", "calm"],
      ["game/game.json", PARTS[2], "phase", "brutal"],
    ]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^game\/roar\.js:4:1: budget: .*over the budget of 5.*Roar, rank 0\.5/),
    ]);
    const report = readFileSync(join(folder, "out/grade.html"), "utf8");
    for (const part of ["The difficulty curve", "Where the hits fall", "by rank", "over time", "calibrated"])
      expect(report).toContain(part);
    expect(report).not.toContain("Cave <b>");
  });

  test("--monotonic fails a pattern that gets easier, and no other", () => {
    expect(grade("beams, 100%.js", "--ticks", "300", "--monotonic").status).toBe(0);
    const { status, stderr } = grade("backwards.js", "--ticks", "300", "--monotonic", "--shard", "1/2");
    expect([status, stderr]).toEqual([1, expect.stringContaining("rank 0.5 is clearly easier than rank 0")]);
  });

  test("--fair fails an unfair hit, which GitHub Actions shows at its line", () => {
    const args = ["grade", "beams, 100%.js", "--ticks", "60", "--flights", "2", "--fair", "--json"];
    const { status, stderr, runs } = run(args, { GITHUB_ACTIONS: "true" });
    expect([status, runs.length]).toEqual([1, 1]);
    expect(stderr).toContain("\n::error file=beams%2C 100%25.js,line=4,col=1,title=Hailstorm unfair::shots fired here");
  });
});

describe("dodge", () => {
  test("takes several files, and --min-clearance fails those with too little room", () => {
    const { status, stderr, runs } = run([
      "dodge",
      "calm.js",
      "wall.js",
      "--ticks",
      "60",
      "--min-clearance",
      "4",
      "--json",
    ]);
    expect(runs.map(({ file, verdict }) => `${file} ${verdict}`)).toEqual(["calm.js survivable", "wall.js impossible"]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^wall\.js:1:1: budget: impossible[^\n]*\n$/)]);
  });

  test("takes a level", () => {
    const { status, runs } = run(["dodge", "game/cave.json", "--ticks", "20", "--json"]);
    expect([status, runs.map(({ title }) => title)]).toEqual([0, PARTS]);
  });
});

describe("stress", () => {
  test("runs each part of a level for its whole length", () => {
    const { runs } = run(["stress", "game/cave.json", "--json"]);
    expect(runs.map(({ title }) => title)).toEqual(PARTS);
    expect(runs.slice(1).map(({ ticks }) => ticks)).toEqual([110, 140]);
  });

  test("names the rank and seed of an error in a running script, once", () => {
    const { stderr } = run(["stress", "late.js", "--rank", "0,1", "--seed", "7", "--seeds", "2", "--ticks", "9"]);
    expect(stderr).toMatch(/^late\.js:4:\d+: at tick 5, [^\n]*\(rank 1, seed 7, and 1 more run\)\n$/);
  });

  test("--game finds the patterns that the game names", () => {
    expect(run(["stress", "--game", "own/game.mjs", "--ticks", "5", "--json"]).runs).toMatchObject([
      { fired: 7, findings: [] },
    ]);
  });
});

test.each([
  [["stress", "calm.js", "--ticks", "1e9"], "5184000"],
  [["dodge", "calm.js", "--ticks", "1e9"], "216000"],
  [["stress", "--report", "calm.js", "wall.js"], "left as it is"],
  [["dodge", "calm.js", "--replay", "calm.js"], "left as it is"],
  [["dodge", "game", "--replay", "way.replay"], "one pattern"],
  [["grade", "calm.js", "--skill", "exprt"], "expert"],
  [["grade", "calm.js", "--rank", "1", "--monotonic"], "two or more"],
])("%j is wrong usage", (args, fix) => {
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(fix) });
});

test("the package exports the analyses", () => {
  const program = 'console.log(Object.keys(await import("hailstorm/analysis")).join())';
  const options = { encoding: "utf8", cwd: import.meta.dirname };
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", program], options).stdout).toBe(
    "analyseDodge,dangerMap,flyAutopilot,flyGradedFlight,gradeRun,stressRun\n",
  );
});
