// The contract that scripts rely on: outputs, exit statuses and messages.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { json, output, run, scratchFolder } from "./run";

const FORD = `sandtable 1
game frontier
title Deux à la rivière
board 6 6
piece red infantry c2 north
piece blue native-cavalry c5 south
limit 8
`;
const CONTACT = `${FORD}play\nroll 5 2\nmove c2 c4 north\nend\n`;
const COMMANDS = [...output(["--help"]).matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);

describe("usage", () => {
  test.each(COMMANDS)("%s has help with an example, and refuses an unknown option", (command) => {
    expect(output([command, "--help"])).toMatch(new RegExp(`Example:\\n[\\s\\S]*sandtable ${command}`));
    const refused = run([command, "--nonsense"]);
    expect(refused).toMatchObject({ status: 2, stdout: "" });
    expect(refused.stderr).toContain("--nonsense");
  });

  test.each([
    [[], "Usage"],
    [["shwo"], "did you mean 'show'?"],
    [["show"], "an argument is missing"],
    [["show", "a", "b"], "one argument too many"],
    [["show", "first-contact", "--jsno"], "did you mean '--json'?"],
    [["bench", "first-contact", "--games", "-1"], "whole number"],
    [["selfplay", "first-contact", "--seed", "1e3"], "whole number"],
    [["selfplay", "first-contact", "--red", "vetran"], "did you mean 'veteran'?"],
  ])("%j is bad usage", (args, message) => {
    const done = run(args);
    expect(done).toMatchObject({ status: 2, stdout: "" });
    expect(done.stderr).toContain(message);
  });
});

