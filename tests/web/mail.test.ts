// Which letters continue a game, what standing orders allow, and play with release 0.1.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { View } from "../../web/src/engine/types";
import {
  friendsOrder,
  fromStored,
  gameFrom,
  letterOf,
  type MailGame,
  newGame,
} from "../../web/src/features/mail/game";
import { type Letter, writeLetter } from "../../web/src/features/mail/letter";
import { readMessage } from "../../web/src/features/mail/message";
import { ALL_BY_STAFF, kindsIn, type Orders, orderFor } from "../../web/src/features/mail/orders";
import { findPlain, markGame, writePlain } from "../../web/src/features/mail/plain";
import { checkReply } from "../../web/src/features/mail/reply";
import { loadEngine } from "./engine";
import { quoted, wrapped } from "./mail-manglers";
import { playByMail } from "./mail-players";

const engine = await loadEngine();
const ID = "0123456789ab";
const shipped = (name: string) => engine.scenarios().find((each) => each.name === name)?.text ?? "";
const viewOf = (file: string) => engine.read(file, (game) => game.view());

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
/** Blue has sent this, and Red has three activations. */
const SENT = `${HEADER}roll 6 1\nfirst\nroll 3\n`;
/** Blue must then retreat one of two figures, in Red's turn. */
const ATTACK = "attack west gate I 1inf 2cav\nroll 6 6 1 2 3\nroll 1 2 3 4\n";
const PASS = "end\nroll 1\n";

const blueWith = (orders: Orders = {}, file = SENT): MailGame => ({
  ...newGame(engine, file, { id: ID, side: "blue" }),
  shared: viewOf(file).steps,
  number: 1,
  orders: { red: {}, blue: orders },
});

const fromRed = (file: string): Letter => ({
  id: ID,
  from: "red",
  number: 2,
  file,
  orders: { red: {}, blue: {} },
  plain: false,
});

describe("a reply", () => {
  it.each([
    ["seen", "letter 2, which you have already opened", SENT],
    ["seen", "already opened", `${HEADER}roll 6 1\n`],
    ["parted", "where your game has “.*3.*”, it has “.*6.*”", `${HEADER}roll 6 1\nfirst\nroll 6\n${PASS}`],
    ["parted", "its scenario differs", (SENT + PASS).replace("play", "funds red 99\nplay")],
    ["parted", "acts for your side", `${SENT + PASS}march gate rear 1inf\n`],
    ["parted", "acts for your side", `${SENT}resign blue\n`],
    ["parted", "acts for your side", `${SENT + PASS}note blue I am a fool\n`],
    ["parted", "acts for your side", `${SENT + ATTACK}retreat rear 1inf\n${PASS}`],
    ["parted", "no move of a player's", `${SENT + PASS}commitment ${"0".repeat(64)}\n`],
  ])("is found %s: %s", (kind, cause, file) => {
    expect(checkReply(engine, blueWith(), fromRed(file))).toEqual({
      kind,
      cause: expect.stringMatching(cause),
    });
  });

  it("may carry out a standing order, and no other choice", () => {
    const retreated = fromRed(`${SENT + ATTACK}retreat rear 1inf\n${PASS}`);
    expect(checkReply(engine, blueWith({ retreats: "staff" }), retreated).kind).toBe("follows");
    const marched = fromRed(`${SENT + PASS}march gate rear 1inf\n`);
    expect(checkReply(engine, blueWith(ALL_BY_STAFF), marched).kind).toBe("parted");
    const second = fromRed(`${HEADER}roll 1 6\nsecond\nroll 3\n${PASS}`);
    expect(checkReply(engine, blueWith({ initiative: "second" }, HEADER), second).kind).toBe("follows");
    expect(checkReply(engine, blueWith({ initiative: "first" }, HEADER), second).kind).toBe("parted");
  });

  it("once taken in place of a game that has parted from it, leads to a letter that the friend's page takes", () => {
    const letter = fromRed(`${HEADER}roll 6 1\nfirst\nroll 6\n${PASS}`);
    const taken = gameFrom(engine, letter, "blue", blueWith());
    const played = { ...taken, file: `${taken.file}end\nroll 1 1\n` };
    const answer = letterOf(played, viewOf(played.file).steps);
    expect([taken.seen, answer.number]).toEqual([2, 3]);
    expect(checkReply(engine, gameFrom(engine, letter, "red"), answer).kind).toBe("follows");
  });
});

it("brings a second device up to date from one's own letter, with nothing to replay", () => {
  const { letters, readers } = playByMail(engine, shipped("first-contact"), {
    agent: "random",
    seed: 1,
    orders: ALL_BY_STAFF,
    mostLetters: 4,
  });
  const [, , own, reply] = letters;
  expect(checkReply(engine, readers[1] as MailGame, own).kind).toBe("follows");
  const restored = gameFrom(engine, own, "red");
  expect(restored).toMatchObject({ side: "red", number: 3, seen: restored.shared, orders: own.orders });
  expect(checkReply(engine, restored, own)).toMatchObject({
    cause: expect.stringContaining("you wrote yourself"),
  });
  expect(checkReply(engine, restored, reply).kind).toBe("follows");
  const { seen } = gameFrom(engine, reply, "red");
  expect(seen).toBeGreaterThan(viewOf(letters[1].file).steps);
  expect(seen).toBeLessThanOrEqual(restored.shared);
});

