import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findJavaScriptCore } from "../../scripts/browsers.mjs";
import { harnessFolder, harnessUrl } from "./support/harness.ts";
import { inFirefox, need } from "./support/other-browsers.ts";
import { loggedBy, printedBy } from "./support/printed.ts";

const FOLDER = harnessFolder("interpreter");
const BUNDLE = join(FOLDER, "main.js");

test.describe("interpreted patterns give Node's hashes, and stop where they do in Node", () => {
  let expected = {};

  test.beforeAll(async () => {
    await harnessUrl("interpreter");
    const { unloaded, results } = printedBy(process.execPath, BUNDLE);
    expect(unloaded).toBe("ran");
    expect(results.join("\n")).toMatch(
      /^([\da-f]{16}\n){5}main.js:3:.*hold.*\nmain.js:3:.*tick 8.*\nmain.js:3:.*nested/,
    );
    expected = { unloaded: "asked for loadInterpreter", results };
  });

  test("in Chromium", async ({ page }) => {
    expect(await loggedBy(page, await harnessUrl("interpreter"))).toEqual(expected);
  });

  test("in JavaScriptCore", () => {
    const shell = need(findJavaScriptCore(), "JavaScriptCore's jsc");
    const wasm = join(
      FOLDER,
      "assets",
      readdirSync(join(FOLDER, "assets")).find((name) => name.endsWith(".wasm")),
    );
    const setUp = `globalThis.console = { log: print }; globalThis.quickJsBytes = read(${JSON.stringify(wasm)}, "binary")`;
    expect(printedBy(shell, "-e", setUp, "-m", BUNDLE)).toEqual(expected);
  });

  test("in Firefox", ({ baseURL }) =>
    inFirefox(async (page) => {
      expect(await loggedBy(page, new URL(await harnessUrl("interpreter"), baseURL).href)).toEqual(expected);
    }));
});

test("the interpreter is fetched only for a pattern that needs it", async ({ page }) => {
  const fetched = [];
  page.context().on("request", (request) => /quickjs.*\.wasm/.test(request.url()) && fetched.push(request.url()));
  const untilRunning = () => page.waitForFunction(() => window.hailstorm?.stats()?.bullets > 0);
  await page.goto("/#/lab/example/orrery");
  await untilRunning();
  expect(fetched).toEqual([]);
  await page.goto("about:blank");
  await page.goto("/#/lab/example/skywriter");
  await untilRunning();
  expect(fetched).not.toEqual([]);
});
