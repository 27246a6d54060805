// Slips that people make in typing, saving and mailing a file: each is read rightly, warned of, or refused with its cause.
import { expect, test } from "vitest";
import { json, run } from "./run";

const HEAD =
  "sandtable 1\ngame frontier\nboard 6 6\npiece red infantry c2 north\npiece blue infantry c5 south\n";

test("a file that was read as Windows-1252 says so, at its first such letter", () => {
  const file = Buffer.from(`${HEAD}title Café\nside red Armée\n`, "latin1");
  const message =
    "the file is not UTF-8, so it was read as Windows-1252; if letters look wrong, save it as UTF-8";
  expect(run(["show", "-"], file)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Café"),
    stderr: `-:6: warning: ${message}\n`,
  });
  expect(json(["check", "-"], file)).toEqual({ valid: true, problems: [], warnings: [{ line: 6, message }] });
  expect(json(["check", "-"], `${HEAD}title Café\n`).warnings).toEqual([]);
});
