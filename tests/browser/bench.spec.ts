import { expect, test } from "@playwright/test";
import { expectStat } from "./support/stats.ts";

test.use({ viewport: { width: 420, height: 600 }, permissions: ["clipboard-read", "clipboard-write"] });

test("the benchmark can be stopped, measures each back end, and gives JSON to copy", async ({ page }) => {
  await page.goto("/#/bench?most=250");
  await page.getByRole("button", { name: "Run the benchmark" }).dblclick();
  await expectStat(page, (stats) => stats.bullets).toBe(250);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("alert")).toHaveText("Stopped.");
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByRole("button", { name: "Run again" }).click();
  await page.getByRole("button", { name: "Copy JSON" }).click({ timeout: 100_000 });
  await expect(page.getByText("Copied the results.")).toBeVisible();
  const report = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));

  expect(report.softwareRendered).toBe(true);
  expect(report.backEnds.map(({ renderer }) => renderer)).toEqual(["regl", "webgpu"]);
  // Whether the count holds depends on the machine, but the verdict must follow from the trial.
  for (const { trials, bullets, limitedBy, costs, keyToFrameMs } of report.backEnds) {
    expect(trials).toMatchObject([{ bullets: 250, held: bullets === 250 }]);
    expect(trials[0].held ? ["capacity"] : ["simulation", "upload", "drawing"]).toContain(limitedBy);
    expect(Math.min(trials[0].ticksPerSecond, costs.ms.drawing, keyToFrameMs)).toBeGreaterThan(0);
  }
  for (const name of ["WebGL", "WebGPU"]) {
    await expect(page.getByRole("region", { name })).toContainText("Software-rendered");
  }
});
