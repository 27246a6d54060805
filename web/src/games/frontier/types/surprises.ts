// Columns and blinds.
import type { Side } from "../../../engine/types";
import type { Facing, Square } from "./scenario";

/** One row of a die's table. */
export interface DieRow {
  faces: number[];
  /** "1-3". */
  scores: string;
  /** In words. */
  result: string;
  /** 0 for faces that are rolled again. */
  chance: number;
}

/** One place where a piece may come on. */
export interface Entry {
  /** Of the die that chooses it, and as "1-3". */
  faces: number[];
  scores: string;
  /** In order of preference. */
  squares: Square[];
  facing: Facing;
  line: number;
}

/** Pieces that arrive on one roll. */
export interface Column {
  name: string;
  side: Side;
  line: number;
  troops: string[];
  /** The squares of its pieces that start on the board. */
  members: Square[];
  /** It comes from that sequence, on that score or more. */
  due: number;
  needs: number;
  entries: Entry[];
  /** So many lost pieces come back, so many sequences later. */
  waves: number;
  after: number;
  /** The other side is not shown it. */
  surprise: boolean;
  text: string;
}

/** A kind of blind. A piece's `troop` names it. */
export interface Blind {
  name: string;
  line: number;
  movesAs: string;
  near: number;
  sight: number;
  /** Each result comes only once. */
  once: boolean;
  /** Troops' names, or "nothing": one for each face or, if `once`, those that are left. */
  results: string[];
  rows: DieRow[];
  /** A sentence on what reveals it, and sentences on all of it. */
  spotting: string;
  text: string;
}

/** A roll for whether a column comes, or where. */
export interface ColumnRoll {
  column: string;
  title: string;
  surprise: boolean;
  rows: DieRow[];
}
