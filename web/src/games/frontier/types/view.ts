// A battle's position.
import type { BySide, Side, View } from "../../../engine/types";
import type { BattleOdds, ShootOdds, Throw } from "./odds";
import type { Arrival, Objective, PlacedUnit, Square } from "./scenario";
import type { Blind, ColumnRoll } from "./surprises";

/** Decisions are made in "deploy", "fire", "move", "battle", "advance" and "retreat". Dice are awaited in the rest. */
export type Phase =
  | "deploy"
  | "fire"
  | "fall"
  | "effect"
  | "initiative"
  | "move"
  | "battle"
  | "melee"
  | "advance"
  | "over"
  | "setup"
  | "activations"
  | "shooting"
  | "hits"
  | "event"
  | "arrival"
  | "entry"
  | "reveal"
  | "retreat";

export interface Piece extends PlacedUnit {
  /** It has moved in this turn, or has been set in this deployment. */
  moved: boolean;
  /** A shell has hit it, and it goes when the firing ends. */
  hit: boolean;
  fired: boolean;
  /** It is its side's turn, and it has neither broken contact nor fought. */
  ready: boolean;
  inContact: boolean;
  /** The square of the enemy that it engages. */
  engages: Square | null;
  /** Some legal action is this piece's: set, fire, move, leave, attack, shoot, rally or retreat. */
  canAct: boolean;
  strength: number;
  pinned: boolean;
}

export interface PendingShot {
  gun: Square;
  target: Square;
  /** These two are set once the fall of shot has been rolled. */
  fell: Square | null;
  hitsOn: number[];
}

export interface PendingRetreat {
  from: Square;
  /** Where the enemy stood when it threw. */
  enemy: Square;
  to: Square[];
  /** Still to be made, this one included. */
  steps: number;
  mayStand: boolean;
}

/** In strength. A side is exhausted at the first check at which `lost` has reached `limit`. */
export interface Exhaustion {
  began: number;
  lost: number;
  limit: number;
  exhausted: boolean;
  /** As they seem to an enemy who does not know of the side's surprises. */
  seen: { began: number; limit: number };
}

export interface FrontierView extends View {
  phase: Phase;
  /** Who won this sequence's initiative; null until it is rolled. */
  first: Side | null;
  pieces: Piece[];
  objectives: Objective[];
  waiting: Arrival[];
  /** Each with the square where it was last. */
  lost: PlacedUnit[];
  left: PlacedUnit[];
  /** Pieces that are not lost, to hold against `breakAt`. */
  strength: BySide<number>;
  scoreParts: BySide<{ losses: number; objectives: number; exits: number; earned: number; events: number }>;
  /** In "fall" and "effect". */
  shot: PendingShot | null;
  /** In "melee". */
  fight: BattleOdds | null;
  /** In "advance". */
  advance: { from: Square; to: Square } | null;
  /** Null for a side that cannot be exhausted. */
  exhaustion: BySide<Exhaustion | null>;
  /** What the mover has left, in a movement that has a limit. */
  activations: number | null;
  /** Each in the phase of that name. */
  shooting: ShootOdds | null;
  hits: { square: Square; throw: Throw } | null;
  retreat: PendingRetreat | null;
  /** In "arrival" and "entry". */
  columnRoll: ColumnRoll | null;
  /** For each column that has waves. */
  wavesLeft: { column: string; side: Side; surprise: boolean; count: number }[];
  /** What each kind may still be. */
  blinds: Blind[];
  /** In "reveal", the blind's square. */
  revealing: Square | null;
}
