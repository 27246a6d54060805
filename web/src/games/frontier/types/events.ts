// What happens in a battle.
import type { IncidentEvent } from "../../../engine/incidents";
import type { BySide, GameEvent, Result, Side } from "../../../engine/types";
import type { BattleOdds, Drift, Roll, ShootOdds } from "./odds";
import type { Arrival, Facing, PlacedUnit, Square, Unit } from "./scenario";
import type { ColumnRoll, DieRow } from "./surprises";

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
      what:
        | "place"
        | "remove"
        | "turn"
        | "holder"
        | "strength"
        | "pin"
        | "unpin"
        | "move"
        | "reveal"
        | "arrive";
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
  /** For a surprise, only `fullText` says what the roll was for. */
  | (Told<"column"> & ColumnRoll & { face: number; comes: boolean; fullText: string })
  | (Told<"wave"> & { arrival: Arrival })
  /** `from` is where the enemy stands that spots it, or null if its owner reveals it. */
  | (Of<"spot"> & { from: Square | null })
  /** `face` is 0 if there was no need to roll. `found` is null for nothing, and for a roll that is made again. */
  | (Told<"reveal"> & {
      blind: PlacedUnit;
      found: PlacedUnit | null;
      face: number;
      again: boolean;
      rows: DieRow[];
    })
  | (Told<"setup"> & { choice: string; result: string; face: number; surprise: boolean })
  | Told<"ground">
  | (Told<"earn"> & { square: Square; points: number })
  | Told<"exhaustion">;
