import { defineConfig, type UserConfig } from "vite";
import { assemblyScript } from "./scripts/assemblyscript-plugin.ts";

const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

const app: UserConfig = {
  base: "./",
  plugins: [assemblyScript()],
  worker: { format: "es", plugins: () => [assemblyScript()] },
  server: { headers: ISOLATION },
  preview: { headers: ISOLATION },
  build: { outDir: "dist/app", target: "es2022" },
};

const cli: UserConfig = {
  plugins: [assemblyScript()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: {
      input: { hailstorm: "src/cli/main.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
};

export default defineConfig(({ mode }) => (mode === "cli" ? cli : app));
