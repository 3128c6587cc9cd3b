import { join } from "node:path";
import { defineConfig, type UserConfig } from "vite";
import packageJson from "./package.json" with { type: "json" };
import { assemblyScript } from "./scripts/assemblyscript-plugin.ts";
import { compactSite } from "./scripts/compact-site-plugin.ts";
import { isolationWorker } from "./scripts/isolation-plugin.ts";
import { licences } from "./scripts/licences-plugin.ts";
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

const TYPESCRIPT = ["./typescript/erase.ts"];
const INTERPRETER = ["./interpreted/program.ts", "./interpreter/interpreter.ts", "./binary.ts"];

/** A page that `hailstorm build` puts a game into. It has a budget of 400 KB, so some imports are left out. */
function site(name: string, leftOut: readonly string[]): UserConfig {
  const root = join(import.meta.dirname, "src/app/standalone");
  return {
    ...app,
    root,
    plugins: [app.plugins, compactSite(), licences()],
    define: { "import.meta.env.ONE_GAME": true },
    resolve: { alias: Object.fromEntries(leftOut.map((path) => [path, join(root, "left-out.ts")])) },
    build: {
      ...app.build,
      outDir: join(import.meta.dirname, "dist", name),
      emptyOutDir: true,
      rolldownOptions: { checks, output: KEEP_CONSTANTS },
    },
  };
}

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
  worker: { ...worker, plugins: () => [assemblyScript(), quickJs({ inlinedWorker: true })] },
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

const BUILDS: Readonly<Record<string, UserConfig>> = {
  cli,
  lib,
  site: site("site", [...TYPESCRIPT, ...INTERPRETER]),
  "site-interpreted": site("site-interpreted", TYPESCRIPT),
};

export default defineConfig(({ mode }) => BUILDS[mode] ?? app);
