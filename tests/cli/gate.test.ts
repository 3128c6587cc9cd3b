// The command line as a gate in someone's CI: its exit code is its verdict, and it destroys nothing.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { outputFile, writeOutput } from "../../src/cli/output-file.ts";
import { BIN, folderWith, runCli } from "../support/cli.ts";

const pattern = (body) => `import { fire } from "hailstorm/pattern";\nexport default function* () { ${body} }`;
const folder = folderWith({
  "good.js": pattern("for (;;) { fire({}); yield; }"),
  "late.js": pattern("yield 300; fire({ speed: 0 / 0 });"),
  "broken.js": pattern("fire({ sped: 1 });"),
  "cut.replay": "HAILSTRM",
  "old-report": "<!doctype html>",
  empty: "",
});
const at = (name) => join(folder, name);

test.concurrent.for([
  [1, "trace", "late.js", "--every", "1"],
  [0, "trace", "good.js", "--ticks", "1000000000"],
  [1, "check", "."],
  [1, "stress", "good.js", "late.js", "--json"],
  [1, "replay", "cut.replay"],
])("with nobody reading, the exit code is still %i for %s %s", async ([code, ...args], { expect }) => {
  const child = spawn(process.execPath, [BIN, ...args], { cwd: folder });
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await once(child, "exit"))[0]).toBe(code);
});

test.skipIf(!existsSync("/dev/full")).each(["trace", "check"])("%s on a full disk says so, and fails", (command) => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [BIN, command, at("good.js")], { stdio, encoding: "utf8" });
  expect(stderr).toBe("The output could not be written (ENOSPC). The disk is full: make room on it.\n");
  expect(status).toBe(1);
});

describe("a flag that names an output", () => {
  test.each(["good.js", "cut.replay", "."])("refuses %s", (name) => {
    expect(() => outputFile("report")(at(name))).toThrow(/Name a file such as report.html/);
  });

  test.each(["new.html", "new/folder/report", "old-report", "empty"])("takes %s", (name) => {
    writeOutput(outputFile("report")(at(name)), "<!doctype html>new");
    expect(readFileSync(at(name), "utf8")).toBe("<!doctype html>new");
    expect(readdirSync(folder).filter((file) => file.endsWith(".tmp"))).toEqual([]);
  });
});

test("bench refuses more ticks than it can keep the times of", () => {
  const { status, stderr } = runCli("bench", "--ticks", "1e9");
  expect([status, stderr]).toEqual([2, expect.stringContaining("from 1 to 1000000")]);
});

test.each(["trace", "replay", "lab"])("%s calls a folder a folder", (command) => {
  expect(runCli(command, folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("this is a folder. Name"),
  });
});

test.runIf(process.platform === "linux")("under a limit on addresses, the advice is one that works", () => {
  const limited = (env) =>
    spawnSync("sh", ["-c", 'ulimit -v 4000000; exec "$@"', "sh", process.execPath, BIN, "trace", at("good.js")], {
      encoding: "utf8",
      env: { ...process.env, ...env },
    });
  const { status, stderr } = limited({});
  expect([status, stderr]).toEqual([1, expect.stringContaining("ulimit -v")]);
  expect(limited({ NODE_OPTIONS: /NODE_OPTIONS=([\w-]+)/.exec(stderr)[1] }).status).toBe(0);
});
