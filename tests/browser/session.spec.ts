import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { runCli } from "../support/cli.ts";
import { harnessUrl } from "./support/harness.ts";
import { expectStat, stats, waitFrames, waitTicks } from "./support/stats.ts";

test.use({ viewport: { width: 260, height: 360 }, hasTouch: true });

const bulletml = (body) => `<bulletml><action label="top">${body}</action></bulletml>`;
const fire = (type, direction, speed) =>
  `<fire><direction type="${type}">${direction}</direction><speed>${speed}</speed><bullet/></fire>`;
const SPRAY = bulletml(
  `<repeat><times>9999</times><action>${fire("aim", "$rand * 90 - 45", 3)}<wait>1</wait></action></repeat>`,
);
const THREE_WAYS = bulletml(fire("absolute", 90, 2) + fire("absolute", 180, 3) + fire("absolute", 300, 1));

const start = (page, xml, options?) => page.evaluate(([text, given]) => window.start(text, given), [xml, options]);
const playerX = async (page) => (await stats(page)).player.x;
const picture = async (page) => PNG.sync.read(await page.locator("canvas").screenshot());

test.beforeEach(async ({ page }) => {
  await page.goto(await harnessUrl("session"));
});

async function expectStill(page) {
  await waitTicks(page, 10);
  const { player } = await stats(page);
  await waitTicks(page, 8);
  expect((await stats(page)).player).toEqual(player);
}

test("keys move the player by their physical position, and let go on blur and in text fields", async ({ page }) => {
  await start(page, SPRAY);
  const devtools = await page.context().newCDPSession(page);
  const azerty = (type) =>
    devtools.send("Input.dispatchKeyEvent", { type, code: "KeyA", key: "q", windowsVirtualKeyCode: 81 });
  await Promise.all([azerty("keyDown"), azerty("keyUp")]);
  await expectStat(page, ({ player }) => player.x).toBeLessThan(240);
  await expectStill(page);

  const before = await playerX(page);
  await page.evaluate((from) => {
    const stop = window.session.on("frame", () => {
      if (window.hailstorm.stats().player.x <= from) return;
      stop();
      dispatchEvent(new Event("blur"));
    });
  }, before);
  await page.keyboard.down("Shift");
  await page.keyboard.down("ArrowRight");
  await expectStat(page, ({ player }) => player.x).toBeGreaterThan(before);
  await expectStill(page);
  const after = await playerX(page);
  expect(after).toBeLessThan(before + 40);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.up("Shift");

  await page.locator("input").pressSequentially("a a");
  await waitTicks(page, 10);
  expect([await page.locator("input").inputValue(), await playerX(page)]).toEqual(["a a", after]);
});

test("a finger drags the player relatively and fires, and a stick has a dead zone", async ({ page }) => {
  await start(page, SPRAY);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 50, y: 100 });
  await touch("touchMove", { x: 80, y: 60 });
  await expectStat(page, ({ player }) => [Math.round(player.x), Math.round(player.y)]).toEqual([300, 480]);
  expect(await page.evaluate(async () => (await window.session.replay()).inputs.at(-1) >>> 16)).toBe(1);
  await touch("touchEnd");

  const tilt = (x) =>
    page.evaluate((axis) => {
      navigator.getGamepads = () => [{ axes: [axis, 0], buttons: [] }];
    }, x);
  await tilt(-0.15);
  await expectStill(page);
  await tilt(-0.6);
  await expectStat(page, ({ player }) => player.x).toBeLessThan(290);
});

test("bullets are drawn where Node has them, and again after the context is lost", async ({ page }, info) => {
  writeFileSync(info.outputPath("test.xml"), THREE_WAYS);
  const { bullets } = JSON.parse(runCli("trace", info.outputPath("test.xml"), "--ticks", "60").stdout);
  await start(page, THREE_WAYS, { paused: true, messages: false });
  await page.evaluate(() => window.session.seek(60));
  await waitFrames(page, 2);

  const before = await picture(page);
  // The stage shows the field at half its size.
  const brightness = (x, y) => {
    const at = 4 * (Math.floor(y / 2) * before.width + Math.floor(x / 2));
    return Math.max(...before.data.subarray(at, at + 3));
  };
  expect(bullets).toHaveLength(3);
  for (const [x, y] of bullets) {
    expect(brightness(x, y)).toBeGreaterThan(180);
    for (const [dx, dy] of [
      [16, 0],
      [-16, 0],
      [0, 16],
      [0, -16],
    ])
      expect(brightness(x + dx, y + dy)).toBeLessThan(110);
  }

  await page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await page.waitForFunction(() => window.session.state.graphicsLost);
  await page.evaluate(() => window.session.resume());
  await page.evaluate(() => window.loser.restoreContext());
  await expect.poll(async () => (await picture(page)).data.equals(before.data)).toBe(true);
  expect(await stats(page)).toMatchObject({ tick: 60, paused: true });

  await page.keyboard.press("Escape");
  await waitTicks(page, 3);
  await page.evaluate(() => window.loser.loseContext());
  await expectStat(page, ({ paused }) => paused).toBe(true);
});

