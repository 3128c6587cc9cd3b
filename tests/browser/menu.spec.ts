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
  for (const interruption of ["suspend", "close", "interrupt"]) {
    await page.evaluate((how) => {
      const context = window.contexts.at(-1);
      // As on iOS after a call: no resume brings it back.
      return how === "interrupt"
        ? void Object.defineProperty(context, "state", { value: "interrupted" })
        : context[how]();
    }, interruption);
    await page.keyboard.press("KeyM");
    await untilHeard();
  }
});

test("Delete keeps an action's only key, a reset asks first, and fire and Enter work the menus", async ({ page }) => {
  await openWith(page, "#/settings", { settings: { bindings: { bomb: ["KeyB"] } } });
  // A scripted click, like any in Safari, does not focus the button.
  await button(page, "Bomb, key: B").dispatchEvent("click");
  await expect(button(page, "Bomb, key: press one now")).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(page.getByText("Bomb needs a key")).toBeVisible();
  await test.step("the second half of a double click does not land on what slid under it", async () => {
    await button(page, "Rewind, key: R").press("Enter");
    await expect(button(page, "Rewind, key: press one now")).toBeVisible();
    await page.keyboard.press("Delete");
    await expect(page.getByText("Rewind needs a key")).toBeVisible();
    await button(page, "Dismiss").first().dblclick();
    await expect(page.locator(".notice")).toHaveText([/^Rewind needs a key/]);
  });
  await button(page, "Reset keys").click();
  await expect(button(page, "Keep mine")).toBeFocused();
  await page.keyboard.press("KeyZ");
  await expect(button(page, "Bomb, key: B")).toBeVisible();

  await link(page, "Main menu").click();
  await expect(button(page, "New game")).toBeFocused();
  expect(await page.evaluate(async () => (await document.fonts.load("1rem Jost")).length)).toBe(1);
  await page.keyboard.press("KeyZ");
  await page.getByRole("radio", { name: "Hard" }).click();
  await page.keyboard.press("Enter");
  await untilTick(page, 1);

  await test.step("on Windows, only the last of two Shifts to go up says so", async () => {
    const speedAfter = async (events) => {
      await page.evaluate((all) => {
        for (const [type, code, shiftKey] of all)
          dispatchEvent(new KeyboardEvent(type, { key: "Shift", code, shiftKey }));
      }, events);
      await page.keyboard.down("ArrowUp");
      const { y } = (await stats(page)).player;
      const from = await (
        await page.waitForFunction((at) => hailstorm.stats().player.y < at && hailstorm.stats(), y)
      ).jsonValue();
      const to = await (
        await page.waitForFunction((at) => hailstorm.stats().tick > at && hailstorm.stats(), from.tick)
      ).jsonValue();
      return (from.player.y - to.player.y) / (to.tick - from.tick);
    };
    const shifts = [
      ["keydown", "ShiftLeft", true],
      ["keydown", "ShiftRight", true],
      ["keyup", "ShiftRight", false],
    ];
    expect(await speedAfter(shifts)).toBeCloseTo(5);
  });
});
