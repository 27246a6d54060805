// The rules in force, as the engine describes them under a battle's key `rules`. Every name is the notation's.

import type { BySide, MenuItem } from "../../../../engine/types";
import type { Look, Square } from "../../types";

/** One throw on open ground, with the chances of how its target then stands. */
export interface Sample {
  /** "infantry fighting cavalry". */
  text: string;
  /** "2 dice, where 5 or 6 is a hit". */
  throw: string;
  /** The target's, before the throw. */
  strength: number;
  lost: number;
  /** The mean strength that it loses. */
  loss: number;
  retreats: number;
  pinned: number;
}

export interface Weapon {
  dice: number | "strength";
  table: string;
  /** 0 unless it shoots. */
  range: number;
  indirect: boolean;
}

/** What holds for one troop type, whichever statements say so. */
export interface TroopRules {
  name: string;
  /** How many the battle has. */
  pieces: number;
  strength: number;
  fight: Weapon;
  shoot: Weapon | null;
  /** The table on which its hits are rolled for. */
  hit: string | null;
  /** For each of `menus.terrains`; empty where it is as usual. */
  going: string[];
  fighting: Sample;
  shooting: Sample | null;
}

export type TroopRuleKind = "strength" | "fight" | "shoot" | "hit" | "going";

/** A statement about some troops. The last of its kind that fits a troop holds. */
export interface TroopRule {
  line: number;
  kind: TroopRuleKind;
  /** Troop types, and values of `menus.groups`. */
  who: string[];
  terrains: string[];
  /** The strength or the going. */
  value: string;
  /** For `hit`, only its table counts. */
  weapon: Weapon | null;
}

export interface ResultTable {
  name: string;
  /** The score of the first result. */
  first: number;
  results: string[];
  sample: Sample | null;
}

export interface Condition {
  /** A value of `menus.tests`, which says which of the last three it takes. */
  test: string;
  negated: boolean;
  troops: string[];
  terrains: string[];
  distance: number | null;
}

export interface ModifierRule {
  /** 0 for Frontier's own. */
  line: number;
  throw: "fight" | "shoot";
  change: string;
  per: string;
  conditions: Condition[];
  text: string;
  /** One throw without any modifier, and with just this one. */
  without: Sample | null;
  with: Sample | null;
}

export interface SideRules {
  /** So many dice of 3 or 6 sides, plus a number. With neither, every piece may act. */
  activations: { dice: number; sides: number; plus: number };
  /** Per cent, or 0. */
  exhaustedAt: number;
}

export interface Menus {
  /** All troops, and then each class. */
  groups: (MenuItem & { troops: string[] })[];
  terrains: string[];
  looks: Look[];
  goings: MenuItem[];
  results: MenuItem[];
  /** Those that are `counted` may take one of `counts`. */
  changes: (MenuItem & { counted: boolean })[];
  counts: MenuItem[];
  tests: (MenuItem & { takes: "troops" | "terrains" | "distance" | null })[];
  /** For the computer. `nowhere` is what holds if the order names no place, and is null if it can name none. */
  orders: (MenuItem & { nowhere: string | null; takesWard: boolean })[];
  /** The usual one first. */
  commanders: string[];
  most: Record<
    | "strength"
    | "dice"
    | "range"
    | "score"
    | "activations"
    | "activationDice"
    | "waves"
    | "wait"
    | "points"
    | "level"
    | "side"
    | "sequence",
    number
  >;
}

export interface Rules {
  troops: TroopRules[];
  statements: TroopRule[];
  /** The scenario's own. */
  tables: ResultTable[];
  modifiers: ModifierRule[];
  sides: BySide<SideRules>;
  /** The pieces that begin damaged or pinned. */
  damaged: { square: Square; damage: number; pinned: boolean }[];
  menus: Menus;
}
