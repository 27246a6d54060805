import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];

/** The browser that the environment variable names, or else the first of these on PATH. */
export function findBrowser(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or name it in ${variable}.`);
  return found;
}

const launching = (names: string[]) => ({
  executablePath: findBrowser("CHROMIUM", names),
  args: ["--disable-gpu"],
});

/** The browser that people use. Only this one judges whether a site can be installed. */
export const wholeChromium = launching(WHOLE);
/** The same engine with no window around it, which takes about half the time. */
export const lightChromium = launching(["chromium-headless-shell", ...WHOLE]);
