import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  button,
  link,
  openPool,
  openWith,
  POOL_FOLDER,
  pause,
  resumedTick,
  savedRuns,
  steer,
  test,
  untilSaved,
  untilTick,
} from "./support/app.ts";
import { stats } from "./support/stats.ts";

const bombs = (page) => page.locator(".stat-bombs").getByRole("img");

test("menu, play, pause, loss, History, and the replay: watched, sought, taken over, exported, imported", async ({
  page,
}) => {
  await openWith(page, "#/", { settings: { lives: 1, gameSpeed: 1.5 } });
  await openPool(page);
  await untilTick(page, 30);
  const pausedAt = await pause(page);
  await expect(page.getByRole("dialog")).toContainText("Rock <b>Pool</b>");
  await button(page, "Settings").click();
  await page.keyboard.press("Escape");
  expect(await stats(page)).toMatchObject({ paused: true, tick: pausedAt });
  await page.keyboard.press("Escape");

  await page.keyboard.down("ArrowUp");
  await expect(page.getByRole("dialog", { name: "Game over" })).toContainText("New best score");
  await page.keyboard.up("ArrowUp");
  const { tick: lastTick } = await stats(page);
  await button(page, "Back to menu").click();
  await expect(button(page, "Continue")).toBeDisabled();
  await link(page, "History").click();
  const rows = page.locator("tbody tr");
  await expect(rows).toHaveText([/Rock <b>Pool<\/b> 150% speed 1 life your file\s*Wave 1\s*Normal\s*Lost/]);

  const downloading = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = readFileSync(await (await downloading).path());
  const score = await rows.locator("td").nth(5).innerText();
  const importFiles = (...files) => page.locator("input[type=file]").setInputFiles(files);
  const whole = { name: "whole.replay", mimeType: "", buffer: file };
  await importFiles({ name: "cut.replay", mimeType: "", buffer: file.subarray(0, 100) }, whole);
  await expect(page.getByText("cut.replay: this replay is damaged")).toBeVisible();
  await expect(page.getByText("whole.replay is already in History.")).toBeVisible();
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(rows).toHaveCount(0);
  await importFiles(whole, { ...whole, name: "copy.replay" });
  await expect(page.getByText("copy.replay is already in History.")).toBeVisible();
  await expect(rows).toHaveText([/imported.*Lost/]);
  await expect(rows.locator("td").nth(5)).toHaveText(score);

  await link(page, "Watch").first().click();
  await untilTick(page, 5);
  const position = page.getByRole("slider", { name: "Position" });
  await position.fill(String(lastTick - 10));
  await untilTick(page, lastTick);
  await expect(page.getByText("Unverified")).toBeHidden();
  await button(page, "One tick back").click();
  await position.fill("20");
  await button(page, "One tick forward").click();
  await expect.poll(() => stats(page)).toMatchObject({ tick: 21, paused: true });
  const { player } = await stats(page);
  await button(page, "Take over").click();
  await button(page, "Resume").click();
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction((x) => window.hailstorm.stats().player.x > x + 20, player.x);
  await expect.poll(() => savedRuns(page)).toMatchObject([{ origin: "taken over" }]);
  await pause(page);
  await button(page, "Save and quit to menu").click();
  await expect(button(page, "New game")).toBeVisible();
});

test("Continue resumes within a second after a reload or a closed tab, and exactly after quitting", async ({
  page,
  context,
}) => {
  await openWith(page, "#/");
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Easy" }).check();
  await button(page, "Start").click();
  await steer(page);
  await untilTick(page, 100);
  const beforeReload = (await stats(page)).tick;
  await page.reload();
  expect(await resumedTick(page)).toBeGreaterThanOrEqual(beforeReload - 60);

  await button(page, "Resume").click();
  await untilTick(page, beforeReload + 70);
  const beforeClosing = (await stats(page)).tick;
  await page.close();
  const next = await context.newPage();
  await next.goto("/");
  await button(next, "Continue").click();
  const tick = await resumedTick(next);
  expect(tick).toBeGreaterThanOrEqual(beforeClosing - 60);

  await button(next, "Resume").click();
  await next.keyboard.down("ArrowLeft");
  await untilTick(next, tick + 10);
  await pause(next);
  const left = await stats(next);
  await button(next, "Save and quit to menu").click();
  await untilSaved(next, left.tick);
  await button(next, "Continue").click();
  await resumedTick(next);
  expect(await stats(next)).toMatchObject({ tick: left.tick, player: left.player, bullets: left.bullets });
  expect(await savedRuns(next)).toMatchObject([{ difficulty: "Easy" }]);
});

