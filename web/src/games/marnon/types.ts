// The JSON that the engine writes for Marnon.

import type { IncidentEvent } from "../../engine/incidents";
import type { BySide, GameEvent, Result, Scenario, Side, View } from "../../engine/types";
import type { DicedNumber } from "../../features/editor/rules/statements";
import type { SheetSection } from "../../rulebook/types";
import type { Division, DivisionEvent, DivisionName } from "./divisions/types";
import type { Atlas } from "./map/atlas";

export type AreaId = string;
export type Terrain = "open" | "woods" | "mountains" | "town" | "fortress";
export type Kind = "inf" | "cav" | "art" | "eng";
export type Troops = Record<Kind, number>;
export type Role = "attackers" | "defenders";

/** Written in notation as its leaders, then its counts without the zeros: `II 3inf 1cav`. */
export interface Force extends Troops {
  leaders: string[];
}

// ---- The scenario ----

export interface MapArea {
  id: AreaId;
  /** For a player to read. */
  name: string;
  terrain: Terrain;
  /** What holding it scores at the limit. */
  points: number;
  /** Each border is listed from both its ends. */
  links: AreaId[];
  rivers: AreaId[];
  /** What it pays its holder each turn, in CU. */
  revenue: number;
  /** The neutral country that it is part of. */
  country: string | null;
  /** These four are as at the start. With `neutral`, the force is a garrison of no side. */
  neutral: boolean;
  holder: Side | null;
  side: Side | null;
  force: Force;
}

/** A way by sea, which is in neither end's `links`. */
export interface Crossing {
  from: AreaId;
  to: AreaId;
  /** The troop figures that each side may take over it in a turn. */
  limit: number;
}

export interface Reinforcement {
  /** It comes in this turn, or in the first later one when its side holds the area. */
  turn: number;
  side: Side;
  area: AreaId;
  force: Force;
  /** "2 Cavalry Divisions". */
  text: string;
}

export type DoubleResult = Kind | "retreat" | "nothing";

/** What a figure costs, and its dice. */
export type FigureRule = Record<"cost" | "attack" | "defence", number>;

export interface RuleNumbers {
  figures: Record<Kind, FigureRule>;
  /** The defenders' extra dice. */
  defence: Record<Terrain, number>;
  /** By face, from 1. */
  doubles: DoubleResult[];
  activations: BySide<DicedNumber>;
}

/** The rules in force, and what an editor needs to change them. */
export interface WarRules extends RuleNumbers {
  published: RuleNumbers;
  results: { value: DoubleResult; label: string }[];
  most: Record<
    | "cost"
    | "dice"
    | "defence"
    | "activations"
    | "activationDice"
    | "troops"
    | "points"
    | "revenue"
    | "income",
    number
  >;
  /** One attack, and its chance of taking an area of each terrain. */
  sample: { text: string; taken: Record<Terrain, number> };
}

export interface MarnonScenario extends Scenario {
  areas: MapArea[];
  capitals: BySide<AreaId | null>;
  /** Their IDs, which forces and actions use. */
  leaders: BySide<string[]>;
  /** What players call each, by his ID. */
  leaderNames: BySide<Record<string, string>>;
  pools: BySide<Troops>;
  /** Dice rolled for funds each turn. */
  income: BySide<number>;
  funds: BySide<number>;
  costs: Troops;
  rules: WarRules;
  sheet: SheetSection[];
  crossings: Crossing[];
  reinforcements: Reinforcement[];
  /** The stages that make a fortress. */
  worksNeeded: number;
  atlas: Atlas;
  divisionNames: DivisionName[];
}

// ---- Combat ----

export interface DiceSource {
  source: Kind | "leader" | Terrain;
  /** May be 0, when the text says why: cavalry in mountains, an engineer in attack. */
  dice: number;
  /** "2 Artillery Trains", "leader, for foot and horse". */
  text: string;
}

