// The odds of a shot or a battle.
import type { PlacedUnit, Square } from "./scenario";

export interface Modifier {
  rule: "uphill" | "river" | "wood" | "wall" | "flanked" | "outnumbered" | "downhill" | "house";
  /** Negative if it hinders the thrower. */
  amount: number;
  /** Why it applies: "attacking uphill". */
  text: string;
  changes: "die" | "dice" | "none" | "hits";
  /** What it does: "-1 to each die". */
  change: string;
}

/** What a die does, or all the dice of a throw together. */
export interface Effect {
  hits: number;
  retreats: number;
  pins: number;
  destroys: boolean;
  /** "2 hits and a retreat", "a miss". */
  text: string;
}

export interface Throw {
  dice: number;
  table: string;
  /** One die against the piece's power, as Frontier itself fights. */
  byPower: boolean;
  /** Of the hits; halvings are negative. */
  doublings: number;
  /** What a 1 to a 6 does, with the modifiers. */
  faces: Effect[];
}

export interface Roll extends Throw {
  rolled: number[];
  total: Effect;
}

/** One piece's throw at another. The chances are of how things stand before any retreat is made. */
interface ThrowOdds {
  /** The piece that shoots, or leads the attack. */
  attacker: PlacedUnit;
  defender: PlacedUnit;
  attackerModifiers: Modifier[];
  attackerThrow: Throw;
  attackerDice: number;
  /** After the modifiers, for a piece that throws against its power. */
  attackerPower?: number;
  /** These two are as it stands before the throw. */
  defenderStrength: number;
  defenderWasPinned: boolean;
  /** That the throw does anything at all to it. */
  defenderHarmed: number;
  defenderLost: number;
  /** The mean strength that it loses. */
  defenderLoss: number;
  defenderRetreats: number;
  defenderPinned: number;
}

export interface ShootOdds extends ThrowOdds {
  kind: "shoot";
}

export interface BattleOdds extends ThrowOdds {
  kind: "battle";
  /** The other attackers, who risk nothing. */
  supporters: PlacedUnit[];
  defenderModifiers: Modifier[];
  defenderThrow: Throw;
  defenderDice: number;
  defenderPower?: number;
  attackerStrength: number;
  attackerWasPinned: boolean;
  attackerHarmed: number;
  attackerLost: number;
  attackerLoss: number;
  attackerRetreats: number;
  attackerPinned: number;
  /** These add up to 1. `win`: only the defender falls. `loss`: only the attacker. */
  outcomes: { win: number; both: number; neither: number; loss: number };
}

export type Drift = "on" | "left" | "beyond" | "right" | "short";

export interface Fall {
  drift: Drift;
  /** The faces that drop the shot here, and their chance. */
  faces: number[];
  chance: number;
  /** Null when it is off the board. */
  square: Square | null;
  inField: boolean;
  /** The piece that would be rolled for. */
  piece: PlacedUnit | null;
  direct: boolean;
  /** The faces of the second die that would hit that piece. */
  hitsOn: number[];
  /** The chance that the shot falls here and hits. */
  hit: number;
}

export interface FireOdds {
  kind: "fire";
  gun: PlacedUnit;
  target: Square;
  enemyHit: number;
  friendHit: number;
  falls: Fall[];
}

export type FrontierOdds = BattleOdds | FireOdds | ShootOdds;
