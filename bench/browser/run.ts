import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../../scripts/browsers.mjs";
import { startServer } from "../../src/cli/server.ts";
import {
  type BrowserBenchOptions,
  type BrowserBenchResult,
  CONTENDERS,
  type Measured,
  type PageResult,
  type Ratio,
} from "./results.ts";

const PEER_PACKAGES = { pixi: "pixi.js", phaser: "phaser" };
const PAGE = `<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="main.js"></script></body>`;

async function buildPage(external: string[]): Promise<string> {
  const outDir = resolve(".cache/browser-bench");
  const rolldownOptions = { input: "bench/browser/page/main.ts", external, output: { entryFileNames: "main.js" } };
  await build({ logLevel: "error", publicDir: false, build: { outDir, rolldownOptions } });
  writeFileSync(join(outDir, "index.html"), PAGE);
  return outDir;
}

function ratioOf({ contenders }: PageResult, time: "mainThreadMs" | "wholeFrameMs", target: number): Ratio | undefined {
  const valid = contenders.filter((contender): contender is Measured => "sameWork" in contender && contender.sameWork);
  const ours = valid.find(({ name }) => name === "hailstorm-regl");
  const [peer] = valid.filter(({ name }) => name in PEER_PACKAGES).sort((a, b) => a[time].median - b[time].median);
  if (!ours || !peer) return undefined;
  const ratio = ours[time].median / peer[time].median;
  return { peer: peer.name, ratio, target, met: ratio <= target };
}

function ownStylesRatio({ contenders }: PageResult, target: number): Ratio | undefined {
  const [own, stock] = ["regl-own-styles", "hailstorm-regl"].map((wanted) =>
    contenders.find((each): each is Measured => each.name === wanted && "sameWork" in each && each.sameWork),
  );
  if (!own || !stock) return undefined;
  const ratio = own.mainThreadMs.median / stock.mainThreadMs.median;
  return { peer: stock.name, ratio, target, met: ratio <= target };
}

/** Draws the same simulated frames with our renderer, PixiJS and Phaser, in one Chromium. Run it from the project's root. */
export async function runBrowserBench(options: BrowserBenchOptions = {}): Promise<BrowserBenchResult> {
  const { sprites = 100_000, frames = 30, sizePx = 8, against = CONTENDERS } = options;
  const missing = Object.entries(PEER_PACKAGES).filter(([, name]) => !existsSync(join("node_modules", name)));
  const folder = await buildPage(missing.map(([, name]) => name));
  const browser = await chromium.launch(launchOptions({ webgpu: true }));
  const server = await startServer({ port: 0, folders: { "/": folder } });
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const result = await page.evaluate(({ missingPeers, ...task }) => window.measureContenders(task, missingPeers), {
      sprites,
      frames,
      sizePx,
      against,
      missingPeers: missing.map(([peer]) => peer),
    });
    return {
      ...result,
      browser: `Chromium ${browser.version()}`,
      mainThread: ratioOf(result, "mainThreadMs", 0.1),
      wholeFrame: ratioOf(result, "wholeFrameMs", 1),
      ownStyles: ownStylesRatio(result, 1.5),
    };
  } finally {
    await browser.close();
    server.close();
  }
}
