// What was written against the release keeps working. These tests use the built package.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { reportApi } from "../../scripts/api/report.ts";
import { BIN } from "../support/cli.ts";

const ROOT = join(import.meta.dirname, "../..");
const PROGRAMS = join(import.meta.dirname, "programs");
const read = (...path) => readFileSync(join(...path), "utf8");
const pinned = (name) => read(import.meta.dirname, "surface", name);
const node = (...args) => spawnSync(process.execPath, args, { cwd: PROGRAMS, encoding: "utf8" });

describe("the public types", () => {
  const report = reportApi(ROOT);

  test("are those in src/api/report.txt, which `npm run api:report` rewrites", () => {
    expect(report).toBe(read(ROOT, "src/api/report.txt"));
  });

  test("have every export, member and choice of a string that the release had", () => {
    const namesIn = (text) =>
      text.split("\n").flatMap((line) => {
        const [, alias, choices] = /^(\w+) = (.*)/.exec(line) ?? [];
        if (!alias) return line.split(":")[0].replace(" type ", " ");
        return choices.startsWith('"') ? choices.match(/"\w+"/g).map((choice) => `${alias} ${choice}`) : [];
      });
    // No program could name this interface, which is a part of MountOptions.
    const released = namesIn(pinned("api.txt").replaceAll("StageOptions", "SessionOptions"));
    const present = new Set(namesIn(report));
    expect(released.filter((name) => !present.has(name))).toEqual([]);
  });
});

describe("the release's programs", () => {
  test("compile", () => {
    expect(node(join(ROOT, "node_modules/typescript/bin/tsc")).stdout).toBe("");
  });

  test("see what they saw", () => {
    const { stdout, stderr } = node("tour.js");
    expect(stderr).toBe("");
    const expected = JSON.parse(pinned("tour.json"));
    // Whether the deprecated `memory.buffer` is the very object that a frame views. A memory that grows makes a new one.
    expected.frame[2] = expect.any(Boolean);
    expect(JSON.parse(stdout)).toEqual(expected);
    const { ticks, score, outcome } = JSON.parse(read(import.meta.dirname, "replays/lanterns-won.json"));
    expect(JSON.parse(node("examples/headless/run.js").stdout)).toMatchObject({ ticks, score, outcome });
  });
});

describe("the release's commands", () => {
  const { flags, runs } = JSON.parse(pinned("commands.json"));
  /** Times, hashes and wordings may change, and searches may improve. Only their types are kept. */
  const LOOSE = /^(mean|p50|p99|max|machine|memoryBytes|hash|verified|lines|message|safeSpots|clearancePx)$/;
  const expectedOf = (json) =>
    JSON.parse(JSON.stringify(json), (key, value) => (LOOSE.test(key) ? expect.any(value.constructor) : value));

  test.each(Object.keys(flags))("%s has all its flags", (command) => {
    expect(node(BIN, command, "--help").stdout.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags[command]));
  });

  test.each(runs)("$command", ({ command, status, json }) => {
    const result = node(BIN, ...command.split(" "));
    expect(result.status, result.stderr).toBe(status);
    if (json) expect(JSON.parse(result.stdout)).toMatchObject(expectedOf(json));
  });
});
