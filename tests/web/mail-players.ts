// Two computers play a game by e-mail, by the page's own rules for when a letter is due.
import type { Engine } from "../../web/src/engine/engine";
import type { BySide, Side } from "../../web/src/engine/types";
import {
  friendsOrder,
  gameFrom,
  letterOf,
  type MailGame,
  newGame,
  stageOf,
} from "../../web/src/features/mail/game";
import type { Outgoing } from "../../web/src/features/mail/letter";
import { type Orders, STAFF } from "../../web/src/features/mail/orders";
import { checkReply } from "../../web/src/features/mail/reply";
import { opponentOf } from "../../web/src/table/setup";

export interface Terms {
  id?: string;
  agent: string;
  seed: number;
  /** Both players'. */
  orders: Orders;
  /** An action that is taken whenever it is legal. */
  always?: string;
  mostLetters?: number;
}

export interface Exchange {
  letters: Outgoing[];
  /** The game that each letter's reader had before it came. */
  readers: (MailGame | undefined)[];
  /** Turns and sequences begun, those of a campaign's battles too. */
  turns: number;
}

/** Red begins. Throws if a page would not take its friend's letter. */
export function playByMail(engine: Engine, scenario: string, terms: Terms): Exchange {
  const { id = "0123456789ab", seed, orders, always, mostLetters = Number.POSITIVE_INFINITY } = terms;
  let side: Side = "red";
  let mine = newGame(engine, scenario, { id, side });
  const held: Partial<BySide<MailGame>> = {};
  const exchange: Exchange = { letters: [], readers: [], turns: 0 };
  const game = engine.open(mine.file);
  const agents = { red: engine.agent(terms.agent, seed), blue: engine.agent(terms.agent, seed + 1) };
  const think = (actor: Side) => {
    agents[actor].begin(game);
    while (!agents[actor].think(0));
    return agents[actor].choice().action;
  };
  let [war, battle] = [0, 0];
  for (let view = game.view(); exchange.letters.length < mostLetters; view = game.view()) {
    exchange.turns += Math.max(view.round - (view.inBattle ? battle : war), 0);
    [war, battle] = view.inBattle ? [war, view.round] : [view.round, 0];
    if (view.toAct === "dice") game.roll(seed * 100_000 + view.steps);
    else if (view.toAct && stageOf(mine, view) === "playing") {
      const order = friendsOrder(mine, view) ?? view.actions.find((action) => action === always) ?? STAFF;
      game.play(order === STAFF ? think(view.toAct) : order);
    } else {
      mine = { ...mine, file: game.save(), seen: view.steps, orders: { ...mine.orders, [side]: orders } };
      const letter = letterOf(mine, view.steps);
      held[side] = { ...mine, shared: view.steps, number: letter.number };
      side = opponentOf(side);
      const reader = held[side];
      exchange.letters.push(letter);
      exchange.readers.push(reader);
      const finding = reader && checkReply(engine, reader, letter);
      if (finding && finding.kind !== "follows") throw new Error(finding.cause);
      mine = gameFrom(engine, letter, side, reader);
      if (!view.toAct) break;
    }
  }
  for (const handle of [game, agents.red, agents.blue]) handle.close();
  return exchange;
}
