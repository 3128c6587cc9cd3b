import { expect } from "@playwright/test";

const POLL = { intervals: [20, 50, 100] };

/** These take a page or a frame. */
export const stats = (page) => page.evaluate(() => window.hailstorm?.stats());

/** `await expectStat(page, (stats) => stats.bullets).toBeGreaterThan(0)` waits until that holds. */
export const expectStat = (page, pick) =>
  // A page that is reloading cannot answer.
  expect.poll(
    () =>
      stats(page)
        .then(pick)
        .catch(() => undefined),
    POLL,
  );

export async function waitTicks(page, ticks) {
  const from = (await stats(page))?.tick ?? 0;
  await page.waitForFunction((until) => window.hailstorm?.stats().tick >= until, from + ticks);
}

export const waitFrames = (page, frames) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, frames);
