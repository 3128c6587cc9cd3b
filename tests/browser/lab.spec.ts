import { expect, type Page, test } from "@playwright/test";
import { circle, labOn } from "./support/lab.ts";
import { Picture } from "./support/pictures.ts";
import { expectStat, stats, waitTicks } from "./support/stats.ts";

// One page serves all of these, since loading it is most of their time.
test.describe.configure({ mode: "serial" });
let page: Page;
let lab: ReturnType<typeof labOn>;
const errors = [];

test.beforeAll(async ({ browser, baseURL }) => {
  page = await browser.newPage({ baseURL, viewport: { width: 960, height: 540 } });
  page.on("pageerror", (error) => errors.push(error));
  lab = labOn(page);
});
test.afterEach(() => expect(errors).toEqual([]));
test.afterAll(() => page.close());

const SHOWER = `import { fire, random, rank, ring } from "hailstorm/pattern";
export default function* () {
  for (;;) {
    ring(2 + rank * 4, { angle: random(0, 360), speed: 1 });
    yield 10;
  }
}`;

test("the menu does not download the lab, and a typed pattern fires its bullets", async () => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/#/");
  const link = page.locator('a[href="#/lab"]');
  await expect(link).toBeVisible();
  expect(fetched.filter((url) => /\/lab-/.test(url))).toEqual([]);
  await link.click();
  await expectStat(page, ({ bullets }) => bullets).toBeGreaterThan(0);

  await lab.write("");
  await page.keyboard.type("export default function* () { yield 1; rin");
  await page.getByRole("option", { name: "ring", exact: true }).click();
  await page.keyboard.type("(23, { speed: 0, offset: 50 });");
  await lab.expectBullets(23);
  await expect(lab.editor).toContainText('import { ring } from "hailstorm/pattern"');
  await expect(page.locator(".lab-costs.fired")).toHaveText("23");
  await lab.editor.getByText("offset").hover();
  await expect(page.locator(".lab-help")).toContainText("Starts this far along its angle.");
});

test("scrubbing and stepping back give the earlier hash", async () => {
  await lab.write(SHOWER);
  await expectStat(page, ({ bullets }) => bullets % 4 === 0 && bullets).toBeGreaterThan(0);
  const early = await lab.goTo(150);
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expectStat(page, ({ tick }) => tick).toBeGreaterThanOrEqual(600);
  const { tick: span } = await stats(page);
  expect(await lab.hashAt(span)).not.toBe(early);

  const { x, y, width } = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  await page.mouse.move(x + width - 5, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + (width * 152) / span, y + 10, { steps: 3 });
  await expectStat(page, ({ tick }) => Math.abs(tick - 152)).toBeLessThan(5);
  await page.mouse.up();
  const extra = (await stats(page)).tick - 150;
  for (let i = 0; i < Math.abs(extra); i++) await lab.button(extra > 0 ? "Step back" : "Step forward").click();
  expect(await lab.hashAt(150)).toBe(early);
});

test("an edit, or another rank, seed or number of copies, redraws the paused tick", async () => {
  await lab.expectBullets(15 * 4);
  await lab.write(SHOWER.replace("yield 10", "yield 30"));
  await lab.expectBullets(5 * 4);
  await page.getByRole("slider", { name: "Rank" }).press("End");
  await lab.expectBullets(5 * 6);
  await page.getByRole("spinbutton", { name: "Copies" }).fill("3");
  await lab.expectBullets(3 * 5 * 6);
  await expect(page.getByText("90 live")).toBeVisible();
  const before = await lab.hashAt(150);
  await page.getByRole("spinbutton", { name: "Seed" }).fill("7");
  await expect.poll(() => lab.hashAt(150)).not.toBe(before);
  await lab.editor.getByText("30", { exact: true }).click();
  await page.keyboard.press("Alt+Shift+ArrowUp");
  await lab.expectBullets(3 * 4 * 6);
  expect(await stats(page)).toMatchObject({ tick: 150, paused: true });
  await page.getByRole("spinbutton", { name: "Copies" }).fill("1");
});

