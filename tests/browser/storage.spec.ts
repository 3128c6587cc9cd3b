import { expect } from "@playwright/test";
import { joinChunks } from "../../src/runtime/replay/replay.ts";
import { storedFixture } from "../support/stored.ts";
import {
  button,
  link,
  openWith,
  pause,
  records,
  resumedTick,
  steer,
  test,
  untilSaved,
  untilTick,
} from "./support/app.ts";

/** How many ticks of inputs each saved run really has on the disk, fewest first. */
async function savedTicks(page) {
  const all = await records(page);
  const ids = Object.keys(all).flatMap((key) => /^saves (.*)/.exec(key)?.[1] ?? []);
  const ticks = ids.map((id) => {
    const parts = [];
    while (all[`save-parts ${id}/${parts.length}`]) parts.push(all[`save-parts ${id}/${parts.length}`].data);
    return joinChunks({ header: parts[0].header, chunks: parts.flatMap(({ chunks }) => chunks) }).inputs.length;
  });
  return ticks.sort((a, b) => a - b);
}

test("with storage blocked, the game says so and plays, and Continue works in that tab", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await page.goto("/#/play/twilight");
  await expect(page.getByText("Storage is blocked")).toBeVisible();
  await steer(page);
  const tick = await pause(page);
  await button(page, "Save and quit to menu").click();
  await button(page, "Continue").click();
  expect(await resumedTick(page)).toBe(tick);
});

test("full storage is reported, and once there is room the whole run is saved", async ({ page }) => {
  await openWith(page, "#/play/twilight");
  await untilSaved(page, 1);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
  });
  await expect(page.getByText("Storage is full")).toBeVisible();
  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.put }));
  await untilTick(page, (await page.evaluate(() => window.hailstorm.stats().tick)) + 5);
  const tick = await pause(page);
  await expect.poll(() => savedTicks(page)).toEqual([tick]);
});

test("a damaged record costs no other, a newer one is left as it is, and an older run goes on", async ({ page }) => {
  const newer = { version: 2, data: { volume: "eleven" } };
  await openWith(page, "#/history", {
    "settings all": newer,
    "history good": storedFixture("history"),
    "history bad": { version: 1, data: { score: "lots" } },
    "saves good": storedFixture("saves"),
    "save-parts good/0": storedFixture("save-parts"),
    "save-parts good/1": "scribble",
    "saves hollow": { version: 1, data: { ...storedFixture("saves").data, date: 1.8e12 } },
  });
  await expect(page.getByText("A damaged record among your past runs was skipped")).toBeVisible();
  await expect(page.getByText("Some of your settings come from a newer version")).toBeVisible();
  await expect(page.locator("tbody tr")).toHaveText([/Abyss 75% speed.*481,200/]);
  await link(page, "Watch").click();
  await expect(page.getByRole("alertdialog")).toContainText("replay is missing or damaged");

  await page.goto("/#/settings");
  await page.getByLabel("Reduced shake").uncheck();
  await page.keyboard.press("Escape");
  await button(page, "Continue").click();
  await test.step("the run, from an older simulation, restarts its wave and says so", async () => {
    await expect(page.locator(".notice").filter({ hasText: "wave" })).toBeVisible();
    expect(await resumedTick(page)).toBe(0);
    await expect(page.getByRole("dialog")).toContainText("Old Pool · Wave 2");
    await expect(page.locator(".stat-score dd")).toHaveText("4,300");
  });
  await button(page, "Resume").click();
  await untilTick(page, 10);
  expect((await records(page))["settings all"]).toEqual(newer);
});

test("two tabs that go on with one run keep a copy each, and both their settings", async ({ page, context }) => {
  await openWith(page, "#/play/twilight");
  await steer(page);
  const forkedAt = await pause(page);
  await untilSaved(page, forkedAt);

  const other = await context.newPage();
  await other.goto("/#/continue");
  expect(await resumedTick(other)).toBe(forkedAt);
  const ticks = [];
  for (const [tab, setting] of [
    [other, "Colour-blind palette"],
    [page, "Reduced shake"],
  ]) {
    await tab.bringToFront();
    await button(tab, "Resume").click();
    await untilTick(tab, (ticks.at(-1) ?? forkedAt) + 10);
    ticks.push(await pause(tab));
    await untilSaved(tab, ticks.at(-1));
    await button(tab, "Settings").click();
    await tab.getByLabel(setting).click();
  }
  await expect(page.getByLabel("Colour-blind palette")).toBeChecked();
  await expect(other.getByLabel("Reduced shake")).not.toBeChecked();
  expect(await savedTicks(page)).toEqual(ticks);
});
