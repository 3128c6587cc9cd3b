/** The lab's parameters, pictures, grade and console, and the lab on phones. */
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { labOn } from "./support/lab.ts";
import { expectFits, fingers, PHONES } from "./support/phone.ts";
import { Picture } from "./support/pictures.ts";
import { expectStat, stats } from "./support/stats.ts";

test.use({ viewport: { width: 1000, height: 540 } });

const PETALS = `import { param, ring } from "hailstorm/pattern";
enum Size { Wide = 100 }
export default function* () {
  ring(param("arms", 4, { min: 1, max: 12 }), { angle: 0, speed: 0, offset: Size.Wide as number, style: "orb" });
  yield 99999;
}`;

const BEAM = `import { aim, laser, ring } from "hailstorm/pattern";
export default function* () {
  for (;;) {
    yield 100;
    laser({ angle: aim(), warn: 1, life: 5, width: 90 });
  }
}`;

function greenSquare() {
  const png = new PNG({ width: 16, height: 16 });
  png.data.fill(Buffer.from([0, 255, 0, 255]));
  return PNG.sync.write(png);
}

test("a TypeScript draft keeps its slider and its dropped picture in a reload, a link and the arena", async ({
  page,
}) => {
  const lab = labOn(page);
  await page.goto("/#/lab/new/typescript");
  await lab.goTo(5);
  await lab.write(PETALS);
  await lab.expectBullets(4);
  await page.getByRole("slider", { name: "arms" }).press("End");
  await lab.expectBullets(12);

  await lab.drop({ "green leaf.png": [...greenSquare()] });
  await expect(page.getByText("16 × 16 px")).toBeVisible();
  await lab.button("Add that line to untitled.ts").click();
  await expect(lab.editor).toContainText('defineStyle("greenLeafStyle", { image: "./green leaf.png"');
  await lab.editor.getByText('"orb"').dblclick();
  await page.keyboard.insertText("greenLeafStyle");
  const colorAtArm = async () => new Picture((await lab.download(lab.button("PNG"))).bytes).at(2 * 340, 2 * 160);
  await lab.clickField(340, 160);
  await expect(page.getByRole("region", { name: "Bullet" })).toContainText("greenLeafStyle");
  await lab.button("Clear").click();
  await expect(page.getByText("Draft saved")).toBeVisible();

  await page.reload();
  await lab.expectBullets(12);
  await page.goto(await lab.share());
  await expect(page).toHaveURL(/link/);
  await lab.goTo(5);
  await lab.expectBullets(12);
  expect(await colorAtArm()).toEqual([0, 255, 0]);
  const zip = unzipSync((await lab.download(lab.button("Download"))).bytes);
  expect(Buffer.from(zip["green leaf.png"])).toEqual(greenSquare());

  await lab.button("green leaf.png").click();
  await lab.button("Remove green leaf.png").press("Enter");
  await expect(page.locator(".lab-remark")).toContainText(/untitled\.ts:3:.*no file "green leaf\.png"/);
  await lab.button("Play in arena").click();
  await expect(page).toHaveURL(/#\/arena/);
  await expectStat(page, ({ paused, bullets }) => !paused && bullets).toBe(12);
  await page.goBack();
  await expect(lab.editor).toContainText("greenLeafStyle");
  await lab.expectTick(5);
});

test("Grade marks the line that hits unfairly, and shows the flight", async ({ page }) => {
  const lab = labOn(page);
  await page.goto("/#/lab/new/pattern");
  await lab.goTo(0);
  await lab.write(BEAM);
  await lab.goTo(102);
  await expect(page.getByText("Hit by line 5")).toBeVisible();
  await page.getByRole("combobox", { name: "Length to analyse" }).selectOption("first 5 s");
  await lab.button("Grade").click();
  const card = page.getByRole("region", { name: "Grade result" });
  await expect(card).toContainText(/Brutal.*hits a minute.*100% from line 5.*Unfair: line 5/);
  await expect(page.locator(".lab-line-unfair")).toContainText("laser(");
  await lab.button("See it").click();
  await expect(page.locator(".lab-flag.unfair")).toHaveCount(2);
  await lab.goTo(295);
  await lab.button("Play").click();
  await expect(page.getByText("The flight ends here")).toBeVisible();
  expect(await stats(page)).toMatchObject({ tick: 300, hits: 2 });
});

const WORDS = `import { fire, tick } from "hailstorm/pattern";
function* again(n) { yield; if (n > 0) yield* again(n - 1); fire({ speed: 0 }); }
export default function* () {
  for (const letter of new Set("hail")) {
    console.log(\`<b>\${letter.toUpperCase()}\`, tick);
    fire({ speed: 0, script: () => again(0) });
    yield 10;
  }
  yield 9999;
}`;

test("an interpreted pattern has a console that follows the timeline, says what is slow, and outlives a hang", async ({
  page,
}) => {
  const lab = labOn(page);
  await page.goto("/#/lab/new/pattern");
  await lab.goTo(35);
  await lab.write(WORDS);
  const lines = page.getByRole("region", { name: "Console" }).getByRole("listitem");
  await expect(lines).toHaveText([/tick 0<b>H 0line 5/, /A 10/, /I 20/, /L 30/]);
  await lab.button("tick 10").click();
  await expect(lines).toHaveCount(2);
  const slow = page.getByRole("region", { name: "Slower scripts" });
  await expect(slow).toContainText(/taken \d+% of all steps.*Interpreted, line 3.*Not batched, line \d/);
  await expect(page.locator(".lab-cost.interpreted").first()).toBeVisible();
  // Once the run ahead has warned of the fan, it has said all that it will.
  await lab.write(WORDS.replace("{ fire,", "{ fan, fire,").replace("yield 9999", "fan(2, 360, {}); yield 9999"));
  await expect(page.locator(".lab-remark")).toHaveText([/This fan spans 360/]);

  await lab.write(WORDS.replace("speed: 0, script", "sped: 0, style: 'bal', script").replace("9999", "fetch"));
  await expect(lab.alert).toContainText([/:6:.*sped/, /:6:.*bal/, /:9:.*fetch/]);
  await lab.write(WORDS.replace("yield 10;", 'Array(2 ** 31).join("");'));
  await expect(lab.alert).toHaveText([/untitled\.js:7:/]);
  await lab.write(WORDS.replace('"hail"', '"x"'));
  await expect(lines).toHaveText([/X 0/]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONES[0], hasTouch: true, isMobile: true });

  test("the lab and its dialogs fit, a finger steers, and the field stays in view of the sliders", async ({ page }) => {
    const lab = labOn(page);
    const { down, move, up, tap } = await fingers(page);
    const field = page.getByRole("img", { name: "The running pattern" });
    await page.goto("/#/lab/new/pattern");
    await expectStat(page, ({ bullets }) => bullets).toBeGreaterThan(0);
    await down(1, { x: 180, y: 250 });
    await move(1, { x: 140, y: 250 });
    await expectStat(page, ({ player }) => player.x).toBeLessThan(200);
    await tap(2, lab.button("Pause"));
    await expectStat(page, ({ paused }) => paused).toBe(true);
    await up(1);

    for (const phone of PHONES) {
      await page.setViewportSize(phone);
      await expectFits(page);
      await page.getByRole("slider", { name: "Rank" }).scrollIntoViewIfNeeded();
      await expect(field).toBeInViewport({ ratio: 0.99 });
    }
    for (const name of ["Share", "Gallery"]) {
      await lab.button(name).tap();
      for (const phone of [PHONES[0], PHONES[3]]) {
        await page.setViewportSize(phone);
        await expectFits(page);
      }
      await page.getByRole("dialog").getByRole("button", { name: "Close" }).tap();
    }
  });
});
