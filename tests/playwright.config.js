import { defineConfig } from "@playwright/test";
import { LAUNCH, LAUNCH_SHELL, PHONE } from "./support/browser.js";

/** These install the app, take pushes or are frozen, which the headless shell cannot do. */
const FULL_BROWSER = "browser/{installed,phone-down,shared-phone,social}.spec.js";

export default defineConfig({
  projects: [
    { name: "full browser", testMatch: FULL_BROWSER, use: { launchOptions: LAUNCH } },
    { name: "rest", testMatch: ["browser/*.spec.js", "edge/*.spec.js"], testIgnore: FULL_BROWSER },
  ],
  outputDir: "../test-results/browser",
  fullyParallel: true,
  forbidOnly: true,
  // More than there are cores on a small machine, since many tests wait for the server's timers or between taps.
  workers: 4,
  // These only catch a hang, so they leave room for a machine several times slower. Speed is for the benchmarks.
  timeout: 480_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: LAUNCH_SHELL, viewport: PHONE, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
