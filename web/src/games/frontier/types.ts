// The JSON that Frontier's engine writes. docs/frontier-notation.md tells the same in prose.

import type { ActionData } from "../../engine/actions";
import type { BySide, GameEvent, Result, Scenario, Side, View } from "../../engine/types";

/** "c4". a1 is the south-west corner; letters run east, numbers north. */
export type Square = string;
export type Facing = "north" | "east" | "south" | "west";
export type TroopClass = "infantry" | "cavalry" | "maxim" | "artillery" | "command" | "train";
/** Two side-by-side squares, the southern or western one first. */
export type Edge = [Square, Square];

// ---- The scenario ----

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
}

export interface Troop {
  name: string;
  class: TroopClass;
  move: number;
  power: number;
  /** 0 for all but artillery. */
  range: number;
  worth: number;
  builtIn: boolean;
}

/** Who a piece is, wherever it may be. */
export interface Unit {
  /** The same for the whole game. */
  id: number;
  side: Side;
  troop: string;
  class: TroopClass;
  /** The scenario's name for it, or else its troop in words: "Field gun". */
  name: string;
  /** Whether the scenario named it. */
  named: boolean;
  move: number;
  power: number;
  range: number;
  worth: number;
}

export interface PlacedUnit extends Unit {
  square: Square;
  facing: Facing;
}

export interface Arrival extends Unit {
  /** The sequence in which it is due. */
  due: number;
  /** In order of preference. */
  squares: Square[];
  facing: Facing;
}

export interface Objective {
  square: Square;
  points: number;
  /** In a scenario, at the start; in a view, now. */
  holder: Side | null;
  /** The `label` of its square, if it has one. */
  label: string | null;
}

export interface Exit {
  side: Side;
  /** A troop's name, or "any". */
  troop: string;
  points: number;
  squares: Square[];
}

export interface FrontierScenario extends Scenario {
  width: number;
  height: number;
  /** Every square, row by row from a1: the index is y * width + x. */
  ground: Ground[];
  /** Each link between two squares, once. */
  roads: Edge[];
  walls: Edge[];
  riverLines: Edge[];
  troops: Troop[];
  objectives: Objective[];
  deploy: BySide<Square[]>;
  exits: Exit[];
  arrivals: Arrival[];
  labels: { square: Square; text: string }[];
  /** A side is broken when this many of its pieces, or fewer, have not been lost. */
  breakAt: BySide<number>;
  /** The pieces on the board at the start. */
  pieces: PlacedUnit[];
}

// ---- Odds ----

export interface Modifier {
  rule: "uphill" | "river" | "wood" | "wall" | "flanked" | "outnumbered" | "downhill";
  /** Negative. */
  amount: number;
  /** "attacking uphill". */
  text: string;
}

export interface BattleOdds {
  kind: "battle";
  /** The leading attacker. */
  attacker: PlacedUnit;
  defender: PlacedUnit;
  /** The other attackers, who risk nothing. */
  supporters: PlacedUnit[];
  attackerModifiers: Modifier[];
  defenderModifiers: Modifier[];
  /** After the modifiers. A die at or under its own piece's power removes the other piece. */
  attackerPower: number;
  defenderPower: number;
  attackerLost: number;
  defenderLost: number;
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

export type FrontierOdds = BattleOdds | FireOdds;

// ---- The view ----

/** Dice are awaited in "fall", "effect", "initiative" and "melee". */
export type Phase =
  "deploy" | "fire" | "fall" | "effect" | "initiative" | "move" | "battle" | "melee" | "advance" | "over";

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
  /** Some legal action is this piece's: set, fire, move, leave or attack. */
  canAct: boolean;
}

export interface PendingShot {
  gun: Square;
  target: Square;
  /** These two are set once the fall of shot has been rolled. */
  fell: Square | null;
  hitsOn: number[];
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
  scoreParts: BySide<{ losses: number; objectives: number; exits: number }>;
  /** In "fall" and "effect". */
  shot: PendingShot | null;
  /** In "melee". */
  fight: BattleOdds | null;
  /** In "advance". */
  advance: { from: Square; to: Square } | null;
}

// ---- Events ----

interface Told<Type extends string> extends GameEvent {
  type: Type;
}

/** `piece` is as it stands after the event, or as it last stood. */
interface Of<Type extends string> extends Told<Type> {
  piece: PlacedUnit;
}

