import { cpSync } from "node:fs";
import { test } from "@playwright/test";
import { Host } from "../server/host";

/** A server over a copy of the database that a release left. */
export function serveFrozen(folder: string): Promise<Host> {
  const data = test.info().outputPath("data");
  cpSync(`${folder}/server`, data, { recursive: true });
  return Host.start({ data });
}
