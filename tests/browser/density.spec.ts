import { expect } from "@playwright/test";
import { button, link, openWith, pause, steer, test, untilSaved, untilTick } from "./support/app.ts";

test("a density is suggested, and the one chosen is played, remembered and shown in History", async ({ page }) => {
  await openWith(page, "#/");
  await button(page, "Whiteout").click();
  const dialog = page.getByRole("dialog", { name: "Whiteout" });
  await expect(dialog.getByRole("status")).toContainText(/(Full|1\/\d+) suits this machine/, { timeout: 60_000 });
  const bullets = dialog.getByRole("radiogroup", { name: "Bullets" });
  await expect(bullets.getByRole("radio", { checked: true })).toHaveCount(1);
  await bullets.getByRole("radio", { name: /^1\/2/ }).click();
  await bullets.getByRole("radio", { name: /^1\/8/ }).click();
  await button(page, "Start").click();
  await untilTick(page, 5);
  await steer(page);
  await untilSaved(page, await pause(page));
  await page.goto("#/");
  await page.reload();
  await button(page, "Whiteout").click();
  await expect(bullets.getByRole("radio", { name: /^1\/8/ })).toBeChecked();
  await button(page, "Back").click();
  await link(page, "History").click();
  await button(page, "End run").click();
  await page.getByRole("dialog").getByRole("button", { name: "End run" }).click();
  await expect(page.locator("tbody tr")).toHaveText([/Whiteout.*1\/8 density/]);
});