export type FrontierEvent =
  | Told<"deployment">
  | (Of<"set"> & { from: Square; fromFacing: Facing })
  | (Told<"round"> & { round: number })
  | (Of<"shot"> & { target: Square })
  | (Told<"fall"> & {
      die: number;
      drift: Drift;
      gun: Square;
      target: Square;
      square: Square | null;
      /** "piece" is followed by a roll for effect. */
      outcome: "piece" | "empty" | "outside" | "off-board";
    })
  | (Of<"effect"> & { die: number; direct: boolean; hitsOn: number[]; hit: boolean; friendly: boolean })
  /** `side` is null for a tie. */
  | (Told<"initiative"> & { faces: BySide<number> })
  | Told<"turn">
  | Of<"arrival">
  /** It is due, but none of its squares will do. */
  | (Told<"delay"> & { unit: Unit })
  /** `path` starts with the square that it left; it has only that one for a turn on the spot. */
  | (Of<"move"> & { path: Square[]; fromFacing: Facing; breaksContact: boolean })
  /** An enemy turns to face its attacker. */
  | (Of<"face"> & { fromFacing: Facing })
  | (Of<"leave"> & { points: number })
  | (Told<"attack"> & { odds: BattleOdds })
  | (Told<"melee"> & {
      attacker: PlacedUnit;
      defender: PlacedUnit;
      attackerDie: number;
      defenderDie: number;
      attackerPower: number;
      defenderPower: number;
      attackerLost: boolean;
      defenderLost: boolean;
    })
  | (Of<"removal"> & { cause: "fire" | "battle" })
  | (Of<"advance"> & { from: Square })
  | Of<"hold">
  /** `side` is the new holder, or null. */
  | (Told<"objective"> & { square: Square; points: number; previous: Side | null })
  | (Told<"end"> & { result: Result; score: BySide<number> })
  | (Told<"overruling"> & { what: "place" | "remove" | "turn" | "holder"; square: Square });

// ---- Questions ----

export interface FacingChoice {
  facing: Facing;
  /** The whole legal action. */
  action: string;
  /** The enemy that the piece would then face, and whether a river line lies between them. */
  faces: Square | null;
  acrossRiver: boolean;
}

export interface Destination {
  square: Square;
  /** From the piece's square to this one; only the piece's square for a turn on the spot. */
  path: Square[];
  /** Never empty. */
  facings: FacingChoice[];
  /** The likeliest of them, and its action. */
  facing: Facing;
  action: string;
  /** The enemies whose fronts stop the piece here. */
  stoppedBy: Square[];
  breaksContact: boolean;
}

/** `reach SQUARE`: where a piece may move or, while deploying, be set. Refused for an empty square. */
export interface Reach {
  piece: PlacedUnit;
  /** False if the piece cannot move now. `destinations` then shows where it could go if it were its turn. */
  now: boolean;
  /** Why not, in a player's words. */
  reason: string | null;
  /** The piece's own square is among them if it may turn there. */
  destinations: Destination[];
  /** Set if the piece may leave the board now. */
  leave: { action: string; points: number } | null;
}

/** `fronts [SIDE]`: where enemy fronts stop a piece of that side; by default the side to act, or Red. */
export interface Fronts {
  side: Side;
  fronts: { square: Square; by: Square[] }[];
}

export interface FieldSquare {
  square: Square;
  action: string;
  direct: boolean;
  /** Why fire is indirect; "hidden" is dead ground. */
  cover: "wood" | "town" | "hidden" | null;
  /** If the gun is aimed here. */
  enemyHit: number;
  friendHit: number;
}

/** `field SQUARE [FACING]`: a gun's field, for any gun at any time. */
export interface Field {
  piece: PlacedUnit;
  now: boolean;
  reason: string | null;
  squares: FieldSquare[];
  /** The best mark, if any shot is worth firing. */
  best: Square | null;
}

/** `preview move FROM TO FACING`: the battle that a legal move would bring, if nothing else moved. */
export interface Preview {
  path: Square[];
  breaksContact: boolean;
  /** Null if the piece would face no enemy, or could not fight. */
  odds: BattleOdds | null;
  /** False across a river line, or where battles are optional. */
  compulsory: boolean;
}

/** `battles`: the attacks that are legal now or, during movement, would be if it ended now. */
export interface Battles {
  battles: { action: string; compulsory: boolean; odds: BattleOdds }[];
}

/** `action ACTION`. */
export interface FrontierAction extends ActionData {
  /** For a move. */
  path?: Square[];
}

/** `why FROM TO`: why the piece cannot go or be set there or, while guns fire, aim there. Null if it can. */
export interface Why {
  reason: string | null;
}
