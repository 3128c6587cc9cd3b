import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findJavaScriptCore } from "../../scripts/browsers.mjs";
import { harnessFolder, harnessUrl } from "./support/harness.ts";
import { inFirefox, need } from "./support/other-browsers.ts";
import { loggedBy, printedBy } from "./support/printed.ts";

const PINNED = {
  bossPhase: { hash: "bdc61eefe935dcbf", fired: 8763, score: 1050 },
  perimeterWave: { hash: "a5cef6ee664f0f28", fired: 32, score: 115 },
  everyFunction: { hash: "a8b2cd1343cf6c49", fired: 15600, score: 0 },
};

const BUNDLE = join(harnessFolder("engines"), "main.js");

test.describe("a boss phase, a defence wave and every Math function give the pinned hashes", () => {
  test.beforeAll(() => harnessUrl("engines"));

  test("in Node", () => {
    expect(printedBy(process.execPath, BUNDLE)).toEqual(PINNED);
  });

  test("in Chromium", async ({ page }) => {
    expect(await loggedBy(page, await harnessUrl("engines"))).toEqual(PINNED);
  });

  test("in JavaScriptCore", () => {
    const shell = need(findJavaScriptCore(), "JavaScriptCore's jsc");
    expect(printedBy(shell, "-e", "globalThis.console = { log: print }", "-m", BUNDLE)).toEqual(PINNED);
  });

  test("in Firefox", ({ baseURL }) =>
    inFirefox(async (page) => {
      expect(await loggedBy(page, new URL(await harnessUrl("engines"), baseURL).href)).toEqual(PINNED);
    }));
});
