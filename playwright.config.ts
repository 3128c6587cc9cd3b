import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browsers.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/browser/support/serve.ts",
  // One test can wait on the game's clock while another works. More would starve software rendering.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    // The global set-up serves dist/app on a free port, and test workers read this file again after it.
    baseURL: process.env.HAILSTORM_TEST_URL,
    viewport: { width: 800, height: 600 },
    launchOptions: launchOptions(),
  },
});
