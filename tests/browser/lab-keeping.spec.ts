/** The lab's drafts, links and files. */
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { encodeLink } from "../../src/lab/project/link.ts";
import { newProject } from "../../src/lab/project/project.ts";
import { runCli, startHailstorm } from "../support/cli.ts";
import { circle, labOn } from "./support/lab.ts";
import { Picture } from "./support/pictures.ts";
import { expectStat, stats } from "./support/stats.ts";

const viewport = { width: 900, height: 420 };
test.use({ viewport });

const LINK = readFileSync(new URL("../fixtures/lab-link-v1.txt", import.meta.url), "utf8").trim();

test("a shared link gives the same hash in a fresh profile", async ({ page, browser }) => {
  const lab = labOn(page);
  await page.goto(`/#/lab/link/${LINK}`);
  const asShared = await lab.hashAt(45);
  await lab.expectBullets(2 * 5 * 9);
  await page.getByRole("spinbutton", { name: "Copies" }).fill("3");
  await lab.expectBullets(3 * 5 * 9);
  await page.reload();
  await lab.expectBullets(3 * 5 * 9);
  await page.getByRole("spinbutton", { name: "Copies" }).fill("2");
  await lab.button("lib/count.js").click();
  await lab.write("export const COUNT = 7;");
  await lab.expectBullets(2 * 5 * 10);
  await expect.poll(() => lab.hashAt(45)).not.toBe(asShared);
  const hash = await lab.goTo(90);

  const stranger = await browser.newPage({ viewport });
  await stranger.goto(await lab.share());
  await expect(stranger.getByRole("spinbutton", { name: "Seed" })).toHaveValue("42");
  expect(await labOn(stranger).goTo(90)).toBe(hash);

  await lab.button("Take over").click();
  await page.keyboard.down("ArrowLeft");
  await expectStat(page, ({ player }) => player.x).toBeLessThan(230);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.press("Space");
  await expectStat(page, ({ paused }) => paused).toBe(true);
  const { tick } = await stats(page);
  await stranger.goto(await lab.share({ atTick: true }));
  expect(await labOn(stranger).hashAt(tick)).toBe(await lab.hashAt(tick));
  await stranger.close();
});

test("a link that is paused past an error shows the last good tick", async ({ page }) => {
  const lab = labOn(page);
  const files = { "a.js": circle(12).replace("yield 99999;", "yield 20;\n  ring(0 / 0);") };
  await page.goto(`/#/lab/link/${encodeLink({ project: newProject({ entry: "a.js", files }), tick: 100 })}`);
  await expect(lab.alert).toContainText(/a\.js:5:\d+: At tick 20/);
  await lab.expectTick(20);
  await expect(page.getByText("12 live")).toBeVisible();
});

test("a draft outlives a reload, bad links, an example and a dropped file", async ({ page }) => {
  const lab = labOn(page);
  await page.goto("/#/lab");
  await lab.write(circle(31));
  await page.keyboard.type("// mine");
  await page.reload();
  await expect(lab.editor).toContainText("}// mine");

  const oversized = Buffer.from(LINK.slice(2), "base64url");
  oversized.writeUInt32LE(2 ** 24 + 1);
  for (const [code, message] of [
    [LINK.slice(0, -20), "damaged"],
    [`1.${oversized.toString("base64url")}`, "limit of 16 MiB"],
  ]) {
    await page.goto(`/#/lab/link/${code}`);
    await expect(lab.alert).toContainText(message);
    await expect(lab.editor).toContainText("}// mine");
  }

  const xml = '<bulletml><!-- 弾幕 --><action label="top"><fire><speed>0</speed><bullet/></fire></action></bulletml>';
  await lab.drop({ "<b>old.xml": [...Buffer.from(`\ufeff${xml}`, "utf16le")] });
  await lab.expectBullets(1);
  expect((await lab.download(lab.button("Download"))).bytes.toString()).toBe(xml);

  await lab.button("Gallery").click();
  await expect(page.getByRole("region", { name: "Your drafts" })).toContainText("<b>old.xml");
  const example = page.getByRole("button", { name: /^Accelerating spiral/ });
  await example.scrollIntoViewIfNeeded();
  const png = await example
    .locator("img")
    .evaluate(async ({ src }) => [...new Uint8Array(await (await fetch(src)).arrayBuffer())]);
  const thumbnail = new Picture(Buffer.from(png));
  const lit = Array.from({ length: 360 }, (_, x) => thumbnail.at(x, 90)).filter(([red]) => red > 100);
  expect(lit.length).toBeGreaterThan(5);
  await example.click();
  await expect(page).toHaveURL(/#\/lab\/example\/accelerating-spiral$/);
  await lab.write(circle(2));
  await lab.expectBullets(2);

  await page.getByRole("textbox", { name: "Name of this draft" }).fill("Two <i>orbs");

  await lab.button("Gallery").click();
  await lab.button("New BulletML").click();
  await page.reload();
  await expect(lab.button("untitled.xml")).toBeVisible();

  await lab.button("Gallery").click();
  await expect(page.getByRole("region", { name: "Your drafts" })).toContainText("Two <i>orbs");
  await page.getByRole("button", { name: /^welcome\.js/ }).click();
  await expect(lab.editor).toContainText("}// mine");
  await lab.expectBullets(31);
});

test("`lab FILE` follows saves, agrees with `trace`, and keeps the page's edits", async ({ page }, info) => {
  const lab = labOn(page);
  const [file, library] = ["main.js", "count.js"].map((name) => info.outputPath(name));
  const importing = (count) => circle(count, 'import { N } from "./count.js";');
  writeFileSync(file, circle("oops"));
  const { url, stop } = await startHailstorm("lab", file);
  try {
    await page.goto(url);
    await expect(lab.alert).toContainText(/main\.js:3:\d+:.*oops/);
    writeFileSync(library, "export const N = 5;");
    writeFileSync(`${file}.tmp`, importing("N"));
    renameSync(`${file}.tmp`, file);
    await lab.expectBullets(5);
    const traced = JSON.parse(runCli("trace", file, "--ticks", "500", "--every", "500").stdout);
    expect(await lab.goTo(500)).toBe(traced.hash);

    await lab.write(importing("N + 10"));
    writeFileSync(library, "export const N = 6;");
    await lab.expectBullets(16);
    await page.reload();
    await lab.expectBullets(16);

    rmSync(file);
    await expect(lab.alert).toContainText("no such file");
    writeFileSync(file, importing("N + 20"));
    await lab.expectBullets(26);
    await lab.button("Open that draft").click();
    await lab.expectBullets(16);
    writeFileSync(library, "export const N = 7;");
    await lab.expectBullets(17);

    await page.goto("about:blank");
    await page.goto(url);
    await lab.expectBullets(27);
    await expect(lab.alert).toContainText("has edits to main.js that are not on disk");
    await lab.button("Open that draft").click();
    await lab.expectBullets(17);
  } finally {
    stop();
  }
});
