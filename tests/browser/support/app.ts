/** Drives the app as a player does, and looks into its storage. */
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "./serve.ts";
import { stats } from "./stats.ts";

export const POOL_FOLDER = join(ROOT, "tests/fixtures/pool");

/** A small, still page, because software rendering costs by the pixel. Any uncaught error fails the test. */
export const test = base.extend({
  viewport: { width: 480, height: 360 },
  reducedMotion: "reduce",
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (thrown) => errors.push(thrown.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

export async function untilTick(page, tick) {
  await page.waitForFunction((least) => window.hailstorm?.stats().tick >= least, tick);
}

/** Moves the ship a little, since a run in which nothing was done is not kept. */
export async function steer(page, key = "ArrowLeft") {
  await untilTick(page, 1);
  const { player } = await stats(page);
  await page.keyboard.down(key);
  await page.waitForFunction((x) => window.hailstorm.stats().player.x !== x, player.x);
  await page.keyboard.up(key);
}

/** Returns the tick that the game stopped at. */
export async function pause(page) {
  await page.keyboard.press("Escape");
  await expect(button(page, "Resume")).toBeFocused();
  return (await stats(page)).tick;
}

/** Waits for a saved run to be found again, and returns its tick. */
export async function resumedTick(page) {
  await expect(button(page, "Resume")).toBeVisible();
  return (await stats(page)).tick;
}

/** From the menu, opens a level whose one enemy sends a deadly stream across the field, just above the player. */
export async function openPool(page) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "folder").click();
  await (await chooser).setFiles(POOL_FOLDER);
}

/** Writes raw records, given as `{ "store key": record }`, and returns all that the database then holds. */
export function records(page, toWrite = {}) {
  return page.evaluate(async (given) => {
    const result = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const opening = indexedDB.open("hailstorm", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    const database = await result(opening);
    const table = database.transaction("records", "readwrite").objectStore("records");
    for (const [key, record] of Object.entries(given)) table.put(record, key.split(" "));
    const [keys, values] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    await new Promise((resolve) => table.transaction.addEventListener("complete", resolve));
    database.close();
    return Object.fromEntries(keys.map((key, i) => [key.join(" "), values[i]]));
  }, toWrite);
}

export async function savedRuns(page) {
  return Object.entries(await records(page)).flatMap(([key, { data }]) => (key.startsWith("saves ") ? [data] : []));
}

export async function untilSaved(page, tick) {
  const latest = async () => Math.max(0, ...(await savedRuns(page)).map(({ ticks }) => ticks));
  await expect.poll(latest, { intervals: [100] }).toBeGreaterThanOrEqual(tick);
}

/** Opens the app at `route` with these records, and these settings, already stored. */
export async function openWith(page, route, { settings = {}, ...stored } = {}) {
  await page.route("/blank", (request) => request.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("/blank");
  await records(page, { "settings all": { version: 1, data: { musicVolume: 0, ...settings } }, ...stored });
  await page.goto(`/${route}`);
}
