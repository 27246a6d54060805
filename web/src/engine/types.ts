// The JSON that the engine writes for every game. Each game's folder adds its own keys to these.
import type { Incident, IncidentMenus, IncidentView } from "./incidents";

export type Side = "red" | "blue";
export type BySide<T> = Record<Side, T>;
export type Result = Side | "draw";

/** One of the choices in a menu that the engine gives. */
export interface MenuItem {
  value: string;
  label: string;
}

export interface Shipped {
  name: string;
  game: string;
  title: string;
  /** The game file. */
  text: string;
}

/** What a rule set says of itself. The description and the credit are lists of paragraphs. */
export interface RuleSetHeading {
  title: string;
  description: string[];
  credit: string[];
}

export interface ShippedRuleSet extends RuleSetHeading {
  name: string;
  game: string;
  /** The rule set's file. */
  text: string;
}

export interface RuleSetInspection extends RuleSetHeading {
  game: string;
  problems: Problem[];
  warnings: Problem[];
}

export interface RuleOption {
  name: string;
  summary: string;
  /** The default first. */
  values: string[];
  /** A sentence for each value. */
  meanings: string[];
  value: string;
}

/** The option as it is set, in a sentence. */
export const meaningOf = ({ values, value, meanings }: RuleOption) => meanings[values.indexOf(value)];

/** What an `if` may name: a result of a choice, or an event. */
export interface Precondition {
  name: string;
  title: string;
  /** Sentences on what it changes. */
  text: string;
  holds: boolean;
  /** The faces that give a result. */
  faces: number[];
}

export interface SetupChoice {
  name: string;
  title: string;
  /** Its result is kept from the players until the game ends. */
  surprise: boolean;
  results: Precondition[];
}

/** Made of a pattern and colours, or else a picture. Every picture here is a `data:` address. */
export interface Flag {
  pattern?: string;
  colours?: string[];
  charge?: { shape: string; colour: string };
  image?: string;
}

/** `troop` is a troop type or a kind, such as "cavalry". It has a figure or a picture. */
export interface Look {
  troop: string;
  figure?: string;
  image?: string;
}

export interface Army {
  name: string;
  /** The main one and the trim, as "#rrggbb". Empty for the usual red or blue. */
  colours: string[];
  flag?: Flag;
  looks: Look[];
  trayNames: boolean;
  regiments: { troop: string; name: string }[];
}

export interface Armies extends BySide<Army> {
  /** For both sides, where they have none of their own. */
  looks: Look[];
}

/** A paragraph of the player's own in a report, or a photograph with its caption. */
export interface Comment {
  /** A round, or before or after them all. */
  place: number | "start" | "end";
  text: string;
  /** Null if it has been left out. */
  image?: string | null;
}

export interface Scenario {
  game: string;
  gameTitle: string;
  /** "sequence" or "turn". */
  roundName: string;
  title: string;
  sides: BySide<string>;
  /** These three are lists of paragraphs. */
  briefing: string[];
  orders: BySide<string[]>;
  credit: string[];
  /** The rule set that was copied in, if any. */
  ruleSet?: RuleSetHeading;
  limit: number;
  ties: Result;
  /** A sentence: how a side is beaten before the limit. */
  outright: string;
  options: RuleOption[];
  events?: Incident[];
  eventMenus?: IncidentMenus;
  /** What happens before the first step, in a scenario that has events. */
  opening?: GameEvent[];
  /** Orders for the computer, in a game that has them. */
  tasks?: BySide<{ sentences: string[] }>;
  /** Diced arrivals, likewise. */
  columns?: { side: Side; surprise: boolean; text: string }[];
  /** The dice of the set-up. Until they are rolled, the rest of the scenario is what holds in every case. */
  choices: SetupChoice[];
  /** The events that change the ground. */
  groundChanges: Precondition[];
  /** Missing if it says nothing of how they look. */
  armies?: Armies;
  /** The scenario of the battle that is being fought inside this game. */
  battle?: Scenario;
}

export interface View {
  /** The game of the top frame: a battle's while one is being fought. */
  game: string;
  inBattle: boolean;
  toAct: Side | "dice" | null;
  dice: number;
  /** Who throws each awaited die. */
  throwers: Side[];
  /** Every legal decision, in canonical form. */
  actions: string[];
  result: Result | null;
  ending: "defeat" | "score" | "tie" | "resigned" | null;
  /** Whose part of the round it is. The other side may still have a decision in it. */
  mover: Side | null;
  /** Whether the side to act decides in the middle of the other's turn. */
  interrupts: boolean;
  round: number;
  limit: number;
  /** When this changes, so has the scenario: its set-up was rolled, or its ground has changed. */
  alternative: number;
  /** What each side would score if the game ended now. */
  score: BySide<number>;
  /** Whose decision it is and what to do, or who won and why. */
  prompt: string;
  events?: IncidentView[];
  /** How many steps of the record lie behind this position, and how many there are. */
  step: number;
  steps: number;
  /** Decisions and rolls in the whole record. */
  actionCount: number;
  /** Which sides may take back the last step. */
  canUndo: BySide<boolean>;
  /** How often each side has thrown a 1, a 2, and so on. */
  thrown: BySide<number[]>;
}

export interface GameEvent {
  type: string;
  side: Side | null;
  /** Whole sentences for the log. */
  text: string;
}

/** What a player wrote, without the log's words around it. */
export interface NoteEvent extends GameEvent {
  type: "note";
  side: Side;
  note: string;
}

export interface Step<Event extends GameEvent = GameEvent> {
  index: number;
  kind: "decision" | "roll" | "directive";
  side: Side | null;
  /** Canonical notation, and its first word. */
  line: string;
  verb: string;
  /** Empty unless it is a roll. */
  faces: number[];
  /** The game of the top frame when the step was taken, and its round. */
  game: string;
  round: number;
  events: Event[];
}

export interface CheckedAction {
  action: string;
  /** The action as an order to carry out with figures. */
  order: string;
}

export interface Choice extends CheckedAction {
  reason: string;
}

export interface Problem {
  line: number;
  message: string;
}

/** A line of a header, as the engine reads it. */
export interface Statement {
  line: number;
  /** In canonical form, or as written if the statement is refused. */
  words: string[];
  /** For each word, the squares that it names: all those of a rectangle, or the two beside a grid line. */
  places: string[][];
  /** With its `#`, or empty. */
  comment: string;
  refused: boolean;
}

export interface Header {
  /** From `game` on. */
  statements: Statement[];
  /** 0 if the file has no record. */
  playLine: number;
}

export interface Inspection {
  statements: { line: number; text: string }[];
  problems: Problem[];
  /** What was read, but perhaps not as its writer meant. Line 0 is the whole file. */
  warnings: Problem[];
  /** As much as could be read; null if not even the game is known. */
  scenario: Scenario | null;
}

/** The edits that put a battle on another grid. */
export interface Regridding {
  /** A null statement removes its line. */
  changes: { line: number; statement: string | null }[];
  additions: string[];
  /** What could not be carried over as it was, in sentences. */
  notes: string[];
}
