import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { appear, levelText, object, pattern, wave } from "../support/abyss.ts";
import { runCli } from "../support/cli.ts";

const root = mkdtempSync(join(tmpdir(), "hailstorm-levels-"));
afterAll(() => rmSync(root, { recursive: true }));

const level = (file) => levelText({ gun: { pattern: file } }, [wave(object("gun", appear(1, 1)))]);

function folderOf(files) {
  const folder = mkdtempSync(join(root, "level-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test("the shipped levels and maps pass", () => {
  expect(runCli("check", "assets/levels", "assets/maps")).toMatchObject({ status: 0, stderr: "" });
}, 60_000);

test("in a folder, a level saved as UTF-16 passes, and other JSON is skipped", () => {
  const folder = folderOf({
    "level.json": Buffer.from(`\uFEFF${level("ring.js")}`, "utf16le"),
    "ring.js": pattern("ring(3);"),
    "package.json": readFileSync("package.json"),
    "broken.json": "{ nonsense",
  });
  expect(runCli("check", folder)).toMatchObject({ status: 0, stdout: "2 checked, 0 faulty\n" });
}, 60_000);

test("each faulty level names its line, and a pattern's fault is told once", () => {
  const folder = folderOf({
    "a.json": level("rign.js"),
    "b.json": level("ring.js"),
    "c.json": level("library.js"),
    "library.js": "export const N = 1;",
    "ring.js": pattern("ring(3, { sped: 1 });"),
  });
  const { status, stdout, stderr } = runCli("check", folder);
  expect([status, stdout]).toEqual([1, "5 checked, 4 faulty\n"]);
  expect(stderr).toContain('a.json:12:18: there is no pattern file "rign.js". Did you mean "ring.js"?');
  expect(stderr.match(/ring\.js:2:/g)).toHaveLength(1);
  expect(stderr).toContain("library.js:1:1:");
}, 60_000);
