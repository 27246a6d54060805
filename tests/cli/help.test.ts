// The list of commands in --help.
import { expect, test } from "vitest";
import { output } from "./run";

test("players' commands come first, and developers' stand apart at the end", () => {
  const groups = output(["--help"]).match(/^For .*:\n( {2}.*\n)+/gm) ?? [];
  expect(groups[0]).toMatch(/^For players:.*\n {2}play .*\n {2}serve /s);
  expect(groups.at(-1)).toMatch(/^For developers:.*\n {2}bench .*\n {2}train /s);
});
