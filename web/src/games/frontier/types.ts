// The JSON that Frontier's engine writes.

import type { ActionData } from "../../engine/actions";
import type { IncidentEvent } from "../../engine/incidents";
import type { BySide, GameEvent, Result, Scenario, Side, View } from "../../engine/types";

/** "c4". a1 is the south-west corner; letters run east, numbers north. */
export type Square = string;
export type Facing =
  "north" | "east" | "south" | "west" | "northeast" | "southeast" | "southwest" | "northwest";
export type GridName = "squares" | "hexes";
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
  /** Each hit on it is rolled for. */
  rollsForHits: boolean;
  /** False if it throws on other tables only, so that its power means nothing. */
  usesPower: boolean;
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
  labels: { square: Square; text: string }[];
  tasks: BySide<SideTasks>;
  /** A side is broken when this many of its pieces, or fewer, have not been lost. */
  breakAt: BySide<number>;
  /** The pieces on the board at the start. */
  pieces: PlacedUnit[];
}

// ---- Odds ----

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

// ---- The view ----

/** Dice are awaited in "fall", "effect", "initiative", "melee", "activations", "shooting" and "hits". */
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
  scoreParts: BySide<{ losses: number; objectives: number; exits: number; events: number }>;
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
  | IncidentEvent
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
      attackerThrow: Roll;
      defenderThrow: Roll;
      /** These four are for a throw `byPower`. */
      attackerDie?: number;
      defenderDie?: number;
      attackerPower?: number;
      defenderPower?: number;
      /** By these dice alone. A piece may still be lost to its roll for hits, or for want of a retreat. */
      attackerLost: boolean;
      defenderLost: boolean;
    })
  | (Of<"removal"> & { cause: "fire" | "battle" | "shooting" | "event" })
  | (Of<"advance"> & { from: Square })
  | Of<"hold">
  /** `side` is the new holder, or null. */
  | (Told<"objective"> & { square: Square; points: number; previous: Side | null })
  | (Told<"end"> & { result: Result; score: BySide<number> })
  | (Told<"overruling"> & {
      what: "place" | "remove" | "turn" | "holder" | "strength" | "pin" | "unpin";
      square: Square;
    })
  | (Told<"activations"> & { count: number; faces: number[] })
  | (Told<"shoot"> & { odds: ShootOdds })
  | (Of<"shooting"> & { throw: Roll; target: PlacedUnit })
  /** The piece rolls for the hits on it. */
  | (Of<"hits"> & { throw: Roll })
  /** `strength` is what is left. Hits that leave none are told by "removal" alone. */
  | (Of<"damage"> & { reason: "hits" | "no-retreat" | "stood"; loss: number; strength: number })
  | Of<"pin">
  | Of<"rally">
  | (Of<"retreat"> & { from: Square })
  | Told<"exhaustion">;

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
  cover: "wood" | "town" | "hidden" | "terrain" | null;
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

/** `targets SQUARE [TO FACING]`: whom a piece that shoots could shoot at, as it stands or after that legal move. */
export interface Targets {
  piece: PlacedUnit;
  /** False if it may not shoot now, or after that move. The rest then shows what it could do in a fresh turn. */
  now: boolean;
  reason: string | null;
  /** The squares in its range and its arc. */
  field: { square: Square; hidden: boolean }[];
  targets: { action: string; odds: ShootOdds }[];
  /** Every other enemy, and why not. */
  barred: { square: Square; inRange: boolean; reason: string }[];
}

export interface SquareChoice {
  square: Square;
  action: string;
}

/** `choices`: what house rules offer the side to act. */
export interface HouseChoices {
  /** The pieces that may shoot, and have a target. */
  shooters: Square[];
  rallies: SquareChoice[];
  /** Each with the square that it leads to. Straight back comes first. */
  retreats: SquareChoice[];
  stand: SquareChoice | null;
}

/** `terrains`: what house rules say of each terrain, by its name, in sentences. */
export interface TerrainEffects {
  effects: Record<string, string[]>;
}

/** `action ACTION`. */
export interface FrontierAction extends ActionData {
  /** For a move. */
  path?: Square[];
}

/** `why FROM TO`: why the piece cannot go, retreat or be set there or, while guns fire, aim there. Null if it can. */
export interface Why {
  reason: string | null;
}
