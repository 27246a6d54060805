// What a throw may do to a piece, picked out of the engine's odds, and in words.
import { percent } from "../../../ui/format";
import type { BattleOdds, Effect, PlacedUnit, ShootOdds, Unit } from "../types";

export const tells = (effect: Effect | undefined) =>
  !!effect && (effect.destroys || effect.hits + effect.pins + effect.retreats > 0);

export const fallsAtAHit = ({ fullStrength, rollsForHits }: Unit) => fullStrength === 1 && !rollsForHits;

type Pair = Pick<BattleOdds, "attacker" | "defender" | "attackerThrow" | "defenderThrow">;

/** One die a side against power, and a hit is the end: it can be shown as Frontier's own battles are. */
export const isPlainThrow = ({ attacker, defender, attackerThrow, defenderThrow }: Pair) =>
  attackerThrow.byPower && defenderThrow.byPower && fallsAtAHit(attacker) && fallsAtAHit(defender);

export const isPlainBattle = (odds: BattleOdds) =>
  isPlainThrow(odds) &&
  [...odds.attackerModifiers, ...odds.defenderModifiers].every(({ changes }) => changes === "die");

export interface Harm {
  piece: PlacedUnit;
  strength: number;
  /** The mean strength that it loses. The rest are chances. */
  loss: number;
  harmed: number;
  lost: number;
  retreats: number;
  /** Of being newly pinned. */
  pinned: number;
}

export const harmToDefender = (odds: BattleOdds | ShootOdds): Harm => ({
  piece: odds.defender,
  strength: odds.defenderStrength,
  loss: odds.defenderLoss,
  harmed: odds.defenderHarmed,
  lost: odds.defenderLost,
  retreats: odds.defenderRetreats,
  pinned: odds.defenderWasPinned ? 0 : odds.defenderPinned,
});

export const harmToAttacker = (odds: BattleOdds): Harm => ({
  piece: odds.attacker,
  strength: odds.attackerStrength,
  loss: odds.attackerLoss,
  harmed: odds.attackerHarmed,
  lost: odds.attackerLost,
  retreats: odds.attackerRetreats,
  pinned: odds.attackerWasPinned ? 0 : odds.attackerPinned,
});

/** The share of its strength that a piece stands to lose, with a little for being driven back or pinned. */
export const weightOf = ({ loss, strength, harmed }: Harm) => loss / strength + harmed / 1000;

export const meanLoss = ({ loss, strength }: Harm) => `${loss.toFixed(loss < 0.95 ? 2 : 1)} of ${strength}`;

export function harmWords(harm: Harm): string {
  const words = [
    `${percent(1 - harm.harmed)} unharmed`,
    `${percent(harm.lost)} destroyed`,
    harm.retreats > 0 && `${percent(harm.retreats)} driven back`,
    harm.pinned > 0 && `${percent(harm.pinned)} pinned`,
    harm.strength > 1 && `strength lost on average, ${meanLoss(harm)}`,
  ];
  return `${harm.piece.name}: ${words.filter(Boolean).join(", ")}.`;
}
