/** `hailstorm play FILE` follows the disk. */
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { folderWith, startHailstorm } from "../support/cli.ts";
import { test } from "./support/app.ts";
import { expectStat } from "./support/stats.ts";

const pattern = (body) => `import { fire, ring } from "hailstorm/pattern";\nexport default function* () { ${body} }`;
const rock = (y, action) => [{ enemy: "rock", actions: [{ do: "appear", position: [240, y] }, action] }];
const still = (count) => pattern(`ring(${count}, { speed: 0, offset: 80 }); yield 1e6;`);
const level = (second) =>
  JSON.stringify({
    title: "Two waves",
    enemies: { rock: { sprite: "jelly", health: 1e9, damage: 0 } },
    waves: [
      { title: "First", objects: rock(20, { at: 30, do: "leave" }) },
      { title: "Second", objects: rock(160, { do: "shoot", pattern: second }) },
    ],
  });

test("saving any file of a game reloads it at the present wave, and a mistake shows until it is fixed", async ({
  page,
}) => {
  const folder = folderWith({
    "game.json": '{ "title": "Mine", "levels": ["one.json"] }',
    "one.json": level("a.ts"),
    "a.ts": still(7),
    "B.js": still(13),
  });
  const save = (name, text) => writeFileSync(join(folder, name), text);
  const mistake = page.getByRole("alertdialog");
  const expectBullets = (count) => expectStat(page, ({ bullets }) => bullets).toBe(count);
  const { url, stop } = await startHailstorm("play", join(folder, "game.json"));
  try {
    await page.goto(url);
    await expectBullets(7);
    // From here on, a run that began at the first wave would stay there.
    save("one.json", level("a.ts").replace('"at":30', '"at":90000'));
    save("a.ts", still(9));
    await expectBullets(9);

    save("a.ts", still("9, 9, ("));
    await expect(mistake).toContainText("a.ts:2:");
    await expect(page.locator("canvas")).toBeVisible();
    save("a.ts", pattern("yield 3; fire({ speed: 0 / 0 });"));
    await expect(mistake).toContainText("NaN");

    save("one.json", level("b.js").replace('"at":30', '"at":90000'));
    if (process.platform === "linux") {
      await expect(mistake).toContainText("letter case");
      renameSync(join(folder, "B.js"), join(folder, "b.js"));
    }
    await expectBullets(13);
    await expect(mistake).toBeHidden();
  } finally {
    stop();
  }
});

test("a pattern that starts with a mistake plays once it is saved", async ({ page }) => {
  const file = join(folderWith({ "a.js": "(" }), "a.js");
  const { url, stop } = await startHailstorm("play", file);
  try {
    await page.goto(url);
    await expect(page.getByText("a.js:1:")).toBeVisible();
    writeFileSync(file, still(5));
    await expectStat(page, ({ bullets }) => bullets).toBe(5);
  } finally {
    stop();
  }
});