export interface Attack {
  /** The attackers' side. */
  attacker: Side;
  from: AreaId;
  to: AreaId;
  attackers: Force;
  defenders: Force;
  attackerDice: number;
  defenderDice: number;
  attackerSources: DiceSource[];
  defenderSources: DiceSource[];
  /** It crosses a bridge. */
  bridged: boolean;
  /** The defenders have no refuge. */
  cornered: boolean;
  /** They are a neutral garrison. */
  neutral: boolean;
  bySea: boolean;
}

/** Of an `attack`, or of an `onward` that attacks. */
export interface Odds extends Attack {
  /** The chance that the attackers enter. */
  taken: number;
  attackerRouted: number;
  defenderRouted: number;
  /** The chance that single figures must retreat. */
  attackerRetreats: number;
  defenderRetreats: number;
  /** The mean number destroyed by doubles. */
  attackerLosses: Troops;
  defenderLosses: Troops;
}

export interface RetreatChoice {
  action: string;
  /** null for a surrender. For attackers with nowhere else to go, it is the area where they stand. */
  refuge: AreaId | null;
  /** null in a rout, when the whole force goes. */
  kind: Kind | null;
}

export interface Retreat {
  side: Side;
  role: Role;
  from: AreaId;
  /** What is left of the force. */
  force: Force;
  rout: boolean;
  /** How many single figures have still to go; 0 in a rout. */
  figures: number;
  choices: RetreatChoice[];
}

// ---- Where a force can go ----

export interface Reach {
  to: AreaId;
  /** The area passed through, if this takes two steps. The first is then always a march. */
  via: AreaId | null;
  /** One action, or a `march` and an `onward`. */
  actions: string[];
  /** In activations. */
  cost: number;
  /** null unless the last step is an attack. */
  odds: Odds | null;
}

/** A neighbour that the force cannot go to, and the rule that says so. */
export interface Barred {
  to: AreaId;
  reason: string;
}

/** A mounted force that may take its second step now. */
export interface Onward {
  from: AreaId;
  force: Force;
  reach: Reach[];
  barred: Barred[];
}

// ---- The view ----

export type Phase =
  | "initiative"
  | "choosing"
  | "activation-roll"
  | "activations"
  | "attack-roll"
  | "defence-roll"
  | "retreat"
  | "income"
  | "raising"
  | "event"
  | "over";

/** The counts and `leaders` are all the figures there, fresh or spent. */
export interface AreaView extends Force {
  id: AreaId;
  holder: Side | null;
  side: Side | null;
  /** The figures are a neutral garrison, and `side` is null. */
  neutral: boolean;
  fortified: boolean;
  /** Stages built toward a fortress. */
  works: number;
  /** A town whose holder has changed this turn raises nothing. */
  changedHands: boolean;
  fresh: Force;
  /** Only the mover's figures are ever spent, and only until it ends its activations. */
  spent: Force;
}

export interface MarnonView extends View {
  /** In the scenario's order. */
  areas: AreaView[];
  funds: BySide<number>;
  phase: Phase;
  /** The part of the score that events and the umpire gave. */
  eventPoints: BySide<number>;
  /** Who goes first this turn, once that is chosen. */
  first: Side | null;
  /** How many the mover has left. */
  activations: number;
  bridges: [AreaId, AreaId][];
  /** `left` is what each side may still take over this turn. */
  crossings: (Crossing & { left: BySide<number> })[];
  /** Those still to come. */
  reinforcements: Reinforcement[];
  /** What the areas that each side holds now would pay it. */
  revenue: BySide<number>;
  onMap: BySide<Troops>;
  poolLeft: BySide<Troops>;
  lostLeaders: BySide<string[]>;
  /** From its declaration until it is settled. During the retreats, the forces are what is left of them. */
  combat: Attack | null;
  retreat: Retreat | null;
  onward: Onward | null;
  /** The troop figures on the map, by seniority. */
  divisions: Division[];
}

// ---- Questions ----

export type Formation = "figure" | "army-corps" | "cavalry-corps";

export interface Task {
  type: "fortify" | "bridge";
  /** The town, or the far bank. */
  area: AreaId;
  action: string;
}

