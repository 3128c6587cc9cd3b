import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { folderWith, runCli } from "../support/cli.ts";
import { png } from "../support/media.ts";

const folder = folderWith({
  "a.js": `import { defineSound, defineStyle, param, ring } from "hailstorm/pattern";
    const good = defineStyle("good", { image: "./good.png", radius: 3 });
    defineStyle("huge", { image: "./huge.png", radius: 3 });
    defineSound("gone", "./gone.ogg");
    export default function* () { ring(param("rings", 1) * param("each", 1), { style: good }); }`,
  "good.png": png(4, 4),
  "huge.png": new Uint8Array(9 * 2 ** 20),
});
const pattern = join(folder, "a.js");
afterAll(() => rmSync(folder, { recursive: true }));

test("check names every bad file at the line that asks for it", () => {
  const { status, stderr } = runCli("check", pattern);
  expect(status).toBe(1);
  expect(stderr.match(/a\.js:\d+:\d+: .*/g)).toEqual([
    expect.stringMatching(/^a\.js:3:.*huge\.png" is over the limit of 8 MiB/),
    expect.stringMatching(/^a\.js:4:.*there is no file ".*gone\.ogg"/),
  ]);
});

test("a run needs none of them, and takes any number of --param", () => {
  const trace = (...flags) => runCli("trace", pattern, "--ticks", "1", "--every", "1", ...flags);
  expect(JSON.parse(trace("--param", "rings=3", "--param", "each = 4").stdout).fired).toBe(12);
  expect(trace("--param", "rings=many")).toMatchObject({ status: 2, stderr: expect.stringContaining("health=0.5") });
});

test("a misspelt --param is named, and one that may be for another file is not", () => {
  const { status, stderr } = runCli("trace", pattern, "--ticks", "1", "--param", "rigns=3", "--param", "health=1");
  expect(status).toBe(0);
  expect(stderr).toContain('"rigns". Did you mean "rings"?');
  expect(stderr).not.toContain("health");
});
