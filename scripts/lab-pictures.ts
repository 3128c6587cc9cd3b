// Usage: npm run build:app && node scripts/run.mjs scripts/lab-pictures.ts
// Takes the pictures of docs/lab.md.
import type { Page } from "@playwright/test";
import { withApp } from "./with-app.ts";

const SUDDEN_BEAMS = `import { aim, fan, fork, hsl, laser, param, ring } from "hailstorm/pattern";

function* wheel() {
  for (let angle = 0; ; angle += 11) {
    const look = { style: "rice", color: hsl(angle, 1, 0.6) };
    ring(param("arms", 26, { min: 4, max: 60 }), { ...look, angle, speed: 2.6 });
    yield 7;
  }
}

export default function* () {
  fork(wheel);
  for (let volley = 1; ; volley++) {
    yield 60;
    fan(7, 60, { angle: aim(), speed: 4 });
    if (volley % 6 > 0) continue;
    laser({ angle: aim(), warn: 3, life: 20 });
  }
}
`;

const save = (page: Page, name: string): Promise<unknown> =>
  page.screenshot({ path: `docs/images/${name}.jpg`, quality: 84, animations: "disabled" });
const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

async function goToTick(page: Page, tick: number): Promise<void> {
  await page.getByRole("spinbutton", { name: "Tick" }).fill(String(tick));
  await page.keyboard.press("Enter");
  await page.locator(`code[data-tick="${tick}"]`).waitFor();
}

async function openExample(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  await page.waitForFunction("window.hailstorm.stats().tick < 100 && window.hailstorm.stats().bullets > 0");
}

await withApp({ width: 1280, height: 720 }, async (page) => {
  page.setDefaultTimeout(40_000);
  await page.goto("#/lab");
  await press(page, "Gallery");
  await page.locator(".lab-thumbnail img").nth(17).waitFor();
  await save(page, "lab-gallery");

  await openExample(page, "Bursting seeds");
  await goToTick(page, 420);
  await goToTick(page, 275);
  await page.getByRole("img", { name: "The running pattern" }).click({ position: { x: 290, y: 250 } });
  await page.getByRole("region", { name: "Bullet" }).waitFor();
  await page.getByText("vanish", { exact: true }).hover();
  await page.locator(".lab-help").waitFor();
  await save(page, "lab");

  await page.goto("#/lab/new/pattern");
  await page.getByRole("button", { name: "untitled.js" }).waitFor();
  await page.getByRole("textbox", { name: "Pattern source" }).fill(SUDDEN_BEAMS);
  await page.getByRole("slider", { name: "arms" }).waitFor();
  await press(page, "Grade");
  await page.getByRole("button", { name: "Watch a typical flight" }).waitFor();
  await goToTick(page, 365);
  await save(page, "lab-grade");
});
