import { defineConfig } from "@playwright/test";
import { lightChromium } from "./tests/e2e/support-chromium";

export default defineConfig({
  testDir: "tests/e2e",
  // `make test-browsers` runs these, which keeps `make test` short.
  grepInvert: /@slow/,
  workers: 2,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // The limits only catch a hang: no test is about time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: lightChromium,
  },
});
