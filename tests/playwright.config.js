import { defineConfig } from "@playwright/test";
import { LAUNCH, PHONE } from "./support/browser.js";

export default defineConfig({
  testMatch: ["browser/*.spec.js", "edge/*.spec.js"],
  outputDir: "../test-results/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // These only catch a hang, so they leave room for a machine several times slower. Speed is for the benchmarks.
  timeout: 480_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: PHONE, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
