// What the commands' tests share.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export { json, output, PROGRAM, run } from "./program";

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
