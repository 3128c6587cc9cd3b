import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { hasShared, shared } from "../support/shared.ts";

const folder = mkdtempSync(join(tmpdir(), "hailstorm-analysis-"));
afterAll(() => rmSync(folder, { recursive: true }));
const path = (name) => join(folder, name);
const sample = (name) => join(import.meta.dirname, "../fixtures/dodge", name);

writeFileSync(path("broken.xml"), "<bulletml>\n<oops/></bulletml>");
writeFileSync(path("library.js"), "export const PETALS = 10;");
writeFileSync(
  path("rings.js"),
  `import { random, rank, ring } from "hailstorm/pattern";
import { PETALS } from "./library.js";
export default function* () { ring(PETALS + 10 * rank, { angle: random(0, 9), speed: 9 }); }`,
);
writeFileSync(
  path(".game.mjs"),
  'export default { id: "rain", version: 1, step: (world) => world.bullets.fire({ x: 9, y: 9, speed: 9 }) };',
);

function stress(...args) {
  const { status, stdout, stderr } = runCli("stress", ...args, "--json");
  return { status, stderr, runs: JSON.parse(stdout).runs };
}
const nameOf = ({ file, rank, seed }) => `${basename(file)} ${rank} ${seed}`;

describe("stress", () => {
  const sweep = [folder, "--rank", "0,1", "--seeds", "2", "--ticks", "20"];

  test("sweeps a folder past its faulty file and its library, and its shards add up to the same runs", () => {
    const { status, stderr, runs } = stress(...sweep, "--jobs", "2");
    expect(status).toBe(1);
    expect(stderr).toMatch(/^\S*broken\.xml:2:\d+: .*oops.*\n$/);
    expect(runs.map(({ findings }) => findings[0]?.kind)).toEqual([...Array(4).fill("error"), ...Array(4)]);
    const good = runs.slice(4);
    expect(good.map(nameOf)).toEqual(["rings.js 0 1", "rings.js 0 2", "rings.js 1 1", "rings.js 1 2"]);
    expect(good.map(({ fired }) => fired)).toEqual([10, 10, 20, 20]);
    expect(new Set(good.map(({ hash }) => hash)).size).toBe(4);

    const sharded = ["1/2", "2/2"].flatMap((shard) => stress(...sweep, "--jobs", "1", "--shard", shard).runs);
    const identify = (run) => `${nameOf(run)} ${run.hash}`;
    expect(sharded.map(identify).sort()).toEqual(runs.map(identify).sort());
  });

  test("prints a table with the hot lines, and exits with 1 over a budget", () => {
    const { status, stdout, stderr } = runCli("stress", path("rings.js"), "--max-bullets", "14");
    expect(status).toBe(1);
    expect(stdout).toMatch(/0\.5 +1 +15 +15 +0 .* budget +\S*rings\.js/);
    expect(stdout).toMatch(/15 +\d+ +\S*rings\.js:3/);
    expect(stderr).toMatch(/rings\.js:3:\d+: budget: .*15 live bullets/);
  });

  test("runs another game, which needs no file", () => {
    const { status, runs } = stress("--game", path(".game.mjs"), "--ticks", "25");
    expect([status, runs.length, runs[0].fired]).toEqual([0, 1, 25]);
  });

  test.each([[[]], [["a.xml", "--shard", "3/2"]], [["a.xml", "--rank", "0,,1"]]])("%j is wrong usage", (args) => {
    expect(runCli("stress", ...args).status).toBe(2);
  });

  test.skipIf(!hasShared)("covers the whole corpus in one go", () => {
    const { status, runs } = stress(shared("bulletml/corpus"), "--rank", "0,0.5,1", "--ticks", "120");
    expect(status).toBe(0);
    expect(runs.length).toBeGreaterThan(600);
    expect(runs.filter(({ ticks }) => ticks !== 120)).toEqual([]);
  });
});

describe("dodge", () => {
  test("writes a replay that verifies with no hits", () => {
    const { status, stdout } = runCli(
      "dodge",
      sample("gap-50.xml"),
      "--ticks",
      "240",
      "--json",
      "--replay",
      path("out/way.replay"),
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: "survivable", clearancePx: expect.closeTo(22, 0) });
    const replayed = JSON.parse(runCli("replay", path("out/way.replay"), "--json").stdout);
    expect(replayed).toMatchObject({ verified: true, ticks: 240, hits: 0 });
  });

  test("names the tick of a proof, exits with 0 and writes no replay", () => {
    const { status, stdout } = runCli("dodge", sample("sealed-ring.xml"), "--replay", path("none.replay"));
    expect([status, existsSync(path("none.replay"))]).toEqual([0, false]);
    expect(stdout).toMatch(/impossible: .* tick 1[78]\d/);
  });

  test("exits with 1 for a faulty file", () => {
    expect(runCli("dodge", path("broken.xml"))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("broken.xml:2:"),
    });
  });
});
