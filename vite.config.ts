import { join } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import packageJson from "./package.json" with { type: "json" };
import { assemblyScript } from "./scripts/assemblyscript-plugin.ts";
import { isolationWorker } from "./scripts/isolation-plugin.ts";
import { quickJs } from "./scripts/quickjs-plugin.ts";
import { ISOLATION } from "./src/cli/server.ts";

/** Vite would turn every top-level `const` into a `var`, which engines cannot fold into the hot loops. */
const KEEP_CONSTANTS = { topLevelVar: false };
/** The first build waits on the AssemblyScript compiler, which deserves no warning. */
const checks = { bundlerTimings: false };
const worker: UserConfig["worker"] = {
  format: "es",
  plugins: () => [assemblyScript(), quickJs()],
  rolldownOptions: { checks, output: KEEP_CONSTANTS },
};

const app: UserConfig = {
  base: "./",
  plugins: [assemblyScript(), quickJs(), isolationWorker()],
  worker,
  server: { headers: ISOLATION },
  preview: { headers: ISOLATION },
  // The largest chunk is the lab, with its editor, which players never download.
  build: { outDir: "dist/app", target: "es2022", chunkSizeWarningLimit: 700, rolldownOptions: { checks } },
};

/** The page that `hailstorm build` puts a game into. */
const site: UserConfig = {
  ...app,
  root: "src/app/standalone",
  resolve: { alias: { "./typescript/erase.ts": join(import.meta.dirname, "src/app/standalone/no-types.ts") } },
  build: { ...app.build, outDir: "../../../dist/site", emptyOutDir: true },
};

const cli: UserConfig = {
  plugins: [assemblyScript(), quickJs()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: {
      checks,
      input: { hailstorm: "src/cli/main.ts", "stress-worker": "workers/stress.ts" },
      output: { ...KEEP_CONSTANTS, chunkFileNames: "[name]-[hash].js" },
    },
  },
};

const lib: UserConfig = {
  base: "./",
  plugins: [assemblyScript(), quickJs()],
  worker,
  publicDir: false,
  build: {
    outDir: "dist/lib",
    target: "es2022",
    minify: false,
    lib: {
      formats: ["es"],
      entry: ["index", "game", "pattern", "analysis", "arena-worker"].map((name) => `src/api/${name}.ts`),
    },
    rolldownOptions: {
      checks,
      external: (id) => Object.keys(packageJson.dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
      // One file a module, so that a user's bundler leaves the simulation out of the page, and the page out of a worker.
      output: { ...KEEP_CONSTANTS, preserveModules: true, preserveModulesRoot: "src" },
    },
  },
};

const BUILDS: Readonly<Record<string, UserConfig>> = { site, cli, lib };

export default defineConfig(({ mode }) => BUILDS[mode] ?? app);
