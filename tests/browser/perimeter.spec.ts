import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { runCli, startHailstorm } from "../support/cli.ts";
import { records } from "./support/app.ts";
import { expectFits, fingers, PHONES } from "./support/phone.ts";
import { expectStat } from "./support/stats.ts";

const FIELD = { width: 980, height: 720 };
/** Between the first two straights of Switchback. */
const SITE = [300, 165];
const ROAD = [500, 100];

/** Worked out from the canvas alone, so that a wrong camera cannot agree with itself. */
async function pointOf(page, [x, y]) {
  const box = await page.locator(".playfield canvas").boundingBox();
  const scale = Math.min(box.width / FIELD.width, box.height / FIELD.height);
  return [
    box.x + box.width / 2 + (x - FIELD.width / 2) * scale,
    box.y + box.height / 2 + (y - FIELD.height / 2) * scale,
  ];
}

const click = async (page, at) => page.mouse.click(...(await pointOf(page, at)));
const tap = async (page, at) => page.touchscreen.tap(...(await pointOf(page, at)));
const button = (page, name) => page.getByRole("button", { name });
const readout = (page, name) => page.getByRole("status", { name, exact: true });
const selected = (page) => page.getByRole("region", { name: "Selected tower" });

async function pause(page) {
  await button(page, "Pause").click();
  await expect(button(page, "Pause")).toHaveAttribute("aria-pressed", "true");
}

