// The checks of the page that are too dear for `make test`.
import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

export default defineConfig({ ...base, testDir: ".", outputDir: "../../test-results" });
