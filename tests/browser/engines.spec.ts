import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { findJavaScriptCore } from "../../scripts/browsers.mjs";
import { harnessFolder, harnessUrl } from "./support/harness.ts";
import { inFirefox, need } from "./support/other-browsers.ts";
import { loggedBy, printedBy } from "./support/printed.ts";

const PINNED = {
  bossPhase: { hash: "d85532f0e9adb928", fired: 12379, score: 450 },
  perimeterWave: { hash: "5ef2ec853449bf68", fired: 32, score: 115 },
  everyFunction: { hash: "a14668f9e36e40a8", fired: 15600, score: 0 },
};

const BUNDLE = join(harnessFolder("engines"), "main.js");

test.describe("a boss phase, a wave of Perimeter and every Math function give the pinned hashes", () => {
  test.beforeAll(() => harnessUrl("engines"));

  test("in Node", () => {
    expect(printedBy(process.execPath, BUNDLE)).toEqual(PINNED);
  });

  test("in Chromium", async ({ page }) => {
    expect(await loggedBy(page, await harnessUrl("engines"))).toEqual(PINNED);
  });

  test("in JavaScriptCore", () => {
    const shell = need(findJavaScriptCore(), "JavaScriptCore's jsc");
    // The bare shell lacks what every browser has. Abyss's reader of pictures makes a TextDecoder, unused here.
    const setUp = "globalThis.console = { log: print }; globalThis.TextDecoder = class {}";
    expect(printedBy(shell, "-e", setUp, "-m", BUNDLE)).toEqual(PINNED);
  });

  test("in Firefox", ({ baseURL }) =>
    inFirefox(async (page) => {
      expect(await loggedBy(page, new URL(await harnessUrl("engines"), baseURL).href)).toEqual(PINNED);
    }));
});
