// Makes sure that the tests have a Chromium: one in a setting or on PATH, else Debian's, else Playwright's.
// The other engines come from Debian where they can. Their tests skip without them, except in CI.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium, findFirefox, findJavaScriptCore, findOnPath, findWebKitDriver } from "./browsers.mjs";

const succeeds = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

async function hasPlaywrightChromium() {
  const { chromium } = await import("@playwright/test");
  return existsSync(chromium.executablePath());
}

/** @param {string[]} packages */
function installWithApt(packages) {
  // Ubuntu's package only points to a snap.
  if (!findOnPath(["apt-get"]) || succeeds("grep -qs ^ID=ubuntu /etc/os-release")) return false;
  const apt = `${process.getuid?.() === 0 ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install -y --no-install-recommends ${packages.join(" ")}`);
}

const hasChromium = async () => Boolean(findChromium() || (await hasPlaywrightChromium()));

// Both draw WebGL with Mesa.
const MESA = ["libgl1", "libegl1", "libgles2", "libgl1-mesa-dri"];
const FIREFOX = ["firefox-esr", "libpci3", ...MESA];
const WEBKIT = ["webkit2gtk-driver", ...MESA];
const missing = [
  ...((await hasChromium()) ? [] : ["chromium"]),
  ...(findFirefox() ? [] : FIREFOX),
  ...(findWebKitDriver() ? [] : WEBKIT),
  ...(findOnPath(["Xvfb"]) ? [] : ["xvfb"]),
  ...(findJavaScriptCore() ? [] : ["libjavascriptcoregtk-4.0-bin"]),
];
if (missing.length > 0) installWithApt(missing);

// One package that this system lacks fails the whole list.
if (!(await hasChromium()) && !installWithApt(["chromium"]) && !succeeds("npx playwright install chromium")) {
  console.error("The tests need Chromium, and none could be installed. Install one, or set CHROMIUM_PATH to it.");
  process.exit(1);
}
