// Programs that need the page in a browser, and are no tests.
import { defineConfig } from "@playwright/test";
import base from "./playwright.config";

export default defineConfig({ ...base, testMatch: "*.tool.ts", workers: 1 });
