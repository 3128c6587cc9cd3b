// Makes sure that the tests have a Chromium: one in a setting or on PATH, else Debian's, else Playwright's.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium, findOnPath } from "./chromium.mjs";

const succeeds = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

async function hasPlaywrightChromium() {
  const { chromium } = await import("@playwright/test");
  return existsSync(chromium.executablePath());
}

function installWithApt() {
  // Ubuntu's package only points to a snap.
  if (!findOnPath(["apt-get"]) || succeeds("grep -qs ^ID=ubuntu /etc/os-release")) return false;
  const apt = `${process.getuid?.() === 0 ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install -y --no-install-recommends chromium`) && Boolean(findChromium());
}

const found = findChromium() || (await hasPlaywrightChromium());
if (!found && !installWithApt() && !succeeds("npx playwright install chromium")) {
  console.error("The tests need Chromium, and none could be installed. Install one, or set CHROMIUM_PATH to it.");
  process.exit(1);
}
