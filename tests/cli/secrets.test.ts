// The terminal keeps the computer's orders to itself, and follows the players that a file names.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratchFolder } from "./run";

function told(comment: string, ...options: string[]): string[] {
  const path = join(scratchFolder(), "game.sand");
  writeFileSync(
    path,
    `sandtable 1\ngame frontier\n${comment}\nbriefing A raid.\norders red Go left.\norders blue Go right.\n` +
      "event dawn when sequence 1\nthen dawn tell Drums.\npiece red infantry a1 north\npiece blue infantry l12 south\n",
  );
  const { stdout } = run(["play", path, "--seed", "1", ...options], "");
  return ["Go left.", "Go right.", "Drums."].filter((words) => stdout.includes(words));
}

test("a player reads only their own orders, and an umpire both", () => {
  expect(told("")).toEqual(["Go left.", "Drums."]);
  expect(told("", "--umpire")).toEqual(["Go left.", "Go right.", "Drums."]);
});

test("a file's players hold unless the command names one, and a file cannot name a program", () => {
  const comment = "# players: red recruit, blue human";
  expect(told(comment)).toEqual(["Go right.", "Drums."]);
  expect(told(comment, "--blue", "recruit")).toEqual(["Go left.", "Drums."]);
  expect(told("# players: red bot:./mine, blue human")).toEqual(["Go left.", "Drums."]);
});
