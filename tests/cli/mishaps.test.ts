// A full disk, a closed pipe or a slip of the hand gets a clear message, and loses nothing.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { output, PROGRAM, run, scratchFolder } from "./run";

const SAVED =
  "sandtable 1\ngame frontier\nboard 6 6\npiece red infantry c2 north\npiece blue infantry c6 south\nplay\nroll 5 2\n";

function folderWithGame() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "game.sand"), SAVED);
  return { folder, read: (name: string) => readFileSync(join(folder, name), "utf8") };
}

const TALKERS = [
  "--help",
  "scenarios",
  "check game.sand",
  "show game.sand",
  "replay game.sand --json",
  "selfplay game.sand",
  "hint game.sand --agent veteran",
  "calculate",
  "generate frontier",
  "report game.sand -o -",
  "lab game.sand --games 4",
  "lab game.sand --games 100000000 --csv",
  "match random random game.sand --games 2",
  "play game.sand --red random --blue random",
  "engine <<<ready",
];

test.each(TALKERS)("%s tells of a full disk, and ends quietly at a closed pipe", (words) => {
  const { folder } = folderWithGame();
  const shell = (script: string) =>
    spawnSync("bash", ["--norc", "-c", script, PROGRAM], { cwd: folder, encoding: "utf8" });
  expect(shell(`"$0" ${words} >/dev/full`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot write the output: No space left on device"),
  });
  expect(shell(`mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; "$0" ${words} >&4`)).toMatchObject({
    status: 1,
    stderr: expect.not.stringContaining("sandtable:"),
  });
});

test("a save that does not fit leaves the old file whole, and nothing beside it", () => {
  const { folder, read } = folderWithGame();
  const done = spawnSync("prlimit", [`--fsize=${SAVED.length}`, PROGRAM, "play", "game.sand"], {
    cwd: folder,
    input: "move c2 c3 north\nsave\n",
    encoding: "utf8",
  });
  expect(done.stdout).toContain("cannot write game.sand: File too large");
  expect(read("game.sand")).toBe(SAVED);
  expect(readdirSync(folder)).toEqual(["game.sand"]);
});

test("save goes to the game's own file, and asks twice before replacing another", () => {
  const { folder, read } = folderWithGame();
  writeFileSync(join(folder, "notes.txt"), "dear");
  const play = (input: string) => run(["play", "game.sand"], input, { cwd: folder }).stdout;
  expect(play("move c2 c3 north\nsave\nsave notes.txt\n")).toContain("notes.txt is there already");
  expect([read("game.sand"), read("notes.txt")]).toEqual([`${SAVED}move c2 c3 north\n`, "dear"]);
  play("save notes.txt\nsave notes.txt\n");
  expect(read("notes.txt")).toBe(read("game.sand"));
});

test("a game outlasts Ctrl-C, and is kept when its screen goes", async () => {
  const { folder, read } = folderWithGame();
  writeFileSync(join(folder, "unsaved.sand"), "older");
  const child = spawn(PROGRAM, ["play", "game.sand"], { cwd: folder });
  const ended = once(child, "exit");
  let screen = "";
  // Leaving the loop closes the pipe.
  for await (const text of child.stdout) {
    screen += text;
    if (screen.endsWith("red> ")) break;
  }
  if (!child.stdout.closed) await once(child.stdout, "close");
  child.kill("SIGINT");
  child.kill("SIGHUP");
  child.stdin.end("move c2 c3 north\n");
  expect(await ended).toEqual([1, null]);
  expect([read("unsaved.sand"), read("unsaved-2.sand")]).toEqual(["older", `${SAVED}move c2 c3 north\n`]);
});

test.each(["report", "print"])("%s never writes its page over the game, and -o - prints it", (command) => {
  const { folder, read } = folderWithGame();
  expect(run([command, "game.sand", "-o", "./game.sand"], "", { cwd: folder })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is the game itself"),
  });
  expect(read("game.sand")).toBe(SAVED);
  expect(output([command, "-", "-o", "-"], SAVED)).toMatch(/^<!doctype html>/i);
});
