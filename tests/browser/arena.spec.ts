import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { startHailstorm } from "../support/cli.ts";
import { expectStat, waitTicks } from "./support/stats.ts";

test.use({ viewport: { width: 720, height: 400 } });

const aimed = (element) => `<bulletml>
  <action label="top">
    <fire><speed>30</speed><bullet/></fire>
    <${element}>2</${element}>
  </action>
</bulletml>`;

test("`play FILE` shows an error with its line, reads the file again, and repeats a finished pattern", async ({
  page,
}, info) => {
  const file = info.outputPath("<b>shot #1.xml");
  writeFileSync(file, aimed("wiat"));
  const { url, stop } = await startHailstorm("play", file);
  try {
    await page.goto(url);
    await expect(page.getByRole("alert")).toContainText(/<b>shot #1\.xml:4:\d+: .*4 \| +<wiat>2<\/wiat>/s);
    writeFileSync(file, aimed("wait"));
    await page.reload();
    // It fires one bullet, so a second hit means that it started again.
    await expectStat(page, ({ hits }) => hits).toBeGreaterThan(1);
    await expect(page.locator("[data-count=hits] dd")).not.toHaveText("0");
    await expectStat(page, ({ transport }) => transport).toBe("shared");
  } finally {
    stop();
  }
});

test("the arena plays a shipped pattern, pauses, and plays dropped files that import each other", async ({ page }) => {
  await page.goto("/#/arena");
  await page.getByRole("button", { name: "Star outlines" }).click();
  await expect(page).toHaveURL(/#\/arena\/star-outlines$/);
  await expectStat(page, ({ bullets }) => bullets).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await page.keyboard.press("Escape");
  await waitTicks(page, 3);

  const files = {
    "count.js": "export const COUNT = 37;",
    "mine.js": `import { ring } from "hailstorm/pattern";
      import { COUNT } from "./count.js";
      export default function* () { ring(COUNT, { speed: 0 }); yield 99999; }`,
  };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("heading", { name: "mine.js" })).toBeVisible();
  await expectStat(page, ({ bullets }) => bullets).toBe(37);
  await page.getByRole("radio", { name: ".75" }).check();
  await page.reload();
  await expectStat(page, ({ bullets }) => bullets).toBe(37);
  await expect(page.getByRole("radio", { name: ".75" })).toBeChecked();
});