test("clicking a bullet shows its values and lands on its line, in an imported file too", async () => {
  await lab.write(
    circle("4); more(); ring(0", 'import { more } from "./more.js";').replace("4)", "4, { speed: 0, offset: 100 })"),
  );
  await expect(lab.alert).toContainText(/welcome\.js:1:\d+: There is no file/);
  await lab.drop({
    "more.js":
      'import { fire } from "hailstorm/pattern";\nexport const more = () =>\n\n  fire({ x: 60, y: 500, speed: 0 });',
  });
  await lab.expectBullets(5);
  await lab.clickField(60, 500);
  await expect(page.locator(".cm-activeLine")).toContainText("fire({ x: 60, y: 500");
  await expect(page.getByRole("region", { name: "Bullet" })).toContainText(/more\.js line 4.*x60y500/);
  await lab.clickField(340, 160);
  await expect(page.locator(".cm-activeLine")).toContainText("ring(4,");

  await lab.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("\n\n");
  await expect(page.getByRole("region", { name: "Bullet" })).toContainText(/Fired by line 5x340y160/);
});

test("a newer copy of an import replaces its tab, and each replaced or removed file has its own Undo", async () => {
  const undo = (text) =>
    page.locator(".notice", { hasText: text }).getByRole("button", { name: "Undo" }).press("Enter");
  await lab.drop({ "more.js": "export const more = () => {};", "spare.js": "// spare" });
  await lab.expectBullets(4);
  await undo("Replaced more.js");
  await lab.expectBullets(5);
  for (const name of ["spare.js", "more.js"]) {
    await lab.button(name).press("Enter");
    await lab.button(`Remove ${name}`).press("Enter");
  }
  await undo("Removed spare.js");
  await expect(lab.editor).toHaveText("// spare");
  await undo("Removed more.js");
  await expect(lab.editor).toContainText("x: 60, y: 500");
  await lab.button("welcome.js").click();
  await expect(lab.alert).toBeHidden();
});

test("overlays are drawn, and exported in a picture", async () => {
  const colorAt = async (x, y) => new Picture((await lab.download(lab.button("PNG"))).bytes).at(2 * x, 2 * y);
  const lightAt = async (x, y) => (await colorAt(x, y)).reduce((sum, channel) => sum + channel);
  await page.getByRole("checkbox", { name: "Hitboxes" }).check();
  expect(await colorAt(60, 500)).toEqual([0x6c, 0xf0, 0xa8]);
  await page.getByRole("checkbox", { name: "Hitboxes" }).uncheck();
  // In the corner of the bullet's cell, and just beside the bullet.
  for (const [name, x, y] of [
    ["Hash cells", 63, 503],
    ["Heat map", 54.5, 501.5],
  ]) {
    const plain = await lightAt(x, y);
    await page.getByRole("checkbox", { name }).check();
    await expect.poll(() => lightAt(x, y), { message: name }).toBeGreaterThan(plain + 20);
    await page.getByRole("checkbox", { name }).uncheck();
  }
});

test("a hit names its line, and taking over changes what follows", async () => {
  await lab.write(circle(1).replace("speed: 0, offset: 100", "speed: 2"));
  await lab.expectBullets(1);
  await lab.goTo(220);
  await expect(page.getByText("Hit by line 3")).toBeVisible();
  await expect(page.locator(".lab-line-hit")).toContainText("ring(1,");
  await lab.goTo(100);
  await lab.button("Take over").click();
  await page.keyboard.down("ArrowLeft");
  await expectStat(page, ({ player }) => player.x).toBeLessThan(200);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.press("Space");
  await expectStat(page, ({ paused }) => paused).toBe(true);
  await lab.goTo(220);
  expect((await stats(page)).hits).toBe(0);
});

test("Fairness finds a way and flies it, and Stress reports a count or is cancelled", async () => {
  await page.getByRole("combobox", { name: "Length to analyse" }).selectOption("first 5 s");
  await lab.button("Restart").click();
  await lab.button("Fairness").click();
  const fairness = page.getByRole("region", { name: "Fairness result" });
  await expect(fairness).toContainText(/Survivable.*px to spare.*Has safe spots/);
  await lab.button("Watch the flight").click();
  await waitTicks(page, 1);
  await lab.goTo(290);
  // Space belongs to the field, and not to the button that was last clicked.
  await lab.button("Step forward").click();
  await page.keyboard.press("Space");
  await expect(page.getByText("The flight ends here, at 5 s")).toBeVisible();
  expect(await stats(page)).toMatchObject({ tick: 300, hits: 0 });
  await lab.goTo(150);

  await lab.button("Stress").click();
  await expect(page.getByRole("region", { name: "Stress result" })).toContainText(/[\d,]+ copies fit/);
  await lab.write(circle(20000));
  await expect(fairness).toBeHidden();
  await lab.expectBullets(20000);
  await lab.button("Stress").click();
  await lab.button("Cancel").click();
  await expect(page.getByRole("region", { name: "Stress result" })).toBeHidden();
});

