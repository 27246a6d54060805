// Runs the built program as a script would.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** SANDTABLE_PROGRAM names another build, such as build/checked/sandtable, by its whole path. */
export const PROGRAM =
  process.env.SANDTABLE_PROGRAM ?? fileURLToPath(new URL("../../build/sandtable", import.meta.url));

export function run(args: string[], input: string | Buffer = "", options = {}) {
  const done = spawnSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: 1 << 28, ...options });
  if (done.status === null) throw done.error ?? new Error(`killed by ${done.signal}`);
  return { status: done.status, stdout: done.stdout, stderr: done.stderr };
}

/** The output of a run that must succeed. */
export function output(args: string[], input: string | Buffer = "") {
  const done = run(args, input);
  if (done.status !== 0) throw new Error(`sandtable ${args.join(" ")} exited ${done.status}: ${done.stderr}`);
  return done.stdout;
}

export function json(args: string[], input: string | Buffer = "") {
  return JSON.parse(output([...args, "--json"], input));
}
