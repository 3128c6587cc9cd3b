// Usage: node scripts/run.mjs scripts/screenshot.ts ROUTE OUT.png [WIDTHxHEIGHT] [TICK]
// Opens a route of the built app, such as "#/arena", waits for the game to reach TICK, and saves a picture.
import { withApp } from "./with-app.ts";

const [route, path, size = "1280x720", tick] = process.argv.slice(2);
const [width, height] = size.split("x").map(Number);

await withApp({ width, height }, async (page) => {
  await page.goto(route, { waitUntil: "networkidle" });
  if (tick)
    await page.waitForFunction(`window.hailstorm?.stats()?.tick >= ${Number(tick)}`, null, { timeout: 200_000 });
  await page.screenshot({ path, animations: "disabled" });
});
