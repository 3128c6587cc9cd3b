import { rmSync } from "node:fs";
import { expect } from "@playwright/test";
import { folderWith } from "../support/cli.ts";
import { button, link, openWith, records, test, untilTick } from "./support/app.ts";
import { expectFits, fingers, PHONES } from "./support/phone.ts";
import { stats } from "./support/stats.ts";

const phase = (title) => ({ title, pattern: "idle.js", health: 10, ticks: 3000, bonus: 1000 });
const QUICK_WIN = {
  title: "Pond",
  epilogue: "All is <b>calm</b>.",
  backdrop: { colors: ["#000000"] },
  music: "none",
  enemies: {
    toad: { title: "Toad", sprite: "crab", score: 700, entrance: 1, phases: [phase("Croak"), phase("Leap")] },
  },
  waves: [{ objects: [{ enemy: "toad", actions: [{ do: "appear", position: [240, 160] }] }] }],
};

async function openLevel(page, level) {
  const folder = folderWith({ "level.json": JSON.stringify(level), "idle.js": "export default function* () {}" });
  const chooser = page.waitForEvent("filechooser");
  await button(page, "folder").click();
  await (await chooser).setFiles(folder);
  await untilTick(page, 1);
  page.once("close", () => rmSync(folder, { recursive: true }));
}

test("a win ends with a tally; after a reload, Practice has the level, and ends a phase with its result", async ({
  page,
}) => {
  await openWith(page, "#/", { settings: { gameSpeed: 1.5 } });
  await openLevel(page, QUICK_WIN);
  await expect(page.locator(".stat-power")).toContainText("0 / 40");
  await expect(page.getByRole("img", { name: /^Health/ })).toHaveCount(0);
  await page.keyboard.down("KeyZ");
  const victory = page.getByRole("dialog", { name: "Victory" });
  await expect(victory).toContainText("All is <b>calm</b>.", { timeout: 30_000 });
  await page.keyboard.up("KeyZ");
  await expect(victory).toContainText(/Enemies\s*700.*Flawless phases 2 of 2.*New best score/s);
  const figures = (await victory.locator("dd").allTextContents()).map((text) => Number(text.replaceAll(",", "")));
  const total = figures.pop();
  expect(figures.reduce((a, b) => a + b)).toBe(total);
  await button(page, "Play again").click();
  await expect(page.locator(".stat-best dd")).toHaveText(total.toLocaleString("en-US"));

  await page.goto("/#/practice");
  await page.reload();
  await page.getByRole("radio", { name: "Easy" }).check();
  await link(page, "Croak").click();
  await untilTick(page, 1);
  await expect(page.getByRole("img", { name: "Health: 100%", exact: true })).toBeVisible();
  await page.keyboard.down("KeyZ");
  await expect(page.getByRole("dialog", { name: "Flawless" })).toContainText(/Croak.*Hits taken\s*0/s);
  await page.keyboard.up("KeyZ");
  await expect(button(page, "Again")).toBeFocused();
  await link(page, "Next: Leap").click();
  await expect(page.getByRole("region", { name: "Boss" })).toContainText("Leap");
});

test("the first game teaches Focus and the hitbox, and the next does not", async ({ page }) => {
  await openWith(page, "#/play/campaign", { settings: { gameSpeed: 1.5, difficulty: 0 } });
  const lesson = page.getByRole("note");
  await expect(lesson).toContainText("to move");
  await page.keyboard.down("ArrowLeft");
  await expect(lesson).toContainText("to Focus");
  await page.keyboard.down("ShiftLeft");
  await expect(lesson).toContainText("Only the dot can be hit");
  await expect.poll(() => records(page)).toHaveProperty(["lessons focus"], { version: 1, data: true });
  await page.goto("/#/play/twilight");
  await page.reload();
  await untilTick(page, 20);
  await expect(lesson).toHaveCount(0);
});

test.describe("on phones", () => {
  test.use({ viewport: PHONES[3], hasTouch: true, isMobile: true });

  /** The parts of the game's screen that are off it, or over one another. */
  const clashes = () => {
    const parts = [
      ...document.querySelectorAll(".abyss-field, .abyss-pause, .touch-buttons button, .status > div, .descent"),
    ]
      .map((part) => ({ name: part.className, box: part.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const apart = (a, b) =>
      a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
    return parts.flatMap(({ name, box }, i) => [
      ...(box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1 ? [name] : []),
      ...parts.slice(0, i).flatMap((other) => (apart(box, other.box) ? [] : [`${name} over ${other.name}`])),
    ]);
  };

  test("New game and Practice fit, and speak of fingers", async ({ page }) => {
    await openWith(page, "#/");
    await button(page, "New game").tap();
    for (const size of PHONES) {
      await page.setViewportSize(size);
      await expectFits(page);
      await expect(page.getByRole("radio", { name: "Marlin" })).toBeInViewport();
    }
    await page.goto("/#/practice");
    await expect(page.locator(".practice-choices p")).toHaveText(/Hold the Rewind button to/, { useInnerText: true });
  });

  for (const [shape, field] of [
    ["tall", { width: 480, height: 640 }],
    ["wide", { width: 1920, height: 1080 }],
  ]) {
    test(`a ${shape} field leaves room for everything, and Pause takes a second finger`, async ({ page }) => {
      await openWith(page, "#/", { settings: { lives: 5, bombs: 5, difficulty: 0 } });
      await openLevel(page, { ...QUICK_WIN, field, enemies: { toad: { sprite: "crab", health: 1e9 } } });
      await page.goto("/#/play/dropped?wave=0");
      await expect(button(page, "Rewind")).toBeVisible();
      await untilTick(page, 1);
      for (const size of PHONES) {
        await page.setViewportSize(size);
        await expectFits(page);
        expect(await page.evaluate(clashes), JSON.stringify(size)).toEqual([]);
      }
      const { down, tap } = await fingers(page);
      await down(1, page.locator(".abyss-field"));
      await tap(2, button(page, "Pause"));
      await expect(button(page, "Resume")).toBeVisible();
      expect((await stats(page)).paused).toBe(true);
    });
  }
});
