import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../support/cli.ts";

test.each([
  ["stress-testing.md", "curtain.js", 5],
  ["grading.md", "snipe.js", 2],
])("the walk-through of %s prints what the page says", { timeout: 60_000 }, (name, file, expected) => {
  const page = readFileSync(join(import.meta.dirname, "../../docs", name), "utf8");
  const folder = mkdtempSync(join(tmpdir(), "hailstorm-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let source = "";
  let commands = 0;
  for (const [, language, text] of page.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    if (language === "js") source = text;
    for (const [, before, after] of text.matchAll(/^-(.*)\n\+(.*)$/gm)) source = source.replace(before, after);
    writeFileSync(join(folder, file), source);
    for (const session of text.split("$ hailstorm ").slice(1)) {
      const [command, ...lines] = session.trimEnd().split("\n");
      const args = command.split(" ").map((word) => (/\.[a-z]+$/.test(word) ? join(folder, word) : word));
      const printed = runCli(...args).stdout.replaceAll(folder + sep, "");
      for (const line of lines) expect(printed).toContain(line);
      commands++;
    }
  }
  expect(commands).toBe(expected);
});