for (const transport of ["shared", "transfer"]) {
  test(`the ${transport} transport gives Node's hash`, async ({ page }, info) => {
    await start(page, SPRAY, { transport, speed: 4 });
    await page.keyboard.down("KeyW");
    await waitTicks(page, 70);
    await page.keyboard.press("Escape");
    await expectStat(page, ({ paused }) => paused).toBe(true);
    const shown = await stats(page);
    expect(shown.transport).toBe(transport);
    expect(shown.bullets).toBeGreaterThan(50);
    expect(shown.player.y).toBeLessThan(560);

    const { hash } = await page.evaluate(() => window.session.inspect("hash"));
    writeFileSync(info.outputPath("run.replay"), Uint8Array.from(await page.evaluate(() => window.replayBytes())));
    const inNode = JSON.parse(runCli("replay", info.outputPath("run.replay"), "--json").stdout);
    expect(inNode).toMatchObject({ verified: true, ticks: shown.tick, hash });
  });
}

test("a hidden tab pauses until the player resumes, and a still picture is not drawn again", async ({ page }) => {
  // Playwright keeps every page visible, so the browser's side of this is played by hand.
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await start(page, SPRAY);
  await waitTicks(page, 5);
  await setHidden(true);
  await expectStat(page, ({ paused }) => paused).toBe(true);
  const { tick } = await stats(page);
  await setHidden(false);
  await expectStat(page, ({ framesPerSecond, drawMs }) => drawMs > 0 && framesPerSecond === 0).toBe(true);
  await waitFrames(page, 10);
  expect(await stats(page)).toMatchObject({ tick, paused: true });

  await page.keyboard.press("F3");
  await expect(page.locator("[data-stage=stats]")).toContainText(new RegExp(`tick +${tick}\\s+bullets`));
  await page.getByRole("button", { name: "Resume" }).click();
  await waitTicks(page, 3);
});

test("a crashed worker, and a browser without WebGL or SIMD, each get a message", async ({ page }) => {
  await start(page, SPRAY);
  await page.workers()[0].evaluate(() => void setTimeout(() => Reflect.apply(undefined, undefined, [])));
  await expect(page.getByRole("alert")).toContainText("worker crashed");
  await expect(page.evaluate(() => window.session.replay())).rejects.toThrow("stopped");

  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function only2d(type, options) {
      return type === "2d" ? getContext.call(this, type, options) : null;
    };
  });
  expect(await start(page, SPRAY)).toMatchObject({ kind: "browser" });
  await expect(page.getByRole("alert")).toContainText("WebGL");

  await page.evaluate(() => {
    WebAssembly.validate = () => false;
  });
  await start(page, SPRAY);
  await expect(page.getByRole("alert")).toContainText("WebAssembly SIMD");
});

test("starting and leaving 50 games leaves no worker, context or session behind", async ({ page }) => {
  await page.evaluate(async (xml) => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    window.sessions = [];
    HTMLCanvasElement.prototype.getContext = function track(type, ...rest) {
      const context = getContext.call(this, type, ...rest);
      if (type === "webgl") window.contexts.push(new WeakRef(context));
      return context;
    };
    for (let game = 0; game < 50; game++) {
      const ready = window.start(xml);
      window.sessions.push(new WeakRef(window.session));
      // Most are left while they are still starting, each at another moment.
      await (game % 5 === 0 ? ready : new Promise((resolve) => setTimeout(resolve, game)));
    }
    window.session.dispose();
    window.session = undefined;
  }, SPRAY);
  await expect.poll(() => page.workers().length).toBe(0);
  const leftBehind = async () => {
    await page.requestGC();
    return page.evaluate(() => ({
      contexts: window.contexts.filter((context) => context.deref()?.isContextLost() === false).length,
      sessions: window.sessions.filter((session) => session.deref()).length,
      canvases: document.querySelectorAll("canvas").length,
    }));
  };
  await expect.poll(leftBehind).toEqual({ contexts: 0, sessions: 0, canvases: 0 });
});

test("an embedder keeps its globals, F3 and its address, and has all 16 buttons", async ({ page }) => {
  await page.goto(`${await harnessUrl("session")}?renderer=webgpu&transport=transfer`);
  const controls = {
    buttons: [
      { bit: 8, keys: ["KeyC"] },
      { bit: 32768, keys: ["KeyP"] },
    ],
  };
  await start(page, SPRAY, { debug: false, controls });
  await page.keyboard.press("F3");
  expect(
    await page.evaluate(() => [
      window.hailstorm,
      session.stats(),
      document.querySelector("pre")?.textContent || undefined,
    ]),
  ).toMatchObject([undefined, { renderer: "regl", transport: "shared" }, undefined]);

  const latest = () => page.evaluate(async () => (await session.replay()).inputs.at(-1) >>> 16);
  for (const key of ["c", "p", "z"]) await page.keyboard.down(key);
  await page.evaluate(() => session.hold(256, true));
  await expect.poll(latest).toBe(32768 + 256 + 8 + 1);
  await page.keyboard.up("p");
  await page.evaluate(() => session.hold(256, false));
  await expect.poll(latest).toBe(8 + 1);
  await expect(page.evaluate(() => session.hold(3, true))).rejects.toThrow("not one of the 16 bits");
});
