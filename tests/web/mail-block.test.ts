// A letter is read rightly or refused with the cause, whatever befalls it on the way.
import { expect, it } from "vitest";
import { hasBlock, MOST_UNPACKED_BYTES, writeBlock } from "../../web/src/features/mail/block";
import { gameFrom, type MailGame } from "../../web/src/features/mail/game";
import { Damaged, type Outgoing, writeLetter } from "../../web/src/features/mail/letter";
import { readMessage } from "../../web/src/features/mail/message";
import { ALL_BY_STAFF } from "../../web/src/features/mail/orders";
import { isPlainLetter, writePlain } from "../../web/src/features/mail/plain";
import { loadEngine } from "./engine";
import { HARMFUL, HARMLESS, quoted, seeded } from "./mail-manglers";
import { playByMail } from "./mail-players";

const engine = await loadEngine();
const BLOCK = /SANDTABLEBEGIN[\s\S]*SANDTABLEEND\w+/;
const [{ text: CONTACT }] = engine.scenarios();
const JAPANESE = CONTACT.replace(
  /^title .*/m,
  `title ${"関門の戦い".repeat(16)}\nbriefing The colonel's map is at https://example.org/map#fort`,
);

const exchange = (text: string, mostLetters: number, id?: string) =>
  playByMail(engine, text, { id, agent: "random", seed: 1, orders: ALL_BY_STAFF, mostLetters });

const write = (letter: Outgoing, time = letter.number) => writeLetter(engine, letter, time * 1000);

const read = (message: string, ...games: (MailGame | undefined)[]) =>
  readMessage(engine, message, (id) => games.filter((game): game is MailGame => game?.id === id));

it.each(
  [...engine.scenarios(), { name: "Japanese", text: JAPANESE }].map((each, seed) => ({ ...each, seed })),
)("a mangled letter of $name is read rightly or called damaged", async ({ text, seed }) => {
  const dice = seeded(seed);
  const pick = <T>(all: Record<string, T>) => Object.entries(all)[dice(Object.keys(all).length)];
  const { letters, readers } = exchange(text, 2);
  const [older, newest] = await Promise.all(letters.map((letter) => write(letter)));
  expect(BLOCK.exec(newest)?.[0]).toMatch(/^[A-Z0-9\n]+$/);
  let refusals = 0;
  for (let trial = 0; trial < 40; trial++) {
    const [harm, damage] = trial % 2 ? pick(HARMFUL) : [];
    const sent = damage ? newest.replace(BLOCK, (block) => damage(block, dice)) : newest;
    let message = [sent, `${sent}\nOn Monday Ann wrote:\n${quoted(older)}`, `${quoted(older)}\n${sent}`][
      dice(3)
    ];
    const befell = Array.from({ length: 1 + dice(4) }, () => pick(HARMLESS));
    for (const [, mangle] of befell) message = mangle(message, dice);
    const story = [harm, ...befell.map(([name]) => name)].join("; ");
    const outcome = await read(message, dice(2) ? readers[1] : undefined).catch((error) => error);
    if (damage && outcome instanceof Damaged) {
      expect(outcome.message, story).toMatch(/^Letter 2 (is cut short|was damaged)/);
      refusals++;
    } else expect(outcome, story).toEqual(letters[1]);
  }
  expect(refusals).toBeGreaterThan(10);
});

it("reads a letter that is quoted with initials, or set in full-width characters", async () => {
  const [letter] = exchange(CONTACT, 1).letters;
  const text = await write(letter);
  expect(await read(text.replace(/^/gm, " AB> CD> "))).toEqual(letter);
  expect(
    await read(text.replace(/[A-Z0-9]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0))),
  ).toEqual(letter);
});

it("names the end that is missing, and takes a whole copy beside a damaged one", async () => {
  const [letter] = exchange(CONTACT, 1).letters;
  const text = await write(letter);
  await expect(read(text.slice(0, -200))).rejects.toThrow("Letter 1 is cut short: its end is missing");
  await expect(read(text.slice(400))).rejects.toThrow("its beginning is missing");
  await expect(read(text.slice(0, text.indexOf("BEGIN") + 20))).rejects.toThrow("only part of it");
  await expect(read("See you on Friday.")).rejects.toThrow("no letter");
  expect(await read(text.replace(/\n[A-Z0-9]{60}\n/, "\n") + text)).toEqual(letter);
});

it("takes no game file for a letter, whatever its prose", () => {
  const file = `${CONTACT}briefing Made with Sandtable. Begin at dawn.\n# sent by red\n`;
  expect([hasBlock(file), isPlainLetter(file)]).toEqual([false, false]);
});

it("opens a rematch that quotes the longer game before it, as either release wrote that", async () => {
  const last = exchange(CONTACT, 6).letters[5];
  const [rematch] = exchange(CONTACT, 1, "ba9876543210").letters;
  const ended = gameFrom(engine, last, "red");
  const plain = writePlain({ file: last.file, from: "blue", staff: false });
  for (const old of [await write(last), plain, plain.replaceAll("\nmove", " move")])
    for (const held of [ended, undefined])
      expect(await read(`${await write(rematch, 100)}\n${quoted(old)}`, held)).toEqual(rematch);
  const plainRematch = writePlain({ file: rematch.file, from: "red", staff: false });
  for (const old of [await write(last), plain])
    expect(await read(`${plainRematch}\n${quoted(old)}`, ended)).toMatchObject({ file: rematch.file });
});

it("refuses a block that unpacks to more than a game may have, or that a newer release wrote", async () => {
  const label = { id: "0123456789ab", from: "red", number: 3, time: 0 } as const;
  await expect(read(await writeBlock(label, " ".repeat(MOST_UNPACKED_BYTES + 1)))).rejects.toThrow(
    "more than 16 MiB",
  );
  await expect(read(await writeBlock(label, '{"version":2}\n'))).rejects.toThrow("newer Sandtable");
  await expect(read(await writeBlock(label, "no letter\n"))).rejects.toThrow(Damaged);
});