test("a game of Perimeter, by mouse and keys", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 560 });
  await page.goto("/#/defence");
  await expect(page.getByRole("radio", { name: /^Loop/ })).toBeDisabled();
  await expect(page.getByRole("radio", { name: /^Beast/ })).toBeDisabled();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await pause(page);

  await test.step("a tip, a hint, and a refusal on the path", async () => {
    await expect(page.getByText("Pick a tower")).toBeVisible();
    await button(page, /^Bullet/).hover();
    await expect(page.getByRole("tooltip")).toContainText(/Range\s*75\s*Reload\s*1 s/);
    await button(page, /^Bullet/).click();
    await click(page, ROAD);
    await expect(page.getByText("Too near the road")).toBeAttached();
    await expect(readout(page, "points")).toHaveText("150");
  });

  await test.step("build, upgrade and retarget while paused", async () => {
    await click(page, SITE);
    await expect(readout(page, "points")).toHaveText("60");
    await click(page, SITE);
    await button(page, "first").click();
    await page.keyboard.press("f");
    await expect(selected(page).getByRole("heading")).toHaveText("X2000");
    await expect(readout(page, "points")).toHaveText("0");
    await page.keyboard.press("Escape");
    await expect(selected(page)).toBeHidden();
  });

  await test.step("clicks are right to a few pixels, at two sizes", async () => {
    await page.keyboard.press("2");
    await click(page, [SITE[0] + 36, SITE[1]]);
    await expect(page.getByText("Another tower is in the way")).toBeAttached();
    await page.setViewportSize({ width: 560, height: 820 });
    await click(page, [600, 138]);
    await expect(page.getByText("Too near the road")).toBeAttached();
    await click(page, [600, 146]);
    await expect(readout(page, "lines")).toHaveText("50");
  });

  await test.step("cast a spell", async () => {
    await page.keyboard.press("q");
    await click(page, ROAD);
    await expect(button(page, /^Frost Field/)).toContainText("15");
  });

  await test.step("change speed", async () => {
    await button(page, "4×").click();
    await expect(button(page, "4×")).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("reload and continue", async () => {
    await expect(readout(page, "Wave")).toHaveText("0");
    await button(page, "Start wave 1").click();
    await expect(page.locator(".level small")).toHaveText(/^[1-9]\d* \/ \d+ XP$/);
    await pause(page);
    await page.reload();
    await button(page, "Resume").waitFor();
    await expectStat(page, ({ tick }) => tick).toBeGreaterThan(0);
    await button(page, "Resume").click();
    await pause(page);
    await click(page, SITE);
    await expect(selected(page).getByRole("heading")).toHaveText("X2000");
    await expect(button(page, "first")).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("sell", async () => {
    const points = Number(await readout(page, "points").textContent());
    await button(page, /^Sell/).click();
    await expect(readout(page, "points")).toHaveText(String(points + 105));
    await button(page, "Undo").click();
    await expect(readout(page, "points")).toHaveText(String(points));
  });

  await test.step("the menu has the record, and the run to continue", async () => {
    await page.evaluate(() => location.assign("#/defence"));
    await expect(page.getByRole("radio", { name: /^Switchback Best wave \d/ })).toBeChecked();
    await expect(page.getByRole("link", { name: /^Continue Switchback/ })).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("touch builds and casts; a lost game can be retried, and watched from History", async ({ page }) => {
    await page.goto("/#/defence/switchback?faction=beast");
    await pause(page);
    await button(page, /^Missile/).tap();
    await tap(page, SITE);
    await expect(readout(page, "lines")).toHaveText("50");
    await button(page, "Pause").tap();
    // Blood Carnage costs 35 health, which is the quickest way to lose.
    for (const health of ["65", "30", "0"]) {
      await expect(button(page, /^Blood Carnage/)).not.toHaveClass(/waiting/);
      await button(page, /^Blood Carnage/).tap();
      await tap(page, [500, 560]);
      await expect(readout(page, "Health")).toHaveText(health);
    }
    await expect(page.getByRole("dialog", { name: "Game over" })).toContainText("Perimeter: Switchback");
    await button(page, "Retry").tap();
    await expect(readout(page, "Health")).toHaveText("100");
    await expect(readout(page, "lines")).toHaveText("150");

    await page.evaluate(() => location.assign("#/history"));
    await page.getByRole("link", { name: /^Watch/ }).tap();
    await page.getByRole("slider", { name: "Position" }).press("End");
    await expect(readout(page, "Health")).toHaveText("0");
    await expect(readout(page, "lines")).not.toHaveText("150");
  });

  test("the menu opens at its top, all that a tower or a spell does can be read, and a gamble waits to be cast", async ({
    page,
  }) => {
    async function fitsEveryPhone(...inView) {
      for (const size of PHONES) {
        await page.setViewportSize(size);
        await expectFits(page);
        for (const locator of inView) await expect(locator).toBeInViewport({ ratio: 0.95 });
        const cutOff = await page
          .locator(".selected, .in-hand")
          .evaluateAll((all) => all.filter((panel) => panel.scrollHeight > panel.clientHeight + 1).length);
        expect(cutOff, JSON.stringify(size)).toBe(0);
      }
    }
    await page.setViewportSize(PHONES[3]);
    await page.goto("/#/defence");
    await fitsEveryPhone(
      page.getByRole("heading", { name: "Perimeter" }),
      page.getByRole("radio", { name: /^Switchback/ }),
    );

    await page.goto("/#/defence/switchback?faction=lady-luck&sandbox");
    await pause(page);
    await fitsEveryPhone(page.getByText("Pick a Card"), button(page, /^Flame Spire/), button(page, "Start wave 1"));
    for (const name of [/^Flame Spire/, /^Speed Gamble/, /^Pick a Card/]) {
      await button(page, name).tap();
      await fitsEveryPhone();
      await button(page, "Put it back").tap();
    }
    await button(page, /^Life Gamble/).tap();
    await fitsEveryPhone(page.getByText("−20 health"), button(page, "Cast it"));
    await expect(page.locator(".cooldown")).toHaveCount(0);
    await button(page, "Cast it").tap();
    await expect(button(page, /^Life Gamble, ready in/)).toBeVisible();

    await button(page, /^Tank/).tap();
    await tap(page, SITE);
    await expect(async () => {
      await tap(page, SITE);
      await expect(selected(page)).toBeVisible({ timeout: 1000 });
    }).toPass();
    await fitsEveryPhone(button(page, /^Sell/), page.getByText("rams and fires"));
  });

  test("Swarm zooms by wheel and by pinch, pans by a drag, and a tower is found where it is seen", async ({ page }) => {
    const volley = { x: 1911 / 3920, y: 2784 / 2880 };
    await page.goto("/#/defence/swarm?sandbox");
    await pause(page);
    const box = await page.locator(".playfield").boundingBox();
    const at = (x, y) => ({ x: box.x + x * box.width, y: box.y + y * box.height });
    const selectAt = (x, y) =>
      expect(async () => {
        await page.mouse.click(...Object.values(at(x, y)));
        await expect(selected(page).getByRole("heading")).toHaveText("Volley", { timeout: 1000 });
      }).toPass();

    // Fingers that part to four times their distance, about the middle of the bottom edge.
    const hand = await fingers(page);
    await hand.down(1, at(0.45, 0.99));
    await hand.down(2, at(0.55, 0.99));
    await hand.move(1, at(0.3, 0.99));
    await hand.move(2, at(0.7, 0.99));
    for (const finger of [1, 2]) await hand.up(finger);
    await page.mouse.move(...Object.values(at(0.5, 0.5)));
    await page.mouse.down();
    await page.mouse.move(...Object.values(at(0.8, 0.5)), { steps: 3 });
    await page.mouse.up();
    await expect(selected(page)).toBeHidden();
    const [x, y] = [0.8 + 4 * (volley.x - 0.5), 0.99 + 4 * (volley.y - 0.99)];
    await selectAt(x, y);

    await page.keyboard.press("Escape");
    await page.mouse.wheel(0, 5000);
    await selectAt(volley.x, volley.y);
  });
});

test("an author's own map is checked and played, and read again on a reload", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("mine.json");
  writeFileSync(file, '{ "name": "<b>Mine</b>",\n  "path": [[0, 100], [5000, 100]] }');
  const checked = runCli("check", file);
  expect([checked.status, checked.stderr]).toEqual([1, expect.stringContaining("mine.json:2:22: ")]);
  const { url, stop } = await startHailstorm("play", file);
  try {
    await page.setViewportSize({ width: 640, height: 700 });
    await page.goto(url);
    await expect(page.getByRole("alertdialog")).toContainText("mine.json:2:22: ");
    writeFileSync(file, '{ "name": "<b>Mine</b>", "path": [[0, 100], [500, 100]] }');
    await page.reload();
    await expect(page.getByRole("heading", { name: "<b>Mine</b>" })).toBeVisible();
    await button(page, "Start wave 1").click();
    await expectStat(page, ({ tick }) => tick).toBeGreaterThan(60);
    await page.reload();
    await expect(button(page, "Start wave 1")).toBeVisible();
    expect(Object.keys(await records(page)).filter((key) => /^(saves|history) /.test(key))).toEqual([]);
  } finally {
    await stop();
  }
});

test("Sell keeps its place when a tower is fully upgraded, and a cleared wave 40 is rated and leads on", async ({
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 560 });
  await page.goto("/#/defence/switchback?sandbox");
  await pause(page);
  await page.keyboard.press("3");
  await click(page, SITE);
  await expect(async () => {
    await click(page, SITE);
    await expect(selected(page)).toContainText("Slow50% for 1.67 s → 70% for 2 s", { timeout: 1000 });
  }).toPass();
  const sell = await button(page, /^Sell/).boundingBox();
  await button(page, /^Upgrade/).dblclick({ delay: 120 });
  await expect(selected(page).getByRole("heading")).toHaveText("Permafrost");
  expect(await button(page, /^Sell/).boundingBox()).toEqual(sell);

  await page.evaluate(() => location.assign("#/history"));
  await page.locator("input[type=file]").setInputFiles("assets/replays/defence.replay");
  await page.getByRole("link", { name: /^Watch/ }).click();
  const position = page.getByRole("slider", { name: "Position" });
  await expect(position).toHaveAttribute("max", /\d{5}/);
  await page.getByRole("region", { name: "Replay controls" }).getByRole("button", { name: "Pause" }).click();
  await position.fill(String(Number(await position.getAttribute("max")) - 40));
  await button(page, "Take over").click();
  await button(page, "Resume").click();
  await expect(page.getByRole("dialog", { name: "Switchback is won" }).getByRole("img")).toHaveAccessibleName(
    /of 3 stars/,
  );
  await expect(async () => {
    await button(page, "Next map").click({ timeout: 1000 });
    await expect(page.getByRole("dialog", { name: "Switchback is won" })).toBeHidden({ timeout: 1000 });
  }).toPass();
  await expect(page).toHaveURL(/#\/defence\/loop$/);
  // The win was another player's, up to its last second.
  expect(Object.keys(await records(page)).filter((key) => key.endsWith("/switchback"))).toEqual([]);
});
