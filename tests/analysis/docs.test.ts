import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../support/cli.ts";

const page = readFileSync(join(import.meta.dirname, "../../docs/stress-testing.md"), "utf8");

test("the walk-through prints what the page says", () => {
  const folder = mkdtempSync(join(tmpdir(), "hailstorm-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let source = "";
  let commands = 0;
  for (const [, language, text] of page.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    if (language === "js") source = text;
    for (const [, before, after] of text.matchAll(/^-(.*)\n\+(.*)$/gm)) source = source.replace(before, after);
    writeFileSync(join(folder, "curtain.js"), source);
    for (const session of text.split("$ hailstorm ").slice(1)) {
      const [command, ...lines] = session.trimEnd().split("\n");
      const args = command.split(" ").map((word) => (/\.[a-z]+$/.test(word) ? join(folder, word) : word));
      const printed = runCli(...args).stdout.replaceAll(folder + sep, "");
      for (const line of lines) expect(printed).toContain(line);
      commands++;
    }
  }
  expect(commands).toBe(5);
});
