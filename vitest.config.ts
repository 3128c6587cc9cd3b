import { defineConfig } from "vitest/config";
import { assemblyScript } from "./scripts/assemblyscript-plugin.ts";

export default defineConfig({
  plugins: [assemblyScript()],
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000, maxWorkers: 2 },
});
