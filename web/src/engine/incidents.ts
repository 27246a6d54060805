// A scenario's events, as src/core/incidents writes them. Here they are incidents, as a GameEvent is a line of the log.
import type { GameEvent, Result, Side } from "./types";

/** `where` and `troops` are the statement's own words, and are empty for "all". */
interface Selections {
  where: string[];
  /** Each square or area in `where`. */
  places: string[];
  troops: string[];
}

/** `event NAME when` and then: "round" is `sequence N` or `turn N`, and "called" is no `when` at all. */
export type TriggerKind = "called" | "round" | "from" | "each" | "after" | "holds" | "loses" | "leaves";

export interface Trigger extends Selections {
  kind: TriggerKind;
  side: Side | null;
  /** The round; or how many rounds, turns or pieces it takes. */
  number: number;
  /** The least face of its roll. */
  needs: number | null;
  after: string | null;
  sentence: string;
}

export interface DrawRow {
  low: number;
  high: number;
  event: string | null;
  /** For a player: its title, "nothing" or "a surprise". */
  shown: string;
}

/** The squares are in order of preference. */
type BattleArrival = { troop: string; squares: string[]; facing: string };
type WarArrival = {
  area: string;
  force: Record<"inf" | "cav" | "art" | "eng", number> & { leaders: string[] };
};

/** One `then` line. */
export type Consequence = { line: number; sentence: string } & (
  | { kind: "tell"; text: string }
  | { kind: "score"; side: Side; points: number }
  | { kind: "bring"; side: Side; arrival: BattleArrival | WarArrival }
  | ({ kind: "remove"; side: Side; number: number | null } & Selections)
  | { kind: "draw"; dice: 1 | 2; table: DrawRow[] }
  | { kind: "event"; event: string }
  | { kind: "end"; result: Result | null }
);

export interface Incident {
  name: string;
  title: string;
  line: number;
  /** Show it to a player only once the view has it. */
  surprise: boolean;
  /** How often it can happen; null for `again`. */
  most: number | null;
  trigger: Trigger;
  effects: Consequence[];
  /** Its title and all its sentences. */
  text: string;
}

export interface IncidentMenus {
  triggers: { word: TriggerKind; meaning: string }[];
  effects: { word: Consequence["kind"]; meaning: string }[];
  limits: Record<"events" | "effects" | "name" | "number" | "times" | "round", number>;
}

/** A surprise is left out until it happens, or the game ends. */
export interface IncidentView {
  name: string;
  title: string;
  times: number;
  /** Whether its own trigger can still be met. */
  pending: boolean;
  side: Side | null;
  places: string[];
  /** Turns held, or pieces lost or left. */
  count: number | null;
  needed: number | null;
  /** "has happened", "1 of 3 turns held", or nothing. */
  standing: string;
}

/** `event` is null for the umpire, and for a roll that keeps its secret. */
export type IncidentEvent = GameEvent &
  (
    | { type: "event"; event: string; title: string; times: number }
    | { type: "eventProgress"; event: string; count: number; needed: number }
    | { type: "eventRoll"; event: string | null; faces: number[]; happens: boolean }
    | { type: "message"; event: string | null; message: string }
    | { type: "award"; event: string | null; points: number }
    | { type: "noArrival" | "ground" }
  );
