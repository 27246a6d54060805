// A game is kept when a file is written over it, and when `play` is interrupted.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PROGRAM, run, scratchFolder } from "./run";

const SAVED =
  "sandtable 1\ngame frontier\nboard 6 6\npiece red infantry c2 north\npiece blue infantry c6 south\nplay\nroll 5 2\n";

function folderWithGame() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.sand"), SAVED);
  return { cwd, read: (name: string) => readFileSync(join(cwd, name), "utf8") };
}

test.each(["lab game.sand --seed 1 --replay 1", "report first-contact"])(
  "%s -o keeps the game that it writes over",
  (words) => {
    const { cwd, read } = folderWithGame();
    expect(run([...words.split(" "), "-o", "game.sand"], "", { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("game.sand held a game, which is kept as game.sand~"),
    });
    expect(read("game.sand~")).toBe(SAVED);
    expect(read("game.sand")).not.toBe(SAVED);
  },
);

test("a page is replaced with no copy", () => {
  const cwd = scratchFolder();
  for (const command of ["report", "print"])
    expect(run([command, "first-contact", "-o", "page.html"], "", { cwd }).stderr).toBe("");
  expect(readdirSync(cwd)).toEqual(["page.html"]);
});

test("save reads ~ and quotes as a shell does", () => {
  const { cwd, read } = folderWithGame();
  run(["play", "game.sand"], 'save ~/x.sand\nsave "my game.sand"\n', { cwd, env: { HOME: cwd } });
  expect([read("x.sand"), read("my game.sand")]).toEqual([SAVED, SAVED]);
});

/** `play` on a terminal of its own, in the C locale. */
async function playOnTerminal(cwd: string) {
  const child = spawn("script", ["-qc", 'echo "pid $$."; exec "$PROGRAM" play game.sand', "/dev/null"], {
    cwd,
    env: { PATH: process.env.PATH, PROGRAM, LC_ALL: "C", TERM: "xterm", SHELL: "/bin/sh" },
  });
  onTestFinished(() => void child.kill());
  const ended = once(child, "close");
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  const prompts = () => screen.split("red> ").length - 1;
  await expect.poll(prompts, { timeout: 20_000 }).toBe(1);
  const pid = Number(/pid (\d+)\./.exec(screen)?.[1]);
  const type = async (line: string) => {
    const before = prompts();
    child.stdin.write(`${line}\n`);
    await expect.poll(prompts, { timeout: 20_000 }).toBeGreaterThan(before);
  };
  return { pid, type, ended };
}

test("on a terminal, a game outlasts many Ctrl-Cs, takes accents, and is saved at SIGTERM", async () => {
  const { cwd, read } = folderWithGame();
  const { pid, type, ended } = await playOnTerminal(cwd);
  await type("note red café");
  for (let i = 0; i < 4; i++) {
    process.kill(pid, "SIGINT");
    await new Promise((done) => setTimeout(done, 20));
  }
  await type("move c2 c3 north");
  process.kill(pid, "SIGTERM");
  await ended;
  expect(read("unsaved.sand")).toBe(`${SAVED}note red café\nmove c2 c3 north\n`);
});
