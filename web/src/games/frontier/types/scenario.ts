// A battle's scenario, as the engine describes it.
import type { BySide, Scenario, Side } from "../../../engine/types";
import type { Blind, Column, Entry } from "./surprises";

/** "c4". a1 is the south-west corner; letters run east, numbers north. */
export type Square = string;
export type Facing =
  "north" | "east" | "south" | "west" | "northeast" | "southeast" | "southwest" | "northwest";
export type GridName = "squares" | "hexes";
export type TroopClass = "infantry" | "cavalry" | "maxim" | "artillery" | "command" | "train";
/** Two side-by-side squares, the southern or western one first. */
export type Edge = [Square, Square];

export interface Ground {
  square: Square;
  /** Both from 0, at the south-west corner. */
  x: number;
  y: number;
  level: number;
  wood: boolean;
  town: boolean;
  river: boolean;
  blocked: boolean;
  /** The names of the scenario's own terrains that lie here. */
  terrain: string[];
}

export type Look = "rough" | "marsh" | "ford" | "scrub" | "trench" | "field" | "ruin";

/** Ground of the scenario's own. */
export interface Terrain {
  name: string;
  look: Look;
  hides: boolean;
}

/** What a troop type has in common with each piece of it. */
interface TroopValues {
  class: TroopClass;
  move: number;
  power: number;
  /** 0 for all but artillery. */
  range: number;
  worth: number;
  fullStrength: number;
  /** 0 if no house rule lets it shoot. */
  shootRange: number;
  /** False if it throws on other tables only, so that its power means nothing. */
  usesPower: boolean;
}

export interface Troop extends TroopValues {
  name: string;
  builtIn: boolean;
}

/** Who a piece is, wherever it may be. */
export interface Unit extends TroopValues {
  /** The same for the whole game. */
  id: number;
  side: Side;
  troop: string;
  /** The scenario's name for it, or else its troop in words: "Field gun". */
  name: string;
  /** Whether the scenario named it. */
  named: boolean;
  /** It is a marker, and `troop` is its kind. */
  blind: boolean;
  /** Each hit on it is rolled for. */
  rollsForHits: boolean;
}

export interface PlacedUnit extends Unit {
  square: Square;
  facing: Facing;
}

export interface Arrival extends Unit {
  /** The first sequence in which it can come. */
  due: number;
  /** The least score on which it comes in each turn from then on, and the chance of that. */
  needs: number;
  chance: number;
  entries: Entry[];
  /** Those of its first entry. */
  squares: Square[];
  facing: Facing;
  column: string | null;
  /** The other side is not shown it. */
  surprise: boolean;
}

export interface Objective {
  square: Square;
  points: number;
  /** In a scenario, at the start; in a view, now. */
  holder: Side | null;
  /** The `label` of its square, if it has one. */
  label: string | null;
  /** All that it covers. */
  squares: Square[];
  held: "alone" | "most";
  /** Points for its holder as each sequence ends. */
  earns: number;
  /** Sentences on those three; empty for a plain objective. */
  rule: string;
}

export interface Exit {
  side: Side;
  /** A troop's name, or "any". */
  troop: string;
  points: number;
  squares: Square[];
}

/** One `task` statement: an order for the computer. */
export interface Task {
  line: number;
  /** As it is written: "any-cavalry", "c4" or "arrival 2". */
  whom: string;
  /** The first sequence in which it holds. */
  from: number;
  order: "free" | "hold" | "attack" | "delay" | "escort" | "keep-back";
  /** Its place, if it names one. */
  squares: Square[];
  /** Whom an escort is for, written as `whom` is. */
  ward: string | null;
  /** The ids of the pieces that it fits. */
  pieces: number[];
  sentence: string;
}

/** A side's orders for the computer, which the other player should not see until the game ends. */
export interface SideTasks {
  commander: "steady" | "bold" | "cautious";
  list: Task[];
  /** The commander's character, unless he is steady, and then each task. */
  sentences: string[];
}

export interface FrontierScenario extends Scenario {
  grid: GridName;
  width: number;
  height: number;
  /** Every square, row by row from a1: the index is y * width + x. */
  ground: Ground[];
  terrains: Terrain[];
  /** Each link between two squares, once. */
  roads: Edge[];
  walls: Edge[];
  riverLines: Edge[];
  troops: Troop[];
  objectives: Objective[];
  deploy: BySide<Square[]>;
  exits: Exit[];
  arrivals: Arrival[];
  columns: Column[];
  blinds: Blind[];
  labels: { square: Square; text: string }[];
  tasks: BySide<SideTasks>;
  /** A side is broken when this many of its pieces, or fewer, have not been lost. */
  breakAt: BySide<number>;
  /** The pieces on the board at the start. */
  pieces: PlacedUnit[];
}
