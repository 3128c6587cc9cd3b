import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { runCli } from "../support/cli.ts";

const NAME = `<img src=x onerror="document.title='run'">.xml`;
const LABEL = "<script>document.title='run'</script>";
const ring = (count, comment) => `<bulletml><action label="top"><repeat><times>${count}</times><action>
  <fire><direction type="sequence">37</direction><speed>4</speed><bullet/></fire><!-- ${comment} -->
</action></repeat></action></bulletml>`;

test("the stress report stands alone, sorts and filters, and shows users' text as text", async ({ page }, info) => {
  const path = (name) => info.outputPath("patterns", name);
  mkdirSync(path(""), { recursive: true });
  writeFileSync(path(NAME), ring(9, "</code><h1>loud</h1>"));
  writeFileSync(path("large.xml"), ring(1200, ""));
  const reference = `<actionRef label="${LABEL.replaceAll("<", "&lt;")}"/>`;
  writeFileSync(path("label.xml"), `<bulletml><action label="top">${reference}</action></bulletml>`);
  const report = info.outputPath("report.html");
  expect(runCli("stress", path(""), "--ticks", "60", "--report", report).status).toBe(1);

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(report).href);
  await expect(page).toHaveTitle("Hailstorm stress report");
  await expect(page.locator("h1")).toHaveText(["Stress report"]);
  await expect(page.locator("article", { hasText: "label.xml" })).toContainText(LABEL);
  const card = page.locator("article", { hasText: NAME });
  await expect(card.locator("code", { hasText: "</code><h1>loud</h1>" })).toHaveCount(1);
  await expect(card.locator("svg")).toHaveCount(2);
  expect(await card.locator("img").evaluateAll((images) => images.map((image) => image.naturalWidth))).toEqual([
    360, 120,
  ]);
  expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([pathToFileURL(report).href]);

  const peaks = page.locator("#runs tbody tr:visible td:nth-child(4)");
  await page.getByRole("button", { name: "Peak bullets" }).click();
  await expect(peaks).toHaveText(["1,200", "9", "0"]);
  await expect(page.locator("h3").first()).toContainText("large.xml");
  await page.getByRole("button", { name: "Peak bullets" }).click();
  await expect(peaks).toHaveText(["0", "9", "1,200"]);
  await page.getByRole("searchbox").fill("large.xml");
  await expect(peaks).toHaveText(["1,200"]);
  await expect(page.locator("article:visible")).toHaveCount(1);
});