test("a syntax error and an endless loop each get a message at their line, and the text stays", async () => {
  await lab.write(circle(6));
  await lab.expectBullets(6);
  const lastLine = () => page.locator(".cm-line").last().boundingBox();
  await lab.write(circle("7 +"));
  const unmarked = await lastLine();
  await expect(lab.alert).toContainText(/welcome\.js:3:\d+:/);
  await expect(page.locator(".lab-line-error")).toContainText("ring(7 +,");
  expect(await lastLine()).toEqual(unmarked);
  await lab.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText(/has an error.*welcome\.js:3/);
  await page.keyboard.press("Escape");
  await lab.write(circle(7));
  await lab.expectBullets(7);

  await lab.button("Play").click();
  await lab.write(circle(8).replace("yield 99999;", "yield 5;\n  while (true) {}"));
  await expect(page.getByText("Stopped by an error")).toBeVisible();
  await expect(lab.alert).toContainText(/welcome\.js:5:\d+: At tick 5, .*steps/);
  await expect(page.locator(".lab-line-error")).toContainText("while (true) {}");
  await lab.write(circle(9));
  await lab.expectBullets(9);
  await expect(lab.alert).toBeHidden();
});

test("after its worker has crashed, the next edit runs", async () => {
  // An analysis's worker may end before it is reached.
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(() => reportError(new Error("Gone")))));
  await expect(page.getByText("runs again at your next edit")).toBeVisible();
  errors.length = 0;
  await lab.write(circle(10));
  await lab.expectBullets(10);
  await expect(lab.alert).toBeHidden();
});

test("pasted BulletML runs, starts again when it has finished, and can be filmed", async () => {
  await lab.write('<bulletml><action label="top"><fire><speed>40</speed><bullet/></fire></action></bulletml>');
  await expect(lab.button("welcome.xml")).toBeVisible();
  await lab.button("Video").click();
  for (const count of [1, 0, 1]) await page.waitForFunction((n) => window.hailstorm.stats().bullets === n, count);
  const { name, bytes } = await lab.download(page.getByRole("button", { name: /Stop recording/ }));
  expect([name, bytes.subarray(0, 4).toString("hex")]).toEqual(["welcome.webm", "1a45dfa3"]);
  // WebM's PixelWidth and PixelHeight elements: 480 and 640, or twice that with a GPU. The window shows less.
  expect(bytes.subarray(0, 400).toString("hex")).toMatch(/b08201e0ba820280|b08203c0ba820500/);
});

test("the panes resize and fold, the field fills the screen, and the guide's examples run", async () => {
  const widthOf = async (name) => (await page.getByRole("region", { name, exact: true }).boundingBox()).width;
  await lab.goTo(1);
  const usual = await widthOf("Field");
  const { x, y } = await page.getByRole("separator", { name: "Width of the field" }).boundingBox();
  await page.mouse.move(x + 4, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 4 - 60, y + 50);
  await page.mouse.up();
  await expect.poll(() => widthOf("Field")).toBeCloseTo(usual + 60, -0.5);
  await lab.button("Show the tools").click();
  await expect.poll(() => widthOf("Editor")).toBeCloseTo(960 - usual - 60, -0.5);
  await page.reload();
  await expect.poll(() => widthOf("Editor")).toBeCloseTo(960 - usual - 60, -0.5);
  await lab.expectTick(1);
  await lab.button("Full screen").click();
  await expect(lab.editor).toBeHidden();
  await page.keyboard.press("f");
  await expect(lab.editor).toBeVisible();

  await lab.button("Guide").click();
  await lab.button("Run this example").first().click();
  await expect(lab.editor).toContainText("export default");
  await expectStat(page, ({ bullets }) => bullets).toBeGreaterThan(1);
  await lab.button("Pause").click();
  await lab.button("Reference").click();
  await page.getByRole("textbox", { name: "Search the reference" }).fill("gravity");
  await expect(page.getByRole("complementary", { name: "Guide" }).getByRole("term")).toHaveText(["ay = 0"]);
  await lab.button("Close the guide").click();
  await lab.button("Show the tools").click();
  await page.getByRole("separator", { name: "Width of the field" }).press("Enter");

  await page.setViewportSize({ width: 820, height: 700 });
  await expect.poll(() => widthOf("Editor")).toBeGreaterThan(450);
});
