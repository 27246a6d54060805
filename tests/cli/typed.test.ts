// Slips that people make in typing, saving and mailing a file: each is read rightly, warned of, or refused with its cause.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { filled, MOST_BYTES } from "./largest";
import { json, output, run } from "./run";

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

const typed = (name: string) =>
  readFileSync(new URL(`../fixtures/typed/${name}.sand`, import.meta.url), "utf8");
const told = (file: string | Buffer) => run(["check", "-"], file).stderr.split("\n").slice(0, -1);
const played = (file: string) => output(["selfplay", "-", "--seed", "1"], file);
const WAR = "sandtable 1\ngame marnon\n";

describe("lines outside the game", () => {
  test.each([
    ["above-first-line", 3],
    ["moves-above-quote", 2],
  ])("%s loads without them, and warns", (name, count) => {
    const file = typed(name);
    expect(told(file)).toEqual([
      `-:1: warning: ${count} lines from here on look like statements or moves, but they are above 'sandtable 1' and were not read`,
    ]);
    expect(played(file)).toBe(played(file.slice(file.indexOf("sandtable 1"))));
  });

  test("prose raises no warning, even if it begins with a keyword or has a signature", () => {
    expect(
      told(`Hill 3 is mine!\nend of the week, then?\nMove soon.\n-- \nAnn\n${HEAD}play\nroll 5 2\n`),
    ).toEqual([]);
  });

  test("a signature ends the game, and a move below it is pointed out", () => {
    const file = typed("signature");
    expect(told(file)).toEqual([]);
    expect(played(file)).toBe(played(file.slice(0, file.indexOf("-- "))));
    expect(told(`${HEAD}--\nlimit 3\n`)).toEqual([
      expect.stringMatching(/^-:7: warning: .* below a mail signature/),
    ]);
  });
});

describe("a word processor's line break", () => {
  test("stays in the title, with a warning", () => {
    expect(told(typed("word-line-break"))).toEqual([
      expect.stringMatching(/^-:6: warning: the title holds a word processor's line break/),
    ]);
    expect(played(typed("word-line-break"))).toContain("\ntitle The Mill limit 3\n");
  });

  test.each(["\v", "\f", "\u2028", "\u2029"])("%j is named as the cause of a refusal", (mark) => {
    expect(told(`${HEAD}limit 3${mark}ties red\n`)).toEqual([
      expect.stringMatching(/^-:6: .*word processor's line break/s),
    ]);
    expect(told(HEAD.replaceAll("\n", mark))).toEqual([
      expect.stringMatching(/^-:1: .*word processor's line break/),
    ]);
  });
});

describe("invisible characters", () => {
  test("count for nothing, wherever they stand", () => {
    const clean = typed("zero-width").replace("\u200b", "");
    const game = played(clean);
    expect(played(typed("zero-width"))).toBe(game);
    for (const mark of "\u00ad\u200b\u200d\u200e\u202c\u2060\ufeff")
      expect(played([...clean].join(mark))).toBe(game);
    expect(played(clean.replaceAll(" ", " \u200b ").replaceAll("\n", " \u200b\n\u200b "))).toBe(game);
  });

  test("stay in free text", () => {
    expect(played(`${HEAD}title Wald\u00adrand\n`)).toContain("title Wald\u00adrand\n");
    expect(played(`${HEAD}title می\u200cرود\nlimit 2\u200b\n`)).toContain("title می\u200cرود\nlimit 2\n");
  });
});

describe("a line that a mail program broke", () => {
  const LONG = "Two small columns come down to the only well for miles, close by the";

  test("is refused as that", () => {
    expect(told(typed("wrapped"))).toEqual([
      "-:4: this looks like the rest of line 3, broken by a mail program; join the two",
    ]);
  });

  test.each([
    [`briefing ${LONG}\nriver that feeds it.\n`, 6],
    [`play\nnote red ${LONG}\nford\n`, 7],
  ])("is suspected when the rest begins with a keyword, or is in the record", (rest, line) => {
    expect(told(HEAD + rest)).toEqual([expect.stringContaining(`or is this the rest of line ${line},`)]);
  });

  test("is not blamed for a misspelling", () => {
    expect(told(`${HEAD}briefing ${LONG}.\nlimt 3\n`)).toEqual([
      expect.stringMatching(/did you mean 'limit'\?$/),
    ]);
  });
});

test.each([
  ["rich text", typed("textedit-rtf")],
  ["a word processor's document or a zip file", Buffer.from("PK\x03\x04\x14\0\x06\0", "latin1")],
  ["a word processor's document", Buffer.from("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "latin1")],
  ["a PDF", "%PDF-1.7\n"],
  ["a web page", "<!DOCTYPE html><p>sandtable 1</p>"],
])("%s is refused as that", (kind, file) => {
  expect(told(file)).toEqual([`-:1: this is ${kind}; save the game as plain text`]);
});

test.each([
  ["a piece", typed("cascade"), [4]],
  ["a troop", `${HEAD}troop lancers cavalry move x\npiece red lancers a1 north\nname a1 Ninth\n`, [6]],
  ["the board", `${HEAD.replace("6 6", "20 x")}wood t20\nhill 1 s19\n`, [3]],
  ["an area", `${WAR}area a town red\naera b town blue\nlink a b\nplace blue b 1inf\nlink a z\n`, [4, 7]],
  [
    "one of two pieces",
    `${HEAD}piece red infantry a1 NE\npiece red infantry a2 NE\nname f6 Buffs\n`,
    [6, 7, 8],
  ],
])("a fault in %s is told without the faults that follow from it", (_, file, lines) => {
  expect(told(file).map((line) => Number(line.split(":")[1]))).toEqual(lines);
});

test("a file that grows past 16 MiB when it is written in full opens, but is not saved", () => {
  const finished = `${HEAD}play\nresign red\n`;
  const file = Buffer.from(filled(finished, `# ${"é".repeat(1000)}\n`, MOST_BYTES * 0.6), "latin1");
  expect(file.length).toBeLessThan(MOST_BYTES);
  const done = run(["selfplay", "-", "--seed", "1"], file);
  expect(done).toMatchObject({ status: 1, stdout: "" });
  expect(done.stderr).toMatch(/^-: warning: .*cannot be saved\n.*\nsandtable: .*cannot be saved\n$/);
});

test("an empty file is refused as that", () => {
  expect(told("")).toEqual(["-:1: this is not a game file: it is empty"]);
});

test("a leader who is named like troops stays a leader, with a warning", () => {
  const doubts = (file: string) =>
    told(file).flatMap(
      (line) =>
        /^-:(\d+): warning: '(.*)' was read as a leader.*'(.*)'$/.exec(line)?.slice(1).join(" ") ?? [],
    );
  const file = typed("leaders");
  expect(doubts(file)).toEqual(["6 cav 1cav", "6 art 1art", "7 infantry 1inf", "7 artillery 1art"]);
  expect(played(file)).toContain("\nplace red a I cav art 3inf\n");
  expect(doubts(file.replace("cav art", "Guns eng2 Arthur Cavendish")).slice(0, -2)).toEqual([
    "6 Guns 1art",
    "6 eng2 1eng",
  ]);
});
