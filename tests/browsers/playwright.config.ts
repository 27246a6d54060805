// The checks of the page that are too dear for `make test`: this folder's, and those of tests/e2e tagged @slow.
import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";
import { wholeChromium } from "../e2e/support-chromium";

export default defineConfig({
  ...base,
  outputDir: "../../test-results",
  grepInvert: undefined,
  projects: [
    { name: "browsers", testDir: ".", use: { launchOptions: wholeChromium } },
    { name: "slow", testDir: "../e2e", grep: /@slow/ },
  ],
});
