// The checks of the page that are too dear for `make test`.
import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";
import { wholeChromium } from "../e2e/support-chromium";

export default defineConfig({
  ...base,
  testDir: ".",
  outputDir: "../../test-results",
  use: { ...base.use, launchOptions: wholeChromium },
});
