import { defineConfig } from "@playwright/test";
import { LAUNCH, PHONE } from "./support/browser.js";

export default defineConfig({
  testMatch: ["browser/*.spec.js", "edge/*.spec.js"],
  outputDir: "../test-results/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: PHONE, actionTimeout: 15_000, screenshot: "only-on-failure" },
});
