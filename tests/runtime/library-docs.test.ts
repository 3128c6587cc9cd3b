import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../src/api/index.ts";
import { findFiles } from "../../src/cli/files.ts";

const root = join(import.meta.dirname, "../..");
const manual = readFileSync(join(root, "docs/library.md"), "utf8");

test("the code in docs/library.md comes from the examples, which the package's tests run", () => {
  const examples = findFiles([join(root, "examples")], /\.js$/).map(({ path }) => readFileSync(path, "utf8"));
  const blocks = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(blocks.length).toBeGreaterThan(0);
  for (const code of blocks) expect(examples.join("\n")).toContain(code);
});

test("the library loads without a DOM, and docs/library.md names every export", () => {
  for (const name of Object.keys(library)) expect(manual).toContain(`\`${name}\``);
});
