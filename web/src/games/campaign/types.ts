// What the campaign adds to Marnon's JSON.

import type { BySide, GameEvent, RuleSetHeading, Side } from "../../engine/types";
import type { AreaId, Attack, MarnonEvent, MarnonScenario, MarnonView, Odds, Troops } from "../marnon/types";

/** An area's own battlefield. */
export interface OwnField {
  area: AreaId;
  /** Its ground, as a battle with no forces. */
  file: string;
  /** The edges along which attackers have room to form up. */
  edges: string[];
  /** The key point's square. */
  key: string;
}

export interface CampaignScenario extends MarnonScenario {
  /** `text` is the rule set's file. */
  battleRules: (RuleSetHeading & { text: string }) | null;
  fields: OwnField[];
}

/** A declared attack that may be fought out, with its odds by the dice. */
export interface Offer extends Odds {
  title: string;
  /** Its terms are found by quick play, which takes a second or two. */
  byTrial: boolean;
}

export interface CampaignView extends MarnonView {
  offer: Offer | null;
}

/** `battle`, while one is on offer. */
export interface BattleAnswer {
  /** The battle as a Frontier scenario. */
  file: string;
  /** The trays that each side loses before it breaks. */
  resolve: BySide<number>;
  /** The map figures that each loses if it is broken. */
  attackerStake: number;
  defenderStake: number;
}

/** `reckon HOLDER [resolve RED BLUE] [SIDE TRAY]...`: the map figures left to each side, and whether its losses break it. */
export type Reckoning = BySide<Troops> & {
  routed: boolean;
  broken: BySide<boolean>;
  /** The IDs of the divisions that lost a tray, in the order in which they would fall. */
  worstHit: BySide<string[]>;
};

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

/** `side` has given a real table's result, for the other to confirm. */
export interface Proposed extends GameEvent {
  type: "proposal";
  side: Side;
  outcome: string;
  /** The line that confirms it. */
  confirm: string;
}

export type CampaignEvent =
  MarnonEvent | BattleBegins | BattleEnds | Proposed | (GameEvent & { type: "declined" | "proposalEnds" });
