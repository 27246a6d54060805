// Which letter of a pasted message is the one to open. A thread quotes older letters, and older games.
import type { Engine } from "../../engine/engine";
import { type Block, findBlocks, hasBlock } from "./block";
import { type MailGame, retreatsBy } from "./game";
import { Damaged, type Letter, readLetter } from "./letter";
import { type FoundPlain, findPlain, gameMarkOf, isPlainLetter } from "./plain";
import { isBehind } from "./reply";

/** The seats that this browser has in a game. */
export type Held = (id: string) => MailGame[];

/** Letters by rising claim to be opened: already seen, plain and unreadable, of an unknown game, and new in a known one. */
const [SEEN, UNREADABLE, UNKNOWN, NEWS] = [0, 1, 2, 3];

const rankAmong = (games: MailGame[], isNews: (game: MailGame) => boolean) =>
  games.length === 0 ? UNKNOWN : games.some(isNews) ? NEWS : SEEN;

/** The greatest of each game's. */
function newestOfEach<T>(all: T[], gameOf: (each: T) => string, compare: (a: T, b: T) => number): T[] {
  const newest = new Map<string, T>();
  for (const each of all) {
    const other = newest.get(gameOf(each));
    if (!other || compare(each, other) > 0) newest.set(gameOf(each), each);
  }
  return [...newest.values()];
}

function newestBlock(message: string, held: Held): { block: Block; rank: number } | undefined {
  const later = ({ label: a }: Block, { label: b }: Block) => a.number - b.number || a.time - b.time;
  return newestOfEach(findBlocks(message), ({ label }) => label.id, later)
    .map((block) => ({
      block,
      rank: rankAmong(held(block.label.id), (game) => block.label.number > game.number),
    }))
    .sort(
      (a, b) => Number(b.rank === NEWS) - Number(a.rank === NEWS) || b.block.label.time - a.block.label.time,
    )[0];
}

interface Plain {
  rank: number;
  over: boolean;
  letter: Letter | Damaged;
}

function readPlain(engine: Engine, { ways, cut }: FoundPlain, id: string, games: MailGame[]): Plain {
  const refused = (cause: string) => ({ rank: UNREADABLE, over: false, letter: new Damaged(cause) });
  if (cut) return refused("That letter is cut short: its end is missing");
  let cause = "";
  for (const { file: text, from, staff } of ways) {
    try {
      const { file, view } = engine.read(text, (game) => ({ file: game.save(), view: game.view() }));
      const orders = { red: {}, blue: {}, ...(from && { [from]: retreatsBy(staff) }) };
      const rank = rankAmong(games, (game) => !isBehind(file, game.file));
      return {
        rank,
        over: view.result !== null,
        letter: { id, from, file, orders, plain: true, unread: cause },
      };
    } catch (error) {
      // The engine counts lines from the game's first, which means nothing in a message.
      const { message, line = 0 } = error as Error & { line?: number };
      cause = `The game cannot be read at “${text.split("\n")[line - 1]?.slice(0, 60) ?? ""}”: ${message}`;
    }
  }
  return refused(cause);
}

function newestPlain(engine: Engine, message: string, held: Held, unmarked?: string): Plain | undefined {
  const fileOf = ({ ways }: FoundPlain) => ways.at(-1)?.file ?? "";
  const gameOf = (found: FoundPlain) => gameMarkOf(fileOf(found)) ?? unmarked ?? "";
  return newestOfEach(findPlain(message), gameOf, (a, b) => fileOf(a).length - fileOf(b).length)
    .filter(gameOf)
    .map((found) => readPlain(engine, found, gameOf(found), held(gameOf(found))))
    .sort((a, b) => b.rank - a.rank || Number(a.over) - Number(b.over))[0];
}

/** Throws if the message has no letter, or if the newest is damaged: an older one never stands in for it.
    A game file that names no game is taken to be of the game `unmarked`. */
export async function readMessage(
  engine: Engine,
  message: string,
  held: Held,
  unmarked?: string,
): Promise<Letter> {
  const newest = newestBlock(message, held);
  const plain = newest?.rank === NEWS ? undefined : newestPlain(engine, message, held, unmarked);
  if (plain && (!newest || plain.rank > newest.rank)) {
    if (plain.letter instanceof Damaged) throw plain.letter;
    return plain.letter;
  }
  if (newest) return readLetter(newest.block);
  if (hasBlock(message) || isPlainLetter(message))
    throw new Damaged("That letter was damaged on the way: only part of it is there");
  throw new Error("There is no letter in that text: copy the whole message");
}
