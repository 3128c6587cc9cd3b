/** A run's life across reloads, Back and second clicks, in both games. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { storedFixture } from "../support/stored.ts";
import {
  button,
  link,
  openPool,
  openWith,
  POOL_FOLDER,
  pause,
  records,
  resumedTick,
  savedRuns,
  steer,
  test,
  untilSaved,
  untilTick,
} from "./support/app.ts";
import { ROOT } from "./support/serve.ts";
import { expectStat, stats } from "./support/stats.ts";

const dialog = (page, name) => page.getByRole("dialog", { name });
const stored = async (page, store) =>
  Object.entries(await records(page)).flatMap(([key, { data }]) => (key.startsWith(`${store} `) ? [data] : []));

async function changeSetting(page, change) {
  await button(page, "Settings").click();
  await change();
  await button(page, "Done").click();
}

test("Game over outlasts tapped fire, a reload and Back, and its run is marked, listed once and played again", async ({
  page,
}) => {
  await openWith(page, "#/", { settings: { lives: 1, gameSpeed: 1.5 } });
  await openPool(page);
  await steer(page);
  await pause(page);
  await changeSetting(page, () => page.getByRole("slider", { name: "Game speed" }).fill("100"));
  await button(page, "Save and quit to menu").click();
  await button(page, "Continue").click();
  const tick = await resumedTick(page);
  await page.evaluate(() => {
    const note = () => {
      if (document.querySelector("[role=timer]")) window.whileCounting = window.hailstorm.stats();
    };
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await page.keyboard.press("KeyZ");
  await untilTick(page, tick + 1);
  expect(await page.evaluate(() => window.whileCounting)).toMatchObject({ tick, paused: true });

  // In the page, so that a busy machine cannot put a pause between the taps.
  await page.evaluate(() => {
    const tap = () =>
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyZ", bubbles: true }));
    window.tapping = new MutationObserver(() => document.querySelector("dialog.result") && [tap(), tap()]);
    window.tapping.observe(document.querySelector(".run"), { childList: true });
  });
  await page.keyboard.down("ArrowUp");
  await expect(dialog(page, "Game over")).toBeVisible();
  await page.keyboard.down("ArrowUp");
  await page.keyboard.up("ArrowUp");
  await expect(button(page, "Retry")).toBeFocused();

  await page.reload();
  await expect(dialog(page, "Game over")).toContainText("Rock <b>Pool</b>");
  await button(page, "Back to menu").click();
  await expect(button(page, "Continue")).toBeDisabled();
  await link(page, "Settings").click();
  await page.getByRole("radiogroup", { name: "Lives" }).getByRole("radio", { name: "5" }).check();
  await page.evaluate(() => history.go(-2));
  await expect(dialog(page, "Game over")).toBeVisible();
  expect(await stored(page, "history")).toMatchObject([{ outcome: "lost", speed: 1.5, marks: ["1 life"] }]);
  expect(await savedRuns(page)).toEqual([]);

  await page.keyboard.press("Enter");
  await expect(page.locator(".stat-lives").getByRole("img")).toHaveAccessibleName("5");
  await test.step("a run in which nothing was done is not kept", async () => {
    await untilSaved(page, 1);
    await page.keyboard.press("KeyP");
    await button(page, "Quit to menu").click();
    await expect.poll(() => savedRuns(page)).toEqual([]);
    expect(await stored(page, "history")).toHaveLength(1);
  });
});

test("losing the focus or leaving fullscreen pauses, and stops a countdown", async ({ page }) => {
  await openWith(page, "#/play/twilight");
  await untilTick(page, 1);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expectStat(page, ({ paused }) => paused).toBe(true);
  await changeSetting(page, () => page.getByLabel("Fullscreen").click());
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press("KeyP");
  await expect(dialog(page, "Paused")).toBeHidden();
  await page.evaluate(() => document.exitFullscreen());
  await expect(dialog(page, "Paused")).toBeVisible();
  await expectStat(page, ({ paused }) => paused).toBe(true);
});

test("Perimeter keeps a tower just built, its speed and a dropped map through a reload, and goes back to its own menu", async ({
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 420 });
  await openWith(page, "#/defence");
  await expect(page.getByRole("heading", { name: "Perimeter" })).toBeVisible();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`${text}\n`], "mine.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    readFileSync(join(ROOT, "assets/maps/switchback.json"), "utf8"),
  );
  await untilSaved(page, 1);
  // From here on only what the closing page puts aside can be kept.
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Closing.", "InvalidStateError");
    };
  });
  const points = page.getByRole("status", { name: "points" });
  const before = await points.innerText();
  await button(page, "2×").click();
  for (const key of ["Digit1", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(points).not.toHaveText(before);
  const { tick } = await stats(page);
  await untilTick(page, tick + 30);
  await page.reload();
  expect(await resumedTick(page)).toBeGreaterThanOrEqual(tick);
  await expect(page.locator('.clock [aria-pressed="true"]').last()).toHaveText("2×");
  await expect(page.locator('output[aria-label="points"]')).not.toHaveText(before);

  await button(page, "Save and quit to menu").click();
  await page.goto("/#/continue");
  await button(page, "Restart").click();
  await dialog(page, "Start again?").getByRole("button", { name: "Restart" }).click();
  await expect(points).toHaveText(before);
  await button(page, "Options").click();
  await button(page, "Quit to menu").click();
  await expect(page).toHaveURL(/#\/defence$/);
  expect(await stored(page, "history")).toMatchObject([{ outcome: "unfinished", own: expect.any(String) }]);
  expect(await stored(page, "defence-progress")).toEqual([]);
});

test("no save is pushed out, and a double click ends one run, after a question", async ({ page }) => {
  const saves = ["a", "b", "c", "d"].flatMap((id, i) => [
    [`saves ${id}`, { version: 1, data: { ...storedFixture("saves").data, title: "Twilight", score: 1111 * (i + 1) } }],
    [`save-parts ${id}/0`, storedFixture("save-parts")],
  ]);
  await openWith(page, "#/play/twilight", Object.fromEntries(saves));
  await steer(page);
  await pause(page);
  await button(page, "Save and quit to menu").click();
  await link(page, "History").click();
  const cards = page.getByRole("article");
  await expect(cards).toHaveText([/Score/, /1,111/, /2,222/, /3,333/, /4,444/]);

  await cards.nth(1).getByRole("button", { name: "End run" }).dblclick();
  await expect(button(page, "Keep it")).toBeFocused();
  await dialog(page, "End this run?").getByRole("button", { name: "End run" }).dblclick();
  await expect(page.locator("tbody tr")).toHaveText([/Unfinished.*1,111/]);
  await expect(cards).toHaveText([/Score/, /2,222/, /3,333/, /4,444/]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("after a failed open, saving starts again and nothing stored is overwritten", async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    window.blocked = location.hash === "#/settings";
    IDBFactory.prototype.open = function (...args) {
      if (window.blocked) throw new DOMException("Busy.", "UnknownError");
      return open.apply(this, args);
    };
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await openWith(page, "#/settings", { settings: { lives: 5 } });
  await expect(page.getByText("Storage is blocked")).toBeVisible();
  await page.getByLabel("Colour-blind palette").check();
  await page.evaluate(() => Object.assign(window, { blocked: false }));
  await expect.poll(() => stored(page, "settings")).toMatchObject([{ lives: 5, colorBlind: true }]);
  await expect(page.getByRole("radiogroup", { name: "Lives" }).getByRole("radio", { name: "5" })).toBeChecked();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test("a chosen folder that is mended on the disk asks to be opened again, and then plays", async ({ page }, info) => {
  const folder = info.outputPath("pool");
  cpSync(POOL_FOLDER, folder, { recursive: true });
  const level = readFileSync(join(folder, "pool.json"), "utf8");
  async function choose(name) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
    await chooser.setFiles(folder);
  }
  writeFileSync(join(folder, "pool.json"), level.replace('"sprite": "jelly"', '"sprite": "jely"'));
  await openWith(page, "#/");
  await choose("folder");
  await expect(page.getByRole("alertdialog")).toContainText('Did you mean "jelly"');
  writeFileSync(join(folder, "pool.json"), level);
  await button(page, "Try again").click();
  await expect(page.getByRole("alertdialog")).toContainText("pool.json has changed");
  await choose("Open a folder…");
  await untilTick(page, 1);
});

test("a run that is still going as the address changes leaves no mark on the next one", async ({ page }) => {
  await page.addInitScript(() => addEventListener("hashchange", (event) => event.stopImmediatePropagation()));
  await openWith(page, "#/play/twilight");
  await untilSaved(page, 1);
  await page.evaluate(() => location.assign("#/defence/loop"));
  await untilSaved(page, (await stats(page)).tick + 1);
  expect(await page.evaluate(() => history.state)).toBeNull();
});
