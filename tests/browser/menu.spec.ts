import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { button, link, openWith, records, test, untilTick } from "./support/app.ts";
import { stats } from "./support/stats.ts";

test("the menu is under 250 KB gzipped, and each entry leads somewhere and back", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto("/");
  await expect(button(page, "New game")).toBeFocused();
  await expect(button(page, "Continue")).toBeDisabled();
  await page.waitForLoadState("networkidle");
  page.removeAllListeners("response");
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(250_000);

  for (const name of ["Practice", "Tower defence", "Arena", "Lab", "Benchmark", "History", "Settings"]) {
    await button(page, name).or(link(page, name)).click();
    await expect(button(page, "New game")).toBeHidden();
    await page.locator('a[href="#/"]').first().click();
  }
  await expect(button(page, "New game")).toBeFocused();
});

test("a wrong address gets a message and a way on", async ({ page }) => {
  await page.goto("/#/%3Cb%3Econstructor");
  await expect(page.getByRole("alertdialog")).toContainText("no page called “<b>constructor”");
  await page.goto("/#/play/delgue");
  await expect(page.getByRole("alertdialog")).toContainText('Did you mean "deluge"?');
  await page.keyboard.press("Escape");
  await expect(button(page, "New game")).toBeFocused();
});

test("a setting and a binding, changed by keyboard, survive a reload and reach the game", async ({ page }) => {
  await openWith(page, "#/settings");
  await expect(link(page, "Main menu")).toBeFocused();
  for (const key of ["Down", "Down", "Left", "Down", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await button(page, "Left, key: ←").press("Enter");
  await expect(button(page, "Left, key: press one now")).toBeVisible();
  await page.keyboard.press("KeyJ");
  await expect.poll(async () => (await records(page))["settings all"].data.bindings?.left).toEqual(["KeyJ", "KeyA"]);

  await page.reload();
  await expect(page.getByRole("slider", { name: "Effects volume" })).toHaveValue("65");
  await expect(button(page, "Left, key: J")).toBeVisible();
  await page.goto("/#/play/twilight");
  await untilTick(page, 1);
  await expect(page.locator(".stat-lives").getByRole("img")).toHaveAccessibleName("5");
  const { player, tick } = await stats(page);
  await page.keyboard.down("ArrowLeft");
  await untilTick(page, tick + 20);
  expect((await stats(page)).player).toEqual(player);
  await page.keyboard.down("KeyJ");
  await page.waitForFunction((x) => window.hailstorm.stats().player.x < x - 20, player.x);
});

test("music starts on the first gesture, and comes back after an interruption", async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        window.contexts.push(this.context);
        window.analyser = connect.call(this, new AnalyserNode(this.context));
      }
      return connect.call(this, target);
    };
  });
  const untilHeard = () =>
    page.waitForFunction(() => {
      const samples = new Float32Array(1024);
      window.analyser?.getFloatTimeDomainData(samples);
      return window.analyser?.context.state === "running" && Math.max(...samples) > 0.01;
    });
  await page.goto("/");
  await expect(button(page, "New game")).toBeFocused();
  expect(await page.evaluate(() => window.contexts.length)).toBe(0);
  await page.keyboard.press("KeyM");
  await untilHeard();
  for (const interruption of ["suspend", "close"]) {
    await page.evaluate((how) => window.contexts[0][how](), interruption);
    await page.keyboard.press("KeyM");
    await untilHeard();
  }
});
