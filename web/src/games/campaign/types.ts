// What the campaign adds to Marnon's JSON.

import type { BySide, GameEvent } from "../../engine/types";
import type { Attack, MarnonEvent, MarnonView, Odds, Troops } from "../marnon/types";

/** A declared attack that may be fought out, with its odds by the dice. */
export interface Offer extends Odds {
  title: string;
}

export interface CampaignView extends MarnonView {
  offer: Offer | null;
}

/** `battle`, while one is on offer. */
export interface BattleAnswer {
  /** The battle as a Frontier scenario. */
  file: string;
  /** The map figures that each loses if it is broken. */
  attackerStake: number;
  defenderStake: number;
}

/** `reckon HOLDER [SIDE TRAY]...`: the map figures left to each side, and whether its losses break it. */
export type Reckoning = BySide<Troops> & { routed: boolean; broken: BySide<boolean> };

export type BattleBegins = GameEvent & Attack & { type: "battleBegins"; title: string };

/** `side` held the field. */
export interface BattleEnds extends GameEvent, Attack {
  type: "battleEnds";
  title: string;
  how: "fought" | "table";
  /** The attackers are. */
  routed: boolean;
  attackerLosses: Troops;
  defenderLosses: Troops;
}

export type CampaignEvent = MarnonEvent | BattleBegins | BattleEnds | (GameEvent & { type: "declined" });
