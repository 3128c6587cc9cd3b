import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browsers.mjs";

const SLOWEST = ["package.spec.ts", "faults.spec.ts"];
const WITH_WEBGPU = [
  "bench.spec.ts",
  "render.spec.ts",
  "render-faults.spec.ts",
  "render-pictures.spec.ts",
  "own-art.spec.ts",
];

export default defineConfig({
  testDir: "tests/browser",
  projects: [
    // These start first, so that neither worker ends long after the other.
    { name: "slow", testMatch: SLOWEST },
    { name: "app", testMatch: "*.spec.ts", testIgnore: [...SLOWEST, ...WITH_WEBGPU] },
    { name: "webgpu", testMatch: WITH_WEBGPU, use: { launchOptions: launchOptions({ webgpu: true }) } },
  ],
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
