import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser that the environment variable names, or else the first of these on PATH. */
export function findBrowser(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? places.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or name it in ${variable}.`);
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
    launchOptions: {
      executablePath: findBrowser("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
      args: ["--disable-gpu"],
    },
  },
});