describe("standing orders", () => {
  it("are offered by what the view has", () => {
    const offered = (name: string) => kindsIn(viewOf(shipped(name))).map((kind) => kind.name);
    expect(offered("first-contact")).toEqual(["retreats", "fire"]);
    expect(offered("border-war")).toEqual(["retreats", "initiative", "raising"]);
    expect(offered("douane-affair")).toEqual(["retreats", "initiative", "raising", "fire"]);
  });

  it("cover a decision in the other side's turn of any game", () => {
    const view = {
      ...viewOf(shipped("first-contact")),
      phase: "new",
      interrupts: true,
      actions: ["a", "b"],
    } as View;
    expect([orderFor(view, { retreats: "staff" }), orderFor(view, { fire: "staff" })]).toEqual([
      "staff",
      undefined,
    ]);
  });

  it.each([
    ["first-contact", undefined],
    ["border-war", undefined],
    ["douane-affair", "dice"],
    ["douane-affair", "fight"],
  ])("bring %s (%s) to 2.5 letters a turn or fewer", (name, always) => {
    const terms = { agent: "recruit", seed: 1, orders: ALL_BY_STAFF, always };
    const { letters, turns } = playByMail(engine, shipped(name), terms);
    expect(viewOf(letters.at(-1)?.file ?? "").result).not.toBeNull();
    expect(letters.length / turns).toBeLessThanOrEqual(2.5);
  });
});

describe("release 0.1", () => {
  const plainFrom = (from: "red" | "blue", file: string) => writePlain({ file, from, staff: false });
  const read = (message: string, held = blueWith()) => readMessage(engine, message, () => [held], ID);
  async function take(message: string): Promise<string> {
    const letter = await read(message);
    const finding = checkReply(engine, blueWith(), letter);
    return finding.kind === "follows" ? letter.file : finding.cause;
  }

  it("has its letters opened, as it wrote them", async () => {
    const letter = readFileSync("tests/fixtures/letter-0.1.txt", "utf8");
    const opened = await readMessage(engine, quoted(wrapped(letter, 66)), () => []);
    expect(opened).toMatchObject({ from: "red", orders: { red: { retreats: "staff" } }, plain: true });
    expect(writePlain({ file: opened.file, from: "red", staff: true })).toBe(letter);
  });

  it.each(engine.scenarios())("has $name read through wrapping and quoting", async ({ text }) => {
    const { file } = newGame(engine, text, { id: ID, side: "red" });
    const message = quoted(wrapped(quoted(wrapped(`Hello\n${plainFrom("red", file)}Regards`, 76)), 66));
    expect(await readMessage(engine, message, () => [])).toMatchObject({ id: ID, file, from: "red" });
  });

  it("has the words of a long line counted, whatever its spaces", async () => {
    const file = HEADER.replace("area west", `briefing ${"関\u3000門  gate ".repeat(12)}\narea west`);
    expect((await read(wrapped(plainFrom("red", file), 40))).file).toBe(
      engine.read(file, (game) => game.save()),
    );
  });

  it("has its reply found above or below the letter that it quotes", async () => {
    const reply = plainFrom("red", SENT + ATTACK);
    const both = await writeLetter(engine, letterOf({ ...blueWith(), plain: true }, 0));
    for (const old of [plainFrom("blue", SENT), both].map(quoted)) {
      expect(await take(`${reply}\nBob\n\nOn Monday Ann wrote:\n${old}`)).toBe(SENT + ATTACK);
      expect(await take(`Ann wrote:\n${old}\nTake that!\n${reply}`)).toBe(SENT + ATTACK);
    }
  });

  it("has moves taken that were typed below the letter, and a bare game file", async () => {
    const letter = quoted(plainFrom("blue", SENT));
    expect(await take(`${letter}\nEND\n\n-- \nBob`)).toBe(`${SENT}end\n`);
    expect(await take(`${letter}\nmarch west rear 1inf`)).toContain("march west rear 1inf");
    expect(await take(`${SENT}end\n`.replace(/# by e-mail.*\n/, ""))).toMatch(/\nend\n$/);
  });

  it("has a letter refused that is cut short, cannot be read, or stops in its writer's turn", async () => {
    const letter = plainFrom("red", SENT + PASS);
    await expect(take(letter.slice(0, letter.indexOf("roll 1")))).rejects.toThrow("cut short");
    await expect(take(plainFrom("red", `${SENT}march west rear 1inf\n`))).rejects.toThrow(
      "cannot be read at “march",
    );
    await expect(take(plainFrom("red", `${SENT}note red Soon.\n`))).rejects.toThrow("lost a move");
  });

  it("is sent a plain copy, and has no decision made that it would refuse, until its player sends a block", async () => {
    const stored = {
      id: ID,
      side: "red",
      file: SENT,
      shared: 3,
      seen: 3,
      staff: true,
      friendsStaff: true,
      at: 1,
    } as const;
    const game = fromStored(stored, stored) as MailGame;
    const letter = await writeLetter(engine, letterOf({ ...game, file: SENT + PASS }, 5));
    expect(findPlain(letter)[0].ways.at(-1)).toEqual({ file: SENT + PASS, from: "red", staff: true });
    expect(friendsOrder(game, viewOf(SENT + ATTACK))).toBe("staff");
    const forced = { ...viewOf(SENT + PASS), actions: ["end"] };
    expect([friendsOrder(game, forced), friendsOrder({ ...game, plain: false }, forced)]).toEqual([
      undefined,
      "end",
    ]);
    expect(gameFrom(engine, await read(letter, { ...blueWith(), number: 0 }), "blue").plain).toBe(false);
  });
});
