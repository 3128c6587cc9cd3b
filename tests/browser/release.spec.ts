/** What people stored with the release opens whole, and its addresses lead where they did. */
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, test, untilTick } from "./support/app.ts";
import { labOn } from "./support/lab.ts";
import { expectStat, stats } from "./support/stats.ts";

const pinned = (path) => JSON.parse(readFileSync(new URL(`../release/${path}`, import.meta.url), "utf8"));
const RECORDS = pinned("storage/indexeddb.json");
const SEEN = pinned("storage/seen.json");
const stored = (store) => RECORDS.flatMap(([[name, id], { data }]) => (name === store ? [{ id, data }] : []));

/** Fills the database as the release left it, before any of today's code runs. */
async function restoreProfile(page) {
  await page.route("/blank", (request) => request.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("/blank");
  await page.evaluate(async (records) => {
    const opening = indexedDB.open("hailstorm", 1);
    opening.onupgradeneeded = () => {
      const table = opening.result.createObjectStore("records");
      for (const [key, { version, data }] of records) {
        const bytes = data.base64Bytes && Uint8Array.from(atob(data.base64Bytes), (byte) => byte.charCodeAt(0));
        table.put({ version, data: bytes ?? data }, key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }, RECORDS);
}

const expectNoAlarm = (page) =>
  expect(
    page
      .getByText(/damaged|out of sync|unverified|\brestarts\b|(another|older|newer) version/i)
      .filter({ visible: true }),
  ).toHaveCount(0);

test("the release's settings, history, progress, drafts and links open whole", async ({ page }) => {
  await restoreProfile(page);
  await page.goto("/#/settings");
  await expect(page.getByLabel("Colour-blind palette")).toBeChecked();
  await expect(page.getByLabel("Reduced shake")).not.toBeChecked();
  await expect(page.getByRole("radiogroup", { name: "Lives" }).getByRole("radio", { name: "5" })).toBeChecked();
  await expect(button(page, "Bomb, key: B")).toBeVisible();

  await page.goto("/#/defence");
  await expect(page.getByRole("radio", { name: /^Switchback Best wave 4/ })).toBeVisible();

  await page.goto("/#/history");
  await expect(page.locator("tbody tr")).toHaveCount(4);
  for (const { data } of stored("history")) {
    const row = page.locator("tbody tr").filter({ hasText: data.title });
    await expect(row).toContainText(data.score.toLocaleString("en"));
  }
  await expectNoAlarm(page);

  const pool = stored("history").find(({ data }) => data.origin === "played");
  await page.goto(`/#/replay/${pool.id}`);
  await untilTick(page, pool.data.ticks);
  await expectStat(page, ({ hits }) => hits).toBeGreaterThan(0);
  await expectNoAlarm(page);

  await page.setViewportSize({ width: 900, height: 420 });
  const { address, ...atLink } = SEEN.labLink;
  await page.goto(`/${address}`);
  await labOn(page).goTo(atLink.tick);
  await expect.poll(() => stats(page)).toMatchObject(atLink);
  await expect(page.getByRole("spinbutton", { name: "Seed" })).toHaveValue("42");
  await expect(page.getByRole("textbox", { name: "Pattern source" })).toContainText("弾幕, saved in the release");
  await button(page, "Gallery").click();
  const drafts = page.getByRole("region", { name: "Your drafts" });
  await expect(drafts).toContainText("veil.js");
  await drafts.getByText("rain.xml").click();
  await expect(page.getByRole("textbox", { name: "Pattern source" })).toContainText("typed as the tab closed");
});

for (const { id, data } of stored("saves")) {
  test(`the release's saved run of ${data.title} goes on at its very tick`, async ({ page }) => {
    await restoreProfile(page);
    await page.goto(`/#/continue/${id}`);
    await expect(button(page, "Resume")).toBeVisible();
    await expect.poll(() => stats(page)).toMatchObject(SEEN.savedRuns[data.game]);
    await expect(page.getByRole("dialog")).toContainText(data.stage);
    await expectNoAlarm(page);
    await button(page, "Resume").click();
    await untilTick(page, data.ticks + 40);

    await test.step("and again after a reload, now that both versions have written to it", async () => {
      await page.reload();
      await expect(button(page, "Resume")).toBeVisible();
      await expectStat(page, ({ tick }) => tick).toBeGreaterThanOrEqual(data.ticks);
      await expectNoAlarm(page);
    });
  });
}

test("each of the release's addresses starts its game or shows its screen", async ({ page }) => {
  for (const [address, shown] of Object.entries(pinned("surface/routes.json"))) {
    await test.step(address, async () => {
      await page.goto("about:blank");
      await page.goto(`/${address}`);
      if (shown === true) await untilTick(page, 1);
      else await expect(page.getByText(shown).first()).toBeVisible();
    });
  }
});
