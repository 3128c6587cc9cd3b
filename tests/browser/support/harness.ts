import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { HARNESS_FOLDER, ROOT } from "./serve.ts";

const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<body style="margin: 0"><script type="module" src="main.js"></script></body>`;
const built = new Set();

/** Each test worker has its own, so that none empties a folder that another is serving. */
export const harnessFolder = (name) => join(HARNESS_FOLDER, `${name}-${process.env.TEST_PARALLEL_INDEX}`);

/** Bundles tests/browser/harness/NAME.ts, once, as the app is bundled. Returns the URL of an empty page that runs it. */
export async function harnessUrl(name) {
  const outDir = harnessFolder(name);
  if (!built.has(name)) {
    const input = join(ROOT, "tests/browser/harness", `${name}.ts`);
    const rolldownOptions = { input, output: { entryFileNames: "main.js" } };
    await build({ root: ROOT, logLevel: "error", build: { outDir, minify: false, rolldownOptions } });
    writeFileSync(join(outDir, "index.html"), PAGE);
    built.add(name);
  }
  return `/harness/${basename(outDir)}/`;
}
