// A game by e-mail as one player has it, and what each letter makes of it.

import type { Engine } from "../../engine/engine";
import type { BySide, Side, View } from "../../engine/types";
import { type SeatName, stepsPlayedBy } from "../../screens/afar/seat";
import { opponentOf } from "../../table/setup";
import { withPicturesOf } from "../armies/pictures";
import type { Letter, Outgoing } from "./letter";
import { knownOrders, type Orders, orderFor, STAFF } from "./orders";
import { markGame } from "./plain";

export interface MailGame extends SeatName {
  file: string;
  /** How many steps the friend has, or has been sent: these cannot be taken back. -1 before the first letter. */
  shared: number;
  /** How many steps the player has seen, and how many items of news they have put away. */
  seen: number;
  heard?: number;
  /** Of the last letter, sent or opened. */
  number: number;
  orders: BySide<Orders>;
  /** The friend may have release 0.1: letters carry a plain copy, and nothing is done that it would refuse. */
  plain: boolean;
  at: number;
}

/** Release 0.1 had one order a side, and no numbers. */
export type StoredGame = Partial<MailGame & { staff: boolean; friendsStaff: boolean }>;

export const retreatsBy = (staff: boolean | undefined): Orders => (staff ? { retreats: STAFF } : {});

const bySide = <T>(side: Side, own: T, other: T): BySide<T> =>
  side === "red" ? { red: own, blue: other } : { red: other, blue: own };

/** Undefined if it is damaged. */
export function fromStored({ id, side }: SeatName, stored: StoredGame): MailGame | undefined {
  const { staff, friendsStaff, ...rest } = stored;
  const { file, shared = Number.NaN, seen, at, number = 0, plain = shared >= 0 } = rest;
  const named = stored.id === id && stored.side === side;
  if (typeof file !== "string" || !named || ![shared, seen, at, number].every(Number.isInteger))
    return undefined;
  const { red, blue } = rest.orders ?? bySide(side, retreatsBy(staff), retreatsBy(friendsStaff));
  return { ...rest, number, plain, orders: { red: knownOrders(red), blue: knownOrders(blue) } } as MailGame;
}

export function newGame(engine: Engine, source: string, { id, side }: SeatName): MailGame {
  const { file, seen } = engine.read(source, (game) => ({ file: game.save(), seen: game.view().steps }));
  const orders = { red: {}, blue: {} };
  return {
    id,
    side,
    file: markGame(file, id),
    shared: -1,
    seen,
    number: 0,
    orders,
    plain: false,
    at: Date.now(),
  };
}

/** What this page does for the friend in this position, if it need not ask them: an action, or STAFF. */
export function friendsOrder({ side, orders, plain }: MailGame, view: View): string | undefined {
  const friend = opponentOf(side);
  return view.toAct === friend && (view.interrupts || !plain) ? orderFor(view, orders[friend]) : undefined;
}

/** `playing` until the friend must be asked or the game is over; then `unsent`, and then `sent`. */
export function stageOf(game: MailGame, view: View): "playing" | "unsent" | "sent" {
  const due = view.toAct === null || (view.toAct === opponentOf(game.side) && !friendsOrder(game, view));
  return !due ? "playing" : view.steps > game.shared ? "unsent" : "sent";
}

/** The letter that is due or was last sent. `steps` is the length of the record. */
export function letterOf(game: MailGame, steps: number): Outgoing {
  const { id, side, file, orders, plain } = game;
  const number = steps > game.shared ? game.number + 1 : Math.max(game.number, 1);
  return { id, from: side, number, file, orders, plain };
}

/** The game as the letter has it, for the player of `side`. `held` is the game that they had, if any. */
export function gameFrom(engine: Engine, letter: Letter, side: Side, held?: MailGame): MailGame {
  const { id, number } = letter;
  const own = letter.from === side;
  const orders = { ...letter.orders, ...(held && !own && { [side]: held.orders[side] }) };
  const before = held ? engine.read(held.file, (game) => game.log(0, held.seen)) : [];
  return engine.read(letter.file, (game) => {
    const steps = game.log();
    const file = markGame(withPicturesOf(game.save(), held?.file ?? ""), id);
    const parting = before.findIndex((step) => step.line !== steps[step.index]?.line);
    const played = stepsPlayedBy(game, side, (view) => orderFor(view, orders[side]) !== undefined);
    return {
      id,
      side,
      file,
      shared: steps.length,
      seen: own ? steps.length : Math.max(played, parting < 0 ? before.length : parting),
      heard: parting < 0 ? held?.heard : undefined,
      number: Math.max(held?.number ?? 0, number ?? (held?.number ?? 0) + 1),
      orders,
      plain: number === undefined || (own && letter.plain),
      at: Date.now(),
    };
  });
}
