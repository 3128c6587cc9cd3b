import { expect, test } from "@playwright/test";
import { inFirefox, inWebKit } from "./support/other-browsers.ts";
import { Picture } from "./support/pictures.ts";
import { expectStat, stats } from "./support/stats.ts";

const expectFocus = (page) =>
  expect.poll(() => page.evaluate(() => document.activeElement?.textContent).catch(() => undefined));

/** The most blue in a row of pixels through the ship. The sea has little, and a blank canvas none. */
async function brightnessOfShip(page) {
  const { x, y } = await page.evaluate(() => {
    const { left, top, width } = document.querySelector(".run-picture canvas").getBoundingClientRect();
    const { player } = window.hailstorm.stats();
    return { x: Math.round(left + (player.x * width) / 480), y: Math.round(top + (player.y * width) / 480) };
  });
  const shot = await page.screenshot({ encoding: "base64" });
  const picture = new Picture(shot);
  return Math.max(...[-4, -2, 0, 2, 4].map((aside) => picture.at(x + aside, y)[2]));
}

async function playAbyss(page, baseURL) {
  await page.goto(new URL("#/play/twilight", baseURL).href);
  await expectStat(page, ({ tick }) => tick).toBeGreaterThan(5);
  const start = await stats(page);
  expect(start).toMatchObject({ renderer: "regl", transport: "shared", paused: false });
  for (const key of ["ArrowLeft", "z"]) await page.keyboard.down(key);
  await expectStat(page, ({ player, bullets }) => player.x < start.player.x - 30 && bullets > 0).toBe(true);
  for (const key of ["ArrowLeft", "z"]) await page.keyboard.up(key);
  await expect.poll(() => brightnessOfShip(page)).toBeGreaterThan(120);

  await page.keyboard.press("Escape");
  await expectFocus(page).toBe("Resume");
  const heightOfResume = () => document.activeElement.getBoundingClientRect().height;
  expect(await page.evaluate(heightOfResume), "the dialog is not stretched").toBeLessThan(50);
  const { tick, player, bullets } = await stats(page);
  await page.reload();
  await expectFocus(page).toBe("Resume");
  expect(await stats(page)).toMatchObject({ tick, player, bullets, paused: true });
  await page.keyboard.press("Enter");
  await expectStat(page, (now) => now.tick).toBeGreaterThan(tick);
}

async function editInLab(page, baseURL) {
  await page.goto(new URL("#/lab", baseURL).href);
  await expect.poll(() => page.evaluate(() => Boolean(document.querySelector(".cm-content")))).toBe(true);
  await page.evaluate(() => document.querySelector(".cm-content").focus());
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(
    ' import{ring}from"hailstorm/pattern";export default function*(){ring(37,{speed:0});yield 1e5}',
  );
  await expectStat(page, ({ bullets }) => bullets).toBe(37);
}

for (const [name, inBrowser] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`in ${name}, Abyss plays, pauses and goes on after a reload, and the lab runs what is typed`, ({ baseURL }) =>
    inBrowser(async (page) => {
      await playAbyss(page, baseURL);
      await editInLab(page, baseURL);
    }));
}
