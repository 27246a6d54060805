// What the rulebook's diagrams need of Frontier.
import type { Game } from "../../../engine/engine";
import type { Illustrator } from "../../../rulebook/figures";
import { percent } from "../../../ui/format";
import type { Field, FrontierOdds, Reach } from "../types";

const FULL = 0.45;
const PALE = 0.12;

function shade(game: Game, question: string): Record<string, number> {
  const answer = game.ask<Reach | Field>(question);
  if ("squares" in answer)
    return Object.fromEntries(answer.squares.map(({ square, direct }) => [square, direct ? FULL : PALE]));
  const elsewhere = answer.destinations.filter(({ square }) => square !== answer.piece.square);
  return Object.fromEntries(elsewhere.map(({ square }) => [square, FULL]));
}

function odds(game: Game, action: string): string {
  const found = game.odds<FrontierOdds>(action);
  if (found.kind === "fire") return `This shot destroys an enemy ${percent(found.enemyHit)} of the time.`;
  if (found.kind === "shoot") return `The target is lost ${percent(found.defenderLost)} of the time.`;
  const { win, both, loss, neither } = found.outcomes;
  return (
    `Power ${found.attackerPower} against ${found.defenderPower}. Only the defender falls: ${percent(win)}. ` +
    `Both: ${percent(both)}. Only the attacker: ${percent(loss)}. Neither: ${percent(neither)}.`
  );
}

export default { shade, odds } satisfies Illustrator;
