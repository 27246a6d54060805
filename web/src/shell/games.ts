// What the shell needs of a game. `games/NAME/index.ts` exports a GameModule as its default.
import type { ComponentChildren, ComponentType } from "preact";
import type { ActionData } from "../engine/actions";
import type { Position } from "../engine/engine";
import type { GameEvent, Scenario, Side, Step, View } from "../engine/types";
import type { Playing, Table } from "../table/table";

export interface PictureProps<S extends Scenario = Scenario, V extends View = View> {
  scenario: S;
  /** The pieces. Without it, only the ground is drawn. */
  view?: V;
  /** What a screen reader says. Without it, the picture is decoration. */
  label?: string;
  /** A thumbnail: no coordinates and no names. */
  small?: boolean;
  /** A wash over squares or areas, each from 0 to 1. */
  heat?: Record<string, number>;
  /** Drawn as arrows. */
  actions?: ActionData[];
  /** More SVG, in the game's own coordinates, on top. */
  children?: ComponentChildren;
}

export interface PlayProps<
  S extends Scenario = Scenario,
  V extends View = View,
  E extends GameEvent = GameEvent,
> extends Position<S, V> {
  table: Table;
  /** The side that may decide on this screen now. Otherwise the board is only to be looked at. */
  deciding: Side | null;
  /** The step being animated. `view` is then the position before it. */
  playing: Playing<V, E> | null;
  /** An action to point out on the board, from a hint or a lesson. */
  suggestion: string | null;
}

export interface OverruleProps<S extends Scenario = Scenario, V extends View = View> extends Position<S, V> {
  /** Plays an `umpire` directive. The shell tells what came of it. */
  overrule(line: string): void;
}

/** Part of a position, for someone who cannot see the board. */
export interface Passage {
  heading: string;
  lines: string[];
}

export interface LogEntry {
  /** Whose mark stands by it, if not that of the event's own side. */
  side?: Side;
  style?: "heading" | "quiet" | "strong";
  /** A few more words, under the sentence. */
  detail?: string;
  /** A die that did nothing may be `faded`. */
  dice?: { face: number; side: Side | null; faded?: boolean }[];
}

/** Leaves out what only those sides may know. */
export interface Concealer<S extends Scenario = Scenario, V extends View = View> {
  scenario(scenario: S, sides: readonly Side[]): S;
  view(view: V, sides: readonly Side[]): V;
}

/** One beat of a lesson. Its words stay up until a later beat has others. */
export interface Beat {
  title?: string;
  say?: string;
  /** The pupil must make this decision, or one of those in `accept`. */
  expect?: string;
  accept?: string[];
  /** What a pupil who does something else is told, where the order's own words would not help. */
  nudge?: string;
  /** Rolls and the opponent's decisions, played for the pupil. A beat with neither waits for "Next",
      and so does one whose words the next would replace. */
  play?: string[];
}

/** When the beats run out, the pupil plays on against the recruit with real dice. */
export interface Lesson {
  title: string;
  summary: string;
  file: string;
  side: Side;
  beats: Beat[];
}

export interface GameModule<
  S extends Scenario = Scenario,
  V extends View = View,
  E extends GameEvent = GameEvent,
> {
  /** One sentence for the start screen, which lists games by rising `order`. */
  summary: string;
  order: number;
  /** One `<svg>` with a viewBox, which fills the width that it is given. */
  Picture: ComponentType<PictureProps<S, V>>;
  /** Renders a `<BoardArea>` and a `<PanelArea>` side by side in a fragment. */
  Play: ComponentType<PlayProps<S, V, E>>;
  /** The umpire's controls. */
  Overrule: ComponentType<OverruleProps<S, V>>;
  /** What the engine's `odds` gave for one of this game's actions, with its reasons. */
  Odds: ComponentType<{ scenario: S; odds: unknown }>;
  /** All that the board shows. */
  inWords(position: Position<S, V>): Passage[];
  /** A square or an area as a player knows it, given its name in notation. By default they are the same. */
  placeName?(scenario: S, place: string): string;
  /** For how many milliseconds an event is shown at the normal pace; 0 for not at all. */
  duration(event: E): number;
  /** How the log sets an event. Without this, a roll's dice are ivory and stand by its first event. */
  entry?(event: E, step: Step): LogEntry;
  /** The type of the event with which it takes over again, in the last step of a battle inside it. */
  resumesAt?: E["type"];
  /** What to say while that line is played, if it takes long enough to need a Worker. */
  slow?(view: V, line: string): string | undefined;
  /** What the lab should say before it plays this scenario. */
  labNote?(scenario: S): string | undefined;
  /** Stands under the prompt for the whole game, also while a battle is fought inside it. */
  Banner?: ComponentType<{ table: Table }>;
  /** An event's account, if a far-off player must not miss it. It stays up until they have read it. */
  account?(event: E, scenario: S): ComponentChildren;
  /** For a game with secrets beyond its orders and its events. */
  conceal?: Concealer<S, V>;
  /** More for the end screen, under the score. */
  Summary?: ComponentType<Position<S, V>>;
  lesson?: Lesson;
}

export const games = new Map<string, GameModule>();

/** The game that an event belongs to. */
export function moduleTelling({ game, events }: Step, event: GameEvent): GameModule | undefined {
  const soFar = events.slice(0, events.indexOf(event) + 1);
  const resumed = [...games.values()].find(({ resumesAt }) => soFar.some(({ type }) => type === resumesAt));
  return resumed ?? games.get(game);
}

export function gameModule(name: string): GameModule {
  const module = games.get(name);
  if (!module) throw new Error(`this page cannot draw the game "${name}"`);
  return module;
}
