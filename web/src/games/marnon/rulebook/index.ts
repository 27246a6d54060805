// What the rulebook's diagrams need of Marnon.
import type { Game } from "../../../engine/engine";
import type { Illustrator } from "../../../rulebook/figures";
import { percent } from "../../../ui/format";
import type { Odds } from "../types";

function odds(game: Game, action: string): string {
  const { attackerDice, defenderDice, taken } = game.odds<Odds>(action);
  return `${attackerDice} dice against ${defenderDice}. The attackers take the area ${percent(taken)} of the time.`;
}

export default { odds } satisfies Illustrator;
