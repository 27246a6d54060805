// A letter: a few lines for the friend to read, and a block that holds the whole game.
import type { Engine } from "../../engine/engine";
import type { BySide, Side } from "../../engine/types";
import { type Block, type Damage, type Label, readBlock, writeBlock } from "./block";
import { knownOrders, type Orders, STAFF } from "./orders";
import { writePlain } from "./plain";

export interface Letter {
  id: string;
  /** A bare game file does not say. */
  from?: Side;
  /** Letters of release 0.1 have none. */
  number?: number;
  file: string;
  /** The sender's, and the friend's as the sender knew them. */
  orders: BySide<Orders>;
  /** The sender's friend may have release 0.1, which reads only plain letters. */
  plain: boolean;
  /** Why what was typed below a plain letter could not be read as moves, if it could not. */
  unread?: string;
}

export type Outgoing = Required<Omit<Letter, "unread">>;

/** A letter that did not come as it was sent. */
export class Damaged extends Error {
  constructor(
    message: string,
    readonly label?: Label,
  ) {
    super(message);
  }
}

const VERSION = 1;

const DAMAGE: Record<Damage, string> = {
  cut: "is cut short: its end is missing",
  headless: "is cut short: its beginning is missing",
  changed: "was damaged on the way: part of its block is lost or changed",
  large: "holds more than 16 MiB, which is the most that a game may have",
};

function heading(engine: Engine, { file, from, number }: Outgoing): string[] {
  return engine.read(file, (game) => {
    const { title, gameTitle, sides } = game.describe();
    const { scenario, view } = game.position();
    const round = `${scenario.roundName} ${Math.max(view.round, 1)} of ${view.limit}`;
    return [
      `Sandtable: ${title || gameTitle}`,
      `Letter ${number}, from ${sides[from]}. ${view.result ? "The game is over." : `Your move, in ${round}.`}`,
      "Copy this whole message, and paste it into the Sandtable page.",
      "If you have none, or it is too old, ask me for mine: it is one file.",
    ];
  });
}

export async function writeLetter(engine: Engine, letter: Outgoing, now = Date.now()): Promise<string> {
  const { id, from, number, file, orders, plain } = letter;
  const facts = JSON.stringify({ version: VERSION, id, from, number, orders, plain });
  const block = await writeBlock({ id, from, number, time: Math.floor(now / 1000) }, `${facts}\n${file}`);
  const below = plain ? ["", writePlain({ file, from, staff: orders[from].retreats === STAFF })] : [""];
  return [...heading(engine, letter), "", block, ...below].join("\n");
}

function factsIn(line: string): Partial<Letter & { version: number }> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

export async function readLetter(block: Block): Promise<Letter> {
  const { label } = block;
  const { id, from, number } = label;
  const damaged = (damage: Damage) => new Damaged(`Letter ${number} ${DAMAGE[damage]}`, label);
  const read = await readBlock(block);
  if ("damage" in read) throw damaged(read.damage);
  const end = read.text.indexOf("\n");
  const facts = factsIn(read.text.slice(0, end));
  if (Number(facts.version) > VERSION)
    throw new Error(`Letter ${number} was written by a newer Sandtable: ask your friend for their page`);
  if (facts.id !== id || facts.from !== from || facts.number !== number) throw damaged("changed");
  const orders = { red: knownOrders(facts.orders?.red), blue: knownOrders(facts.orders?.blue) };
  return { id, from, number, file: read.text.slice(end + 1), orders, plain: facts.plain === true };
}
