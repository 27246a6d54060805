import { expect, it } from "vitest";
import { gameMarkOf, markGame, writeLetter } from "../../web/src/features/mail/letter";
import { checkReply, readMessage } from "../../web/src/features/mail/reply";
import { loadEngine } from "./engine";

const engine = await loadEngine();
const ID = "0123456789ab";

/** Red has attacked and rolled; Blue must retreat one of two figures, in Red's turn. */
const HEADER = markGame(
  `sandtable 1
game marnon
area west town red
area gate town blue
area rear town blue
link gate west rear
place red west I 1inf 2cav
place blue gate 1inf 1cav
play
`,
  ID,
);
const SENT = `${HEADER}roll 6 1\nfirst\nroll 3\n`;
const ATTACK = "attack west gate I 1inf 2cav\nroll 6 6 1 2 3\nroll 1 2 3 4\n";

const fromRed = (file: string) => writeLetter({ file, from: "red", staff: false });
const wrapped = (text: string, columns: number) =>
  text.replace(new RegExp(`(.{1,${columns}})(?: |$)`, "gm"), "$1\r\n");
const quoted = (text: string) => text.replace(/^/gm, ">\u00a0");

function take(message: string, staff = false): string {
  const reply = readMessage(engine, message);
  checkReply(engine, { file: SENT, side: "blue", staff }, reply);
  return reply.file;
}

it.each(engine.scenarios())("$name comes through wrapping and quoting unchanged", ({ text }) => {
  const file = markGame(
    engine.read(text, (game) => game.save()),
    ID,
  );
  const message = quoted(wrapped(quoted(wrapped(`Hello\n${fromRed(file)}Regards`, 76)), 66));
  expect(gameMarkOf(message)).toBe(ID);
  expect(readMessage(engine, message)).toMatchObject({ file, from: "red" });
});

it("counts the words of a long line whatever its spaces", () => {
  const file = HEADER.replace("area west", `briefing ${"関\u3000門  gate ".repeat(12)}\narea west`);
  expect(readMessage(engine, wrapped(fromRed(file), 40)).file).toBe(engine.read(file, (game) => game.save()));
});

it("finds the reply above or below the letter that it quotes", () => {
  const [old, reply] = [
    quoted(writeLetter({ file: SENT, from: "blue", staff: true })),
    fromRed(SENT + ATTACK),
  ];
  expect(take(`${reply}\nBob\n\nOn Monday Ann wrote:\n${old}`)).toBe(SENT + ATTACK);
  expect(take(`Ann wrote:\n${old}\nTake that!\n${reply}`)).toBe(SENT + ATTACK);
});

it("takes moves that were typed below the letter, and a bare game file", () => {
  const letter = writeLetter({ file: SENT, from: "blue", staff: false });
  expect(take(`${quoted(letter)}\nEND\n\n-- \nBob`)).toBe(`${SENT}end\n`);
  expect(() => take(`${quoted(letter)}\nmarch west rear 1inf`)).toThrow("march west rear 1inf");
  expect(take(`${SENT}end\n`.replace(/# by e-mail.*\n/, ""))).toMatch(/\nend\n$/);
});

it.each([
  ["no game", "See you on Friday."],
  ["no new moves", fromRed(SENT)],
  ["an earlier message", fromRed(`${HEADER}roll 6 1\n`)],
  ["where yours has “roll 3”, it has “roll 6”", fromRed(`${HEADER}roll 6 1\nfirst\nroll 6\nend\n`)],
  ["does not continue", fromRed(`${SENT}end\n`.replace("play", "funds red 99\nplay"))],
  ["cannot be read at “march west rear 1inf”", fromRed(`${SENT}march west rear 1inf\n`)],
  ["acts for your side", fromRed(`${SENT}end\nroll 1\nend\n`)],
  ["acts for your side", fromRed(`${SENT}resign blue\n`)],
  ["acts for your side", fromRed(`${SENT}note blue I am a fool\n`)],
  ["acts for your side", fromRed(`${SENT + ATTACK}retreat rear 1inf\n`)],
  ["no move of a player's", fromRed(`${SENT}commitment ${"0".repeat(64)}\n`)],
])("refuses a reply with the reason: %s", (reason, message) => {
  expect(() => take(message)).toThrow(reason);
});

it("lets a staff choose a retreat, and nothing in its own side's turn", () => {
  expect(take(fromRed(`${SENT + ATTACK}retreat rear 1inf\n`), true)).toContain("retreat");
  expect(() => take(fromRed(`${SENT}end\nroll 1\nend\n`), true)).toThrow("acts for your side");
});
