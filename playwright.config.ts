import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  return found;
}

export default defineConfig({
  testDir: "tests/e2e",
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
    launchOptions: { executablePath: process.env.CHROMIUM ?? findChromium(), args: ["--disable-gpu"] },
  },
});
