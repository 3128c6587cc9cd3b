/** Firefox and WebKit, which Playwright cannot drive as Debian builds them. Both give a page with puppeteer's methods. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox, findOnPath, findWebKitDriver } from "../../../scripts/browsers.mjs";

const VIEWPORT = { width: 640, height: 480 };
/** The WebDriver protocol's names for the keys that print nothing. */
const KEYS = { ArrowLeft: "\uE012", Control: "\uE009", Enter: "\uE007", Escape: "\uE00C" };

/** Outside CI, a machine that cannot install an engine skips it. */
export function need(path, name) {
  test.skip(!path && !process.env.CI, `${name} is not installed`);
  expect(path, `CI needs ${name}`).toBeTruthy();
  return path;
}

/** On Linux, both have WebGL only with a display. */
async function withDisplay(use) {
  if (process.platform !== "linux" || process.env.DISPLAY) return use(process.env);
  const server = spawn(need(findOnPath(["Xvfb"]), "Xvfb"), ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return use({ ...process.env, DISPLAY: `:${String(number).trim()}` }).finally(() => server.kill());
}

export function inFirefox(use) {
  const executablePath = need(findFirefox(), "Firefox");
  return withDisplay(async (env) => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, env, defaultViewport: VIEWPORT });
    await use(await browser.newPage()).finally(() => browser.close());
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function pageOf(command) {
  const keys = (...actions) => command("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const stroke = (name) => [key("keyDown", name), key("keyUp", name)];
  return {
    goto: (url) => command("/url", { url }),
    reload: () => command("/refresh", {}),
    evaluate: (script, ...args) => command("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    screenshot: () => command("/screenshot"),
    keyboard: {
      down: (name) => keys(key("keyDown", name)),
      up: (name) => keys(key("keyUp", name)),
      press: (name) => keys(...stroke(name)),
      type: (text) => keys(...[...text].flatMap(stroke)),
    },
  };
}

export function inWebKit(use) {
  const executable = need(findWebKitDriver(), "WebKitWebDriver");
  return withDisplay(async (env) => {
    const port = await freePort();
    const driver = spawn(executable, [`--port=${port}`], {
      env: { ...env, JSC_useSharedArrayBuffer: "1" },
      stdio: "ignore",
    });
    async function request(path, body, method = body ? "POST" : "GET") {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
      return value;
    }
    try {
      await expect(() => request("/status")).toPass({ timeout: 30_000 });
      const session = `/session/${(await request("/session", { capabilities: {} })).sessionId}`;
      const page = pageOf((path, body) => request(session + path, body));
      await use(page).finally(() => request(session, undefined, "DELETE"));
    } finally {
      driver.kill();
    }
  });
}
