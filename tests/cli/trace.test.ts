import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runCli } from "../support/cli.ts";

const fixture = (name) => join(import.meta.dirname, "../fixtures/bulletml", name);
const CLEAN = fixture("ordinary/clean.xml");
const folder = mkdtempSync(join(tmpdir(), "hailstorm-trace-"));
afterAll(() => rmSync(folder, { recursive: true }));

const lines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("trace prints a line after every k-th tick, oldest bullet first", () => {
  const result = runCli(
    "trace",
    CLEAN,
    "--ticks",
    "5",
    "--every",
    "2",
    "--rank",
    "0",
    "--rand",
    "0.5",
    "--copies",
    "2",
  );
  expect([result.status, result.stderr]).toEqual([0, ""]);
  expect(lines(result)).toMatchObject(
    [2, 4].map((tick) => ({ tick, fired: 10, hits: 0, hash: expect.stringMatching(/^[0-9a-f]{16}$/) })),
  );
  const { bullets } = lines(result)[1];
  expect([bullets.length, bullets[0], bullets[4]]).toEqual([10, [240, 167.25], [240, 169]]);
});

test("dropped shots are counted as fired, and reported", () => {
  const result = runCli("trace", CLEAN, "--ticks", "1", "--every", "1", "--capacity", "3");
  expect(lines(result)[0]).toMatchObject({ fired: 7, dropped: 4 });
  expect([result.status, result.stderr]).toEqual([0, expect.stringMatching(/4 shots were dropped.*--capacity/)]);
});

test("a fault exits with 1, and shows its place and source line without a stack", () => {
  const { status, stderr } = runCli("trace", fixture("faulty/misspelt-element.xml"));
  expect(status).toBe(1);
  expect(stderr.split("\n")).toEqual([
    expect.stringMatching(/misspelt-element\.xml:5:7: .*Did you mean "direction"\?$/),
    '  5 |       <dirction type="absolute">180</dirction>',
    "    |       ^",
    "",
  ]);
  expect(runCli("trace", "missing.xml")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^missing\.xml:1:1: there is no such file/),
  });
});

test.each([
  [["trace"], /missing required argument/],
  [["trace", CLEAN, "--rank", "2"], /from 0 to 1/],
  [["trace", CLEAN, "--capacity", "2097153"], /2097152/],
  [["bench", "--only", "nothing"], /straight-10000/],
  [["tarce"], /Did you mean trace/],
])("wrong usage exits with 2: %j", (args, message) => {
  expect(runCli(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("check goes through a folder, where a library is no error, and one fault hides no other", () => {
  mkdirSync(join(folder, "lib"));
  writeFileSync(join(folder, "lib/half.js"), "export const half = (x) => x / 2;");
  expect(runCli("check", folder, CLEAN)).toMatchObject({ status: 0, stderr: "" });
  expect(runCli("check", join(folder, "lib/half.js"))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no default export/),
  });
  writeFileSync(join(folder, "a.xml"), "<bulletml>");
  writeFileSync(join(folder, "b.js"), "export default function* () {\n  oops();\n}");
  expect(runCli("check", folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(/a\.xml:1:.*b\.js:2:3/s) });
});

test("bench reports the machine and each scene's count, times, memory and hash", () => {
  const { machine, scenes } = JSON.parse(
    runCli("bench", "--only", "many-against-many-10000", "--ticks", "5", "--json").stdout,
  );
  expect(machine).toContain(process.versions.node);
  expect(scenes).toMatchObject([
    { name: "many-against-many-10000", tickMs: { mean: expect.any(Number), p99: expect.any(Number) } },
  ]);
  expect(scenes[0].live).toBeGreaterThan(9900);
  expect(scenes[0].memoryBytes).toBeGreaterThan(0);
  expect(scenes[0].hash).toMatch(/^[0-9a-f]{16}$/);
});
