import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox, findJavaScriptCore, findOnPath } from "../../scripts/browsers.mjs";
import { harnessFolder, harnessUrl } from "./support/harness.ts";
import { Picture } from "./support/pictures.ts";
import { expectStat, stats } from "./support/stats.ts";

const PINNED = {
  bossPhase: { hash: "bdc61eefe935dcbf", fired: 8763, score: 1050 },
  perimeterWave: { hash: "a5cef6ee664f0f28", fired: 32, score: 115 },
  everyFunction: { hash: "a8b2cd1343cf6c49", fired: 15600, score: 0 },
};

const BUNDLE = join(harnessFolder("engines"), "main.js");
const printedBy = (program, ...args) => JSON.parse(execFileSync(program, args, { encoding: "utf8" }));

/** Outside CI, a machine that cannot install an engine skips it. */
function need(path, name) {
  test.skip(!path && !process.env.CI, `${name} is not installed`);
  expect(path, `CI needs ${name}`).toBeTruthy();
  return path;
}

async function loggedBy(page, url) {
  const result = new Promise((resolve, reject) => {
    page.on("console", (message) => message.text().startsWith("{") && resolve(JSON.parse(message.text())));
    page.on("pageerror", reject);
  });
  await page.goto(url, { timeout: 0 });
  return result;
}

/** On Linux, Firefox has WebGL only with a display. */
async function startDisplay() {
  if (process.platform !== "linux" || process.env.DISPLAY) return { stop() {} };
  const server = spawn(need(findOnPath(["Xvfb"]), "Xvfb"), ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, stop: () => server.kill() };
}

async function inFirefox(use) {
  const executablePath = need(findFirefox(), "Firefox");
  const display = await startDisplay();
  try {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      env: display.env,
      defaultViewport: { width: 640, height: 480 },
    });
    await use(await browser.newPage()).finally(() => browser.close());
  } finally {
    display.stop();
  }
}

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

  test("in Firefox, where Abyss is playable too", ({ baseURL }) =>
    inFirefox(async (page) => {
      expect(await loggedBy(page, new URL(await harnessUrl("engines"), baseURL).href)).toEqual(PINNED);

      await page.goto(new URL("#/play/twilight", baseURL).href);
      await expectStat(page, ({ tick }) => tick).toBeGreaterThan(5);
      const before = await stats(page);
      expect(before).toMatchObject({ renderer: "regl", transport: "shared", paused: false });
      await page.keyboard.down("ArrowLeft");
      await page.keyboard.down("z");
      await expectStat(page, ({ player, bullets }) => player.x < before.player.x - 30 && bullets > 0).toBe(true);
      const picture = new Picture(await page.screenshot({ encoding: "base64" }));
      const [, , water] = picture.at(picture.width / 2, picture.height / 3);
      expect(water).toBeGreaterThan(30);
    }));
});
