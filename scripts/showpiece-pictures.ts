// Usage: node scripts/run.mjs scripts/showpiece-pictures.ts
// Films a few seconds of the shipped replays of Shoal, Whiteout and Deluge, for the top of the README. It needs
// img2webp, from libwebp. The picture is too small to show more than a share of the bullets, so it draws only those.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { startServer } from "../src/cli/server.ts";
import { NO_INPUT } from "../src/engine/game.ts";
import { decodeReplay } from "../src/runtime/replay/codec.ts";
import { unpackInput } from "../src/runtime/replay/replay.ts";
import { launchOptions } from "./browsers.mjs";
import type { Shots } from "./showpieces/camera.ts";

const FOLDER = ".cache/showpieces";
const WIDTH = 896;
const TICKS_A_FRAME = 4;
const SCENES = [
  { name: "shoal", density: 1 / 8, from: 2080, frames: 28 },
  { name: "whiteout", density: 1 / 4, from: 2080, frames: 20 },
  { name: "deluge", density: 1, from: 2450, frames: 10 },
];

function shotsOf({ name, density, from, frames }: (typeof SCENES)[number]): Shots {
  const { scenario, inputs } = decodeReplay(readFileSync(`assets/replays/${name}.replay`));
  return {
    scenario: { ...scenario, options: { ...scenario.options, density } },
    inputs: Array.from(inputs, (input) => unpackInput(input, { ...NO_INPUT })),
    ticks: Array.from({ length: frames }, (_, frame) => from + frame * TICKS_A_FRAME),
    width: WIDTH,
  };
}

const output = { entryFileNames: "main.js", topLevelVar: false };
await build({
  logLevel: "error",
  build: { outDir: FOLDER, rolldownOptions: { input: "scripts/showpieces/camera.ts", output } },
});
writeFileSync(`${FOLDER}/index.html`, '<!doctype html><script type="module" src="main.js"></script>');
mkdirSync(`${FOLDER}/frames`);

const server = await startServer({ port: 0, folders: { "/": FOLDER } });
const browser = await chromium.launch(launchOptions());
const files: string[] = [];
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.waitForFunction("globalThis.shoot");
  for (const scene of SCENES) {
    for (const picture of await page.evaluate<string[]>(`shoot(${JSON.stringify(shotsOf(scene))})`)) {
      const file = `${FOLDER}/frames/${files.length}.png`;
      writeFileSync(file, Buffer.from(picture, "base64"));
      files.push(file);
    }
  }
} finally {
  await browser.close();
  server.close();
}
const frameMs = String(Math.round((1000 * TICKS_A_FRAME) / 60));
execFileSync("img2webp", [
  "-d",
  frameMs,
  "-lossy",
  "-q",
  "15",
  "-m",
  "4",
  ...files,
  "-o",
  "docs/images/showpieces.webp",
]);
