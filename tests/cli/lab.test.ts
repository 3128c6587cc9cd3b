import { mkdirSync, mkdtempSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { watchFiles } from "../../src/cli/watch.ts";
import { runCli, startHailstorm } from "../support/cli.ts";

const root = mkdtempSync(join(tmpdir(), "hailstorm-lab-"));
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => vi.useRealTimers());

const pattern = (head) => `${head}\nexport default function* () {}`;

/** Watches a new `main.js` by a fake clock. `wait` returns what has been reported since its last call. */
function watching(text) {
  vi.useFakeTimers();
  const folder = mkdtempSync(join(root, "case-"));
  const at = (name) => join(folder, name);
  const reports = [];
  writeFileSync(at("main.js"), text);
  const stop = watchFiles(at("main.js"), (served) => reports.push(served));
  const wait = (ms = 500) => {
    vi.advanceTimersByTime(ms);
    return reports.splice(0).map(({ files, problem }) => problem ?? files);
  };
  expect(wait()).toEqual([{ "main.js": text }]);
  return { at, wait, stop };
}

test.each([
  ["in place", () => {}],
  ["after emptying it", (path) => truncateSync(path)],
  ["after deleting it", (path) => rmSync(path)],
  ["after renaming it to a backup", (path) => renameSync(path, `${path}~`)],
])("a file saved %s is reported once, whole, each time", (_way, prepare) => {
  const { at, wait } = watching(pattern("// 0"));
  for (const text of [pattern("// 1"), pattern("// 2")]) {
    prepare(at("main.js"));
    expect(wait(100)).toEqual([]);
    writeFileSync(at("main.js"), text);
    expect(wait()).toEqual([{ "main.js": text }]);
  }
});

test("a file that is replaced by a rename is followed, until the watch is stopped", () => {
  const { at, wait, stop } = watching("(");
  for (const text of [pattern("// 1"), pattern("// 2")]) {
    writeFileSync(at("temporary"), text);
    renameSync(at("temporary"), at("main.js"));
    expect(wait()).toEqual([{ "main.js": text }]);
  }
  stop();
  writeFileSync(at("main.js"), "");
  expect(wait()).toEqual([]);
});

test("a file that stays away or grows too large is a problem, until it is back", () => {
  const { at, wait } = watching(pattern(""));
  rmSync(at("main.js"));
  expect(wait()).toEqual([expect.stringMatching(/no such file/)]);
  writeFileSync(at("main.js"), " ".repeat(2 ** 21 + 1));
  expect(wait()).toEqual([expect.stringMatching(/2 MiB/)]);
  writeFileSync(at("main.js"), pattern(""));
  expect(wait()).toEqual([{ "main.js": pattern("") }]);
});

test("an import is followed from when it is named, before it exists, and its neighbours never are", () => {
  const { at, wait } = watching(pattern(""));
  const main = pattern('import { n } from "./lib/n.js";');
  writeFileSync(at("main.js"), main);
  expect(wait()).toEqual([{ "main.js": main }]);
  mkdirSync(at("lib"));
  writeFileSync(at("lib/private.js"), "private");
  expect(wait()).toEqual([]);
  for (const text of ["export const n = ;", "export const n = 2;"]) {
    writeFileSync(at("lib/n.js"), text);
    expect(wait()).toEqual([{ "main.js": main, "lib/n.js": text }]);
  }
});

test("`lab FILE` serves the app and that file's text on loopback, and nothing beside it", async () => {
  writeFileSync(join(root, "served.js"), pattern(""));
  writeFileSync(join(root, "private.js"), "private");
  const { url, stop } = await startHailstorm("lab", join(root, "served.js"));
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#\/lab\/file$/);
    const get = (path) => fetch(new URL(path, url));
    expect((await get("/")).status).toBe(200);
    for (const path of ["/private.js", "/package.json", join(root, "private.js")])
      expect((await get(path)).status).toBe(404);
    let events = "";
    for await (const text of (await get("/served-changes")).body.pipeThrough(new TextDecoderStream())) {
      events += text;
      if (events.endsWith("}\n\n")) break;
    }
    expect(JSON.parse(events.split("data: ")[1])).toEqual({ entry: "served.js", files: { "served.js": pattern("") } });
  } finally {
    stop();
  }
});

test.each([
  [join(root, "absent.js"), /no such file/],
  [root, /a folder/],
  ["package.json", /opens patterns/],
])("`lab` refuses what is no pattern (%#)", (path, message) => {
  expect(runCli("lab", path, "--no-open")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
