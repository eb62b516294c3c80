import { defineConfig } from "@playwright/test";
import { LAUNCH, PHONE } from "./support/browser.js";

/** These are about what is on the screen. They go without the service worker, which would copy the whole site for each test. */
const SCREENS = "browser/{audit,double-tap,keyboard,modes,phone-down,playing}.spec.js";

export default defineConfig({
  projects: [
    { name: "screens", testMatch: SCREENS, use: { serviceWorkers: "block" } },
    { name: "whole", testMatch: ["browser/*.spec.js", "edge/*.spec.js"], testIgnore: SCREENS },
  ],
  outputDir: "../test-results/browser",
  fullyParallel: true,
  forbidOnly: true,
  // One more than there are cores on a small machine, since some tests wait for the server's timers.
  workers: 3,
  // These only catch a hang, so they leave room for a machine several times slower. Speed is for the benchmarks.
  timeout: 480_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH, viewport: PHONE, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
