import { expect } from "@playwright/test";
import { button, openPool, openWith, pause, resumedTick, steer, test, untilSaved } from "./support/app.ts";
import { heldByPage } from "./support/memory.ts";

const WORKER_SCRIPT = "**/assets/abyss-worker-*.js";

test("a crashed worker, a failed allocation and failed downloads each give a way on, and lose nothing", async ({
  page,
  context,
}) => {
  await openWith(page, "#/play/twilight");
  await steer(page);
  const tick = await pause(page);
  await untilSaved(page, tick);
  const problem = page.getByRole("alertdialog");

  await page.workers()[0].evaluate(() =>
    setTimeout(() => {
      throw new Error("a stray cosmic ray");
    }),
  );
  await expect(problem).toContainText("worker crashed");

  const noMemory = 'WebAssembly.Memory = function () { throw new RangeError("could not allocate memory"); };';
  await context.route(WORKER_SCRIPT, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: noMemory + (await response.text()) });
  });
  await button(page, "Try again").click();
  await expect(problem).toContainText("not enough memory");

  await context.route(WORKER_SCRIPT, (route) => route.abort());
  await button(page, "Try again").click();
  await expect(problem).toContainText("worker could not be loaded");
  await context.unrouteAll();

  await context.route("**/assets/continue-scene-*.js", (route) => route.abort());
  await button(page, "Main menu").click();
  await button(page, "Continue").click();
  await expect(problem).toContainText("could not be downloaded");
  await context.unrouteAll();
  await button(page, "Try again").click();
  expect(await resumedTick(page)).toBe(tick);
});

test("starting and leaving 25 games leaks no workers, graphics contexts, listeners or memory", async ({
  page,
  context,
}) => {
  test.slow();
  await page.setViewportSize({ width: 240, height: 240 });
  await page.addInitScript(() => {
    window.made = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
      const made = getContext.call(this, kind, ...options);
      if (kind === "webgl") window.made.push(new WeakRef(made));
      return made;
    };
  });
  await openWith(page, "#/");
  await openPool(page);
  const devtools = await context.newCDPSession(page);

  async function playAndMeasure(games) {
    await page.evaluate(async (count) => {
      const until = async (condition) => {
        while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5));
      };
      for (let game = 0; game < count; game++) {
        location.hash = "#/play/dropped";
        await until(() => document.querySelector(".status") && window.hailstorm.stats().tick > 0);
        location.hash = "#/";
        await until(() => document.querySelector(".menu"));
      }
    }, games);
    await expect.poll(() => page.workers().length).toBe(0);
    expect(
      await page.evaluate(() => window.made.filter((made) => made.deref()?.isContextLost() === false).length),
    ).toBe(0);
    return heldByPage(devtools);
  }

  const early = await playAndMeasure(5);
  const late = await playAndMeasure(20);
  expect(await page.evaluate(() => window.made.length)).toBeGreaterThanOrEqual(25);
  // A leak of even one a game would add 20.
  expect(late.listeners - early.listeners).toBeLessThan(18);
  expect(late.nodes - early.nodes).toBeLessThan(18);
  expect(late.bytes - early.bytes).toBeLessThan(2_000_000);
});
