// Usage: node scripts/run.mjs FILE.ts [ARGS...]
// Bundles a TypeScript program as the command line is bundled, so that it runs at full speed, then runs it.
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";

const root = join(import.meta.dirname, "..");
const [entry] = process.argv.splice(2, 1);
const outDir = join(root, ".cache/run", basename(entry, ".ts"));
await build({
  root,
  mode: "script",
  logLevel: "error",
  publicDir: false,
  build: {
    ssr: resolve(entry),
    outDir,
    minify: false,
    rolldownOptions: { output: { entryFileNames: "main.js", topLevelVar: false } },
  },
});
await import(pathToFileURL(join(outDir, "main.js")).href);
