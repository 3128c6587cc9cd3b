// Where the browsers are, and how to start Chromium on a machine with no GPU.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const PLAIN_ARGS = [
  ...["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"],
  "--disable-sync",
];

// WebGPU needs all four: with fewer there is an adapter, but drawing to a canvas loses the device.
const WEBGPU_ARGS = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find((path) => existsSync(path));
}

/** The browser in a setting or on PATH. Without one, Playwright uses its own. */
export function findChromium() {
  const setting = ["CHROMIUM_PATH", "CHROME_PATH", "CHROME_BIN"].find((name) => process.env[name]);
  if (!setting) return findOnPath(NAMES);
  const path = process.env[setting] ?? "";
  const found = existsSync(path) ? path : findOnPath([path]);
  if (!found) throw new Error(`${setting} is "${path}", where there is no browser. Correct it or unset it.`);
  return found;
}

export const findFirefox = () => process.env.FIREFOX_PATH ?? findOnPath(["firefox-esr", "firefox"]);
export const findWebKitDriver = () => process.env.WEBKIT_DRIVER_PATH ?? findOnPath(["WebKitWebDriver"]);
export const findJavaScriptCore = () => process.env.JSC_PATH ?? findOnPath(["jsc"]);

/** With `webgpu`, an emulated GPU paints the whole page too, at several times the cost. */
export function launchOptions({ webgpu = false } = {}) {
  return { executablePath: findChromium(), args: [...PLAIN_ARGS, ...(webgpu ? WEBGPU_ARGS : [])] };
}
