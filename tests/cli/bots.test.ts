import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { json, output, PROGRAM, run, scratchFolder } from "./run";

const DUEL = "bench/endgames/knoll.sand";
const EXAMPLE = `exec:"${process.execPath}" examples/bot.mjs`;

const talk = (...requests: string[]) =>
  output(["engine", "--agent", "veteran", "--seed", "1"], `${requests.join("\n")}\n`)
    .split("\n")
    .slice(0, -1);

const ask = (bot: string, seconds = "20") =>
  run(
    ["hint", "-", "--agent", `exec:${bot}`],
    `${output(["selfplay", DUEL]).split("\nplay\n")[0]}\nplay\nroll 6 1\n`,
    {
      env: { ...process.env, SANDTABLE_BOT_SECONDS: seconds },
    },
  );

describe("sandtable engine", () => {
  const file = [
    "sandtable 1",
    "game frontier",
    "piece red infantry a1 north",
    "piece blue infantry a4 south",
  ];
  const load = [`load ${file.length}`, ...file];

  test("referees a game, and answers only what is asked", () => {
    const [reason, action = "", view = "", ready] = talk(...load, "play roll 6 1", "go", "view", "ready");
    expect(reason).toMatch(/^# \w/);
    expect(JSON.parse(view.replace(/^position /, "")).actions).toContain(action);
    expect(ready).toBe("ready");
  });

  test("saves in the form that it loads", () => {
    const [roll, ...saved] = talk(...load, "roll", "save");
    expect(saved.at(-1)).toBe(roll);
    expect(talk(...saved, "save")).toEqual(saved);
  });

  test("takes a decision back", () => {
    const [before, after] = talk(...load, "play roll 6 1", "view", "play move a1 a2 east", "undo", "view");
    expect(after).toBe(before);
  });

  test("refuses a bad request, keeps its game and goes on", () => {
    const replies = talk(
      "go",
      ...load,
      "view",
      "veiw",
      "go",
      "play end",
      "agent x",
      "new x",
      "load 1",
      "x",
      "view",
    );
    expect(replies).toEqual([
      expect.stringMatching(/^error there is no game yet/),
      expect.stringMatching(/^position /),
      expect.stringMatching(/^error .*did you mean 'view'/),
      "error a roll is awaited",
      expect.stringMatching(/^error /),
      expect.stringMatching(/^error there is no agent/),
      expect.stringMatching(/^error there is no shipped scenario/),
      expect.stringMatching(/^error line 1: /),
      replies[1],
    ]);
  });

  test("refuses a line with a zero byte, and reads no part of it", () => {
    const refusal = "error this is not plain text, as it holds a zero byte";
    expect(talk("ready\0 or not", "\0ready", "ready")).toEqual([refusal, refusal, "ready"]);
  });

  test("starts no program, and stops at quit", () => {
    expect(talk("agent exec:true", "quit", "ready")).toEqual([
      expect.stringContaining("only from the command line"),
    ]);
  });
});

describe("exec: bots", () => {
  test.each([DUEL, "bench/endgames/raid.sand"])("the example and the engine play out %s", (game) => {
    const engine = `exec:"${PROGRAM}" engine --agent veteran`;
    const match = json(["match", EXAMPLE, engine, game, "--games", "4", "--seed", "1", "--threads", "1"]);
    expect(match).toMatchObject({ games: 4, players: [{ forfeits: 0 }, { forfeits: 0 }] });
  });

  test("blank lines and comments may come before the answer", () => {
    expect(ask("printf '\\n# thinking\\nEND\\r\\n'").stdout).toMatch(/^end\n/);
  });

  test.each([
    ["exit 3", "exited with status 3 without answering"],
    ["echo move b1 b4 north", "answered 'move b1 b4 north', which is not a legal decision"],
    ["echo roll 6 6", "not a legal decision"],
    ["echo umpire remove c3", "not a legal decision"],
    ["printf 'end\\0 not\\n'", "it holds a zero byte"],
    ["printf '%05000d' 1", "a line of more than 4096 bytes"],
  ])("one that runs `%s` forfeits", (bot, message) => {
    expect(ask(bot)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
  });

  test.each(["sleep 600", "yes '# thinking'"])("one that runs `%s` runs out of time", (bot) => {
    expect(ask(bot, "0.05").stderr).toContain("gave no answer within 0.05 s");
  });

  test("its words cannot steer the terminal", () => {
    expect(ask("printf '\\033[2Jend\\n'").stderr).not.toContain("\x1b");
  });

  test("a forfeit loses that game, and the match goes on", () => {
    const done = run(["match", "random", "exec:exit 1", DUEL, "--games", "4", "--json"]);
    expect(JSON.parse(done.stdout)).toMatchObject({ wins: 4, players: [{ forfeits: 0 }, { forfeits: 4 }] });
    expect(done.stderr).toContain("game 4 is forfeited");
  });
});

test("a bot is sent each battle's field, and need not lay it out", () => {
  const heard = join(scratchFolder(), "heard");
  const bot = `exec:tee ${heard} | ${PROGRAM} engine --agent recruit`;
  const file = output(["selfplay", "tests/fixtures/0.1/offer.sand", "--red", bot, "--seed", "1"]);
  const boards = (text: string) => new Set(text.match(/^battle title .*/gm));
  expect(boards(file).size).toBeGreaterThan(1);
  expect(boards(readFileSync(heard, "utf8"))).toEqual(boards(file));
  expect(readFileSync(heard, "utf8")).not.toContain("play fight");
});