test("Practice starts at a phase, rewinds while the key is held, and keeps nothing", async ({ page }) => {
  await openWith(page, "#/practice");
  const phase = page.locator("a.phase").nth(1);
  const title = await phase.innerText();
  await phase.click();
  await expect(page.getByRole("region", { name: "Boss" })).toContainText(title);
  await untilTick(page, 60);
  await page.keyboard.down("KeyR");
  await page.waitForFunction(() => window.hailstorm.stats().tick < 30);
  await page.keyboard.up("KeyR");
  await untilTick(page, 40);
  await pause(page);
  expect(await savedRuns(page)).toEqual([]);
  await button(page, "Quit to menu").click();
  await expect(page.getByRole("heading", { name: "Practice" })).toBeVisible();
});

test("a dropped level's mistake is shown with its line, and the mended level plays", async ({ page }) => {
  const [level, pattern] = ["pool.json", "patterns/stream.xml"].map((path) =>
    readFileSync(join(POOL_FOLDER, path), "utf8"),
  );
  const drop = (files) =>
    page.evaluate((texts) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, files);
  await openWith(page, "#/");
  await expect(button(page, "New game")).toBeFocused();
  await drop({ "pool.json": level.replace('"sprite": "jelly"', '"sprite": "jely"') });
  await expect(page.getByRole("alertdialog")).toContainText(/pool\.json:5:\d+: .*Did you mean "jelly"/);
  // Files that are dropped loose have lost their folders.
  await drop({ "pool.json": level, "stream.xml": pattern });
  await page.waitForFunction(() => window.hailstorm.stats().bullets > 0);
});

test("a gamepad chooses, plays, bombs and pauses", async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { connected: true, mapping: "standard", axes: [0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
  });
  const [A, B, START, UP, RIGHT, DOWN] = [0, 1, 9, 12, 15, 13];
  const press = (...numbers) =>
    page.evaluate(async (all) => {
      for (const number of all) {
        for (const pressed of [true, false]) {
          window.pad.buttons[number].pressed = pressed;
          await new Promise(requestAnimationFrame);
        }
      }
    }, numbers);
  await openWith(page, "#/", { settings: { deadZone: 0.4 } });
  await expect(button(page, "New game")).toBeFocused();
  await press(A);
  await expect(button(page, "Start")).toBeFocused();
  await press(UP, RIGHT, DOWN);
  await expect(page.getByRole("radio", { name: "Marlin" })).toBeChecked();
  await expect(button(page, "Start")).toBeFocused();
  await press(A);
  await untilTick(page, 1);

  const { player, tick } = await stats(page);
  await page.evaluate(() => window.pad.axes.fill(0.25));
  await untilTick(page, tick + 15);
  expect((await stats(page)).player).toEqual(player);
  await page.evaluate(() => window.pad.axes.splice(0, 2, -1, 0));
  await page.waitForFunction((x) => window.hailstorm.stats().player.x < x - 20, player.x);
  await page.evaluate(() => window.pad.axes.fill(0));

  await press(START);
  await expect(button(page, "Resume")).toBeFocused();
  await press(B);
  await untilTick(page, (await stats(page)).tick + 15);
  await expect(bombs(page)).toHaveAccessibleName("3");
  await press(B);
  await expect(bombs(page)).toHaveAccessibleName("2");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("the ship fires by itself, and one finger moves it, from outside the field too, while another bombs", async ({
    page,
    context,
  }) => {
    await openWith(page, "#/");
    await button(page, "New game").tap();
    await button(page, "Start").tap();
    await untilTick(page, 1);
    await page.waitForFunction(() => window.hailstorm.stats().bullets > 0);
    const { player } = await stats(page);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { id: 1, x: 290, y: 620 });
    await touch("touchMove", { id: 1, x: 250, y: 620 });
    // 40 px of a screen 320 wide are 60 of a field 480 wide.
    await expect.poll(async () => (await stats(page)).player.x).toBeCloseTo(player.x - 60, -1);

    const { x, y } = await button(page, "Bomb").boundingBox();
    await touch("touchStart", { id: 1, x: 250, y: 620 }, { id: 2, x: x + 30, y: y + 30 });
    await expect(bombs(page)).toHaveAccessibleName("2");
    await touch("touchEnd");
    await button(page, "Pause").tap();
    await expect(button(page, "Resume")).toBeVisible();
  });
});