describe("reading GAME", () => {
  test("a fault is told as FILE:LINE, and every fault of a header is told", () => {
    const path = join(scratchFolder(), "my ford.sand");
    writeFileSync(path, `${FORD}limit 0\nwod a1\n`);
    const done = run(["check", path]);
    expect(done).toMatchObject({ status: 1, stdout: "" });
    expect(done.stderr.split("\n").map((line) => line.split(": ")[0])).toEqual([
      `${path}:8`,
      `${path}:9`,
      "",
    ]);
  });

  test("a missing file or a folder is named, with a suggestion where one is near", () => {
    expect(run(["check", "first-contcat"]).stderr).toContain("did you mean 'first-contact'?");
    expect(run(["check", scratchFolder()])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("directory"),
    });
  });

  test.each([
    ["UTF-16", Buffer.from(`\ufeff${CONTACT.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["Windows-1252", Buffer.from(CONTACT.replaceAll(" ", "\u00a0 "), "latin1")],
    ["a quoted mail", `Your move!\n\n${CONTACT.replace(/^/gm, "> ")}`],
  ])("%s plays as the clean file does", (_, bytes) => {
    const args = ["selfplay", "-", "--seed", "1"];
    expect(output(args, bytes)).toBe(output(args, CONTACT));
  });

  test("a file past 16 MiB is refused, and one of exactly that is read", () => {
    const full = FORD + "\n".repeat(16 * 1024 * 1024 - Buffer.byteLength(FORD));
    expect(run(["check", "-"], full).status).toBe(0);
    const path = join(scratchFolder(), "huge.sand");
    writeFileSync(path, `${full}\n`);
    expect(run(["check", path])).toMatchObject({ status: 1, stderr: expect.stringContaining("16 MiB") });
  });
});

describe("results", () => {
  test.each(json(["scenarios"]))(
    "$name is valid, has a briefing, and plays to a result",
    ({ name, game, title }) => {
      const file = output(["selfplay", name, "--red", "random", "--blue", "recruit", "--seed", "3"]);
      expect(file).toContain(`game ${game}\n`);
      expect(file).toContain(`title ${title}\n`);
      expect(file).toContain("\nbriefing ");
      expect(json(["show", "-"], file)).toMatchObject({
        toAct: null,
        actions: [],
        result: expect.any(String),
      });
    },
  );

  test("selfplay goes on from the last action, and a seed fixes the game", () => {
    const game = output(["selfplay", "-", "--seed", "7"], CONTACT);
    expect(game.startsWith(`${CONTACT}attack c4\n`)).toBe(true);
    const seeded = (seed) => output(["selfplay", "first-contact", "--seed", seed]);
    expect(seeded("1")).toBe(seeded("1"));
    expect(seeded("1")).not.toBe(seeded("2"));
  });

  test("replay gives a view for each action, and none for a directive", () => {
    const views = output(["replay", "-", "--json"], `${CONTACT}note red Charge!\nresign blue\n`)
      .trim()
      .split("\n");
    expect(views.map((view) => JSON.parse(view).toAct)).toEqual(["dice", "red", "red", null]);
    expect(output(["replay", "-"], `${CONTACT}note red Charge!\n`)).toContain("Red wrote: Charge!");
  });

  test("odds are exact, and an action without any is refused", () => {
    const odds = json(["odds", "-", "Attack", "C4"], CONTACT);
    expect(odds).toMatchObject({ attackerPower: 5, defenderPower: 4 });
    expect(odds.defenderLost).toBeCloseTo(5 / 6, 12);
    expect(run(["odds", "-", "attack", "a1"], CONTACT)).toMatchObject({ status: 1, stdout: "" });
    expect(run(["odds", "-", "end"], `${FORD}play\nroll 5 2\n`).status).toBe(1);
  });

  test("bench counts every action of games that go on from the file", () => {
    const last = `${FORD}limit 1\nplay\nroll 2 5\nend\nmove c2 c1 south\n`;
    expect(json(["bench", "-", "--games", "10"], last)).toMatchObject({ games: 10, actions: 10 });
  });
});

describe("play", () => {
  function play(args, lines, file = FORD) {
    const folder = scratchFolder();
    writeFileSync(join(folder, "game.sand"), file);
    const done = run(["play", "game.sand", "--seed", "1", ...args], `${lines.join("\n")}\n`, { cwd: folder });
    expect(done.status).toBe(0);
    const saved = join(folder, "saved game.sand");
    return { screen: done.stdout, folder, saved: existsSync(saved) && readFileSync(saved, "utf8") };
  }
  const HOT_SEAT = ["--red", "human", "--blue", "human", "--real-dice", "both"];

  test("takes moves and real dice, explains a refusal, undoes and saves", () => {
    const lines = ["5", "7", "2", "move c2 c6 n", "move c2 b2 w", "undo", "undo", "move c2 c4 n", "end"];
    const { screen, saved, folder } = play(HOT_SEAT, [
      ...lines,
      "odds attack c4",
      "help",
      "save saved game.sand",
    ]);
    expect(saved).toBe(CONTACT);
    expect(screen).toContain("a die shows 1 to 6");
    expect(screen).toContain("Took back 'move c2 b2 west'");
    expect(screen).toContain("a roll cannot be undone");
    expect(screen).toContain("move FROM TO FACING");
    expect(screen).not.toContain("\x1b");
    expect(readdirSync(folder).sort()).toEqual(["game.sand", "saved game.sand"]);
  });

  test("a mistyped roll is refused whole, and a wrong one can be rewound", () => {
    const { screen, saved } = play(
      HOT_SEAT,
      ["attack c4", "36", "3", "6", "rewind", "save saved game.sand"],
      CONTACT,
    );
    expect(screen).toContain("1 die is wanted, but you gave 2");
    expect(saved).toBe(`${CONTACT}attack c4\n`);
  });

  test("as an umpire it gives each order in words and waits, and marks an overruling", () => {
    const lines = ["1", "6", "umpire turn c2 east", "save saved game.sand", "", "quit"];
    const { screen, saved } = play(["--umpire"], lines);
    expect(screen).toMatch(/Order for Blue: .*c5 to .*facing/);
    expect(saved).toBe(`${FORD}play\nroll 1 6\numpire turn c2 east\n`);
  });

  test("a failed save says why, and the game goes on", () => {
    const { screen, saved } = play([], ["save no/such/folder.sand", "resign", "save saved game.sand"]);
    expect(screen).toContain("cannot write no/such/folder.sand");
    expect(saved).toMatch(/resign red\n$/);
  });

  test("two agents play to the end", () => {
    expect(play(["--red", "recruit", "--blue", "random"], []).screen).toMatch("Victory to Red");
  });
});