/** `force AREA FORCE`, about figures of whichever side stands in AREA. */
export interface ForceAnswer {
  force: Force;
  /** In canonical notation. */
  notation: string;
  /** null if these figures cannot be activated together; `notFormation` then says why. */
  formation: Formation | null;
  notFormation: string | null;
  mounted: boolean;
  /** Why it cannot be activated now, for any reason at all; null if it can. The lists are then empty. */
  problem: string | null;
  /** An area may be listed more than once: directly, which comes first, and by way of each other area. */
  reach: Reach[];
  barred: Barred[];
  /** For a lone engineer. */
  tasks: Task[];
}

export interface DefaultCorps {
  side: Side;
  area: AreaId;
  leader: string;
  /** With the leader. It has no troops if none there make a corps. No figure is in two. */
  force: Force;
  notation: string;
  formation: Formation;
  mounted: boolean;
  spent: boolean;
}

/** `corps`: what each leader on the map, of both sides, would sensibly take with him. */
export interface CorpsAnswer {
  corps: DefaultCorps[];
}

export interface RaiseChoice {
  kind: Kind | "leader";
  leader: string | null;
  cost: number;
  action: string;
  /** null if it is legal now. */
  problem: string | null;
}

/** `raise`: every town that the mover holds, with each kind and each lost leader. Empty if nobody moves. */
export interface RaiseAnswer {
  towns: { area: AreaId; problem: string | null; choices: RaiseChoice[] }[];
}

// ---- Events ----

/** Two equal dice, or all the sixes of a rout. */
export interface Double {
  face: number;
  /** Indices into `faces`. */
  dice: number[];
  /** The kind that it destroys. "none" is a double that does nothing, or one that finds nothing left to act on. */
  effect: Kind | "retreat" | "rout" | "none";
  /** "destroys an Infantry Division". */
  text: string;
}

type Happening<Type extends string, Keys = unknown> = GameEvent & {
  type: Type /** The names of the divisions that it is about. */;
  divisions?: string;
} & Keys;

interface Movement {
  from: AreaId;
  to: AreaId;
  force: Force;
}

/** `side` is the one that acts, or whose figures are lost or retreat. It is null for neutrals. */
export type MarnonEvent =
  | IncidentEvent
  | DivisionEvent
  | Happening<"round", { round: number }>
  /** `side` is the higher, or null for a tie. */
  | Happening<"initiative", { faces: BySide<number> }>
  /** `side` is the one that goes first. */
  | Happening<"first">
  | Happening<"activations", { count: number; faces: number[] }>
  | Happening<"reinforcement", { area: AreaId; force: Force }>
  | Happening<"revenue", { gained: number; funds: number }>
  | Happening<"march", Movement & { onward: boolean }>
  | Happening<"attack", Attack & { onward: boolean }>
  /** One side's combat dice. They take effect after both have rolled. */
  | Happening<"dice", { role: Role; from: AreaId; to: AreaId; faces: number[]; doubles: Double[] }>
  /** "trapped" is routed with no refuge, and "overrun" is for leaders caught alone. */
  | Happening<
      "losses",
      { area: AreaId; force: Force; cause: "combat" | "surrender" | "trapped" | "overrun" | "event" }
    >
  /** `to` is `from` for attackers who stay, out of the fight. */
  | Happening<"retreat", Movement & { rout: boolean }>
  /** Every attack ends in one of these two. */
  | Happening<"enter", Movement>
  | Happening<"repulse", { from: AreaId; to: AreaId }>
  /** A town or an area that scores changes hands. */
  | Happening<"capture", { area: AreaId; previous: Side | null }>
  | Happening<"works", { area: AreaId; stage: number; needed: number; fortified: boolean }>
  | Happening<"bridge", { from: AreaId; to: AreaId }>
  /** A side ends its activations or its raising. */
  | Happening<"halt", { phase: "activations" | "raising" }>
  | Happening<"funds", { faces: number[]; gained: number; funds: number }>
  | Happening<"raise", { area: AreaId; force: Force; cost: number; funds: number }>
  | Happening<"overruling", { area: AreaId | null }>
  | Happening<"end", { result: Result; score: BySide<number> }>;
