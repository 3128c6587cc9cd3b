/** The site that `hailstorm build` writes, on a host that sends no headers. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { startServer } from "../../src/cli/server.ts";
import { folderWith, runCli } from "../support/cli.ts";
import { button, link, pause, resumedTick, steer, test, untilTick } from "./support/app.ts";
import { expectStat, stats } from "./support/stats.ts";

const INTERPRETED = `import { ring } from "hailstorm/pattern";
class Ring { constructor(readonly count: number) {} }
export default function* () { ring(new Ring(11).count, { speed: 0, offset: 70 }); yield 1e6; }`;

const home = folderWith({ "still.ts": INTERPRETED });
let server = { url: "", close() {} };

test.beforeAll(async () => {
  runCli("new", join(home, "moon"));
  runCli("build", join(home, "moon/game.json"), "--out", join(home, "games/弾 one"));
  runCli("build", join(home, "still.ts"), "--out", join(home, "games/two"));
  server = await startServer({ port: 0, folders: { "/": home }, isolated: false });
});
test.afterAll(() => server.close());

async function startWithEnter(page, frame = page) {
  await expect(button(frame, "New game")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(frame, "Start")).toBeFocused();
  await page.keyboard.press("Enter");
}

test("a built game plays from a sub-path, asks nothing of other hosts, and keeps its saves to itself", async ({
  page,
  context,
}) => {
  const strays = [];
  context.on(
    "request",
    (request) =>
      /^https?:/.test(request.url()) && !request.url().startsWith(`${server.url}games/`) && strays.push(request.url()),
  );
  context.on("response", (response) => response.ok() || strays.push(response.url()));
  await page.goto(`${server.url}games/弾 one/`);
  await expect(page.getByRole("heading", { name: "Moon" })).toBeVisible();
  await expect(page).toHaveTitle("Moon");
  await expect(button(page, "Continue")).toBeDisabled();
  await startWithEnter(page);
  await steer(page);
  await page.keyboard.down("z");
  await expectStat(page, ({ bullets }) => bullets).toBeGreaterThan(10);
  await untilTick(page, 60);
  await page.keyboard.up("z");
  const tick = await pause(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  await button(page, "Save and quit to menu").click();
  await expect(button(page, "Continue")).toBeEnabled();

  await page.goto(`${server.url}games/two/`);
  await link(page, "History").click();
  await expect(page.getByText("No finished runs yet")).toBeVisible();
  await expect(page.getByText("In progress")).toBeHidden();

  await page.goto(`${server.url}games/弾 one/`);
  await link(page, "Practice").click();
  await expect(link(page, "Silk Nursery")).toBeVisible();
  await page.keyboard.press("Escape");
  await link(page, "Settings").click();
  await expect(page).toHaveTitle("Settings · Moon");
  await page.keyboard.press("Escape");
  await button(page, "Continue").click();
  expect(await resumedTick(page)).toBe(tick);
  expect(strays).toEqual([]);
});

test("a built pattern that needs the interpreter plays in another site's iframe", async ({ page }) => {
  writeFileSync(
    join(home, "index.html"),
    `<iframe src="${server.url}games/two/index.html" width="440" height="330"></iframe>`,
  );
  await page.goto(server.url.replace("127.0.0.1", "localhost"));
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await frame.getByRole("heading", { name: "Still" }).click();
  await button(frame, "New game").focus();
  await startWithEnter(page, frame);
  await expect.poll(() => stats(frame)).toMatchObject({ bullets: 11, transport: "transfer" });
});
