// The engine's answers to what the board asks.
import type { ActionData } from "../../../engine/actions";
import type { Side } from "../../../engine/types";
import type { BattleOdds, ShootOdds } from "./odds";
import type { Facing, PlacedUnit, Square } from "./scenario";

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
  reveals: SquareChoice[];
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
