import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { type Server, startServer } from "../../src/cli/server.ts";
import { APP_FOLDER, ROOT } from "./support/serve.ts";
import { expectStat, stats } from "./support/stats.ts";

test.use({ viewport: { width: 400, height: 500 } });

const [, POLICY] = /^Content-Security-Policy: (.*)$/m.exec(readFileSync(join(ROOT, "docs/hosting.md"), "utf8"));
const PATH = "/games/hail%20storm/";
let host: Server;
let arenaUrl = "";

test.beforeAll(async () => {
  const page =
    (body, headers = {}) =>
    (_, response) =>
      response.writeHead(200, { "Content-Type": "text/html", ...headers }).end(body());
  const routes = {
    "/framed": page(() => `<iframe src="${arenaUrl}" width="380" height="480"></iframe>`),
    [`${PATH}strict`]: page(() => readFileSync(join(APP_FOLDER, "index.html")), { "Content-Security-Policy": POLICY }),
  };
  host = await startServer({ port: 0, folders: { [PATH]: APP_FOLDER }, routes, isolated: false });
  arenaUrl = new URL(`${PATH}#/arena`, host.url).href;
});
test.afterAll(() => host.close());

function countLoads(page) {
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && request.url().includes(PATH) && loads.push(request));
  return loads;
}
const expectPlaying = (page) => expectStat(page, ({ bullets }) => bullets > 0).toBe(true);

test("from a sub-path with no headers, a service worker adds isolation with one reload at most", async ({ page }) => {
  const loads = countLoads(page);
  await page.goto(arenaUrl, { waitUntil: "commit" });
  await expectPlaying(page);
  expect(loads.length).toBeLessThanOrEqual(2);
  // A machine that was too slow for the reload has played by messages, and is isolated from the next visit.
  if (loads.length === 1) {
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await page.reload();
    await expectPlaying(page);
  }
  expect([loads.length, (await stats(page)).transport]).toEqual([2, "shared"]);
});

test("in another site's iframe it plays by messages, with no reload", async ({ page }) => {
  const loads = countLoads(page);
  await page.goto(`${host.url.replace("127.0.0.1", "localhost")}framed`);
  const [, frame] = page.frames();
  await expectPlaying(frame);
  await frame.locator("canvas").click();
  await page.keyboard.down("ArrowLeft");
  await expectStat(frame, ({ player }) => player.x).toBeLessThan(240);
  expect([loads.length, (await stats(frame)).transport]).toEqual([1, "transfer"]);
});

test.describe("without service workers", () => {
  test.use({ serviceWorkers: "block" });

  test("it plays by messages, under the documented content security policy", async ({ page }) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(arenaUrl.replace("#", "strict#"));
    await expectPlaying(page);
    expect([(await stats(page)).transport, errors]).toEqual(["transfer", []]);
  });
});
