import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulate, stepped } from "../../support/arena.ts";
import { runCli } from "../../support/cli.ts";

const block = (page, language) =>
  new RegExp(`\`\`\`${language}\\n(.*?)\\n\`\`\``, "s").exec(
    readFileSync(new URL(`../../../docs/${page}`, import.meta.url), "utf8"),
  )[1];

test("the manual's BulletML fires its sixty darts", () => {
  const simulation = stepped(simulate(block("bulletml.md", "xml")), 130);
  expect([simulation.world.bullets.fired, simulation.warnings]).toEqual([60, []]);
});

test("the manual's trace command prints two lines", () => {
  const { status, stdout } = runCli(...block("command-line.md", "sh").split(" ").slice(2));
  expect([
    status,
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).tick),
  ]).toEqual([0, [60, 120]]);
});
