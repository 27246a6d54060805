// What a report needs of a game. `games/NAME/report/index.ts` exports a Reporter as its default.
import type { ComponentType } from "preact";
import type { Engine, Game } from "../../engine/engine";
import type { BySide, GameEvent, Scenario, Side, Step, View } from "../../engine/types";

/** A turn or a sequence, or a whole game. */
export interface Stretch<
  S extends Scenario = Scenario,
  V extends View = View,
  E extends GameEvent = GameEvent,
> {
  scenario: S;
  before: V;
  after: V;
  events: E[];
}

export interface Telling {
  /** A few words for what mattered most. */
  headline: string;
  paragraphs: string[];
  /** In words, and empty for none. */
  losses: BySide<string>;
}

/** A game that was fought inside another, as a file of its own. */
export interface Inset {
  /** The round of the outer game. */
  round: number;
  file: string;
  /** What it meant for the outer game. */
  outcome?: string;
}

export interface Reporter<
  S extends Scenario = Scenario,
  V extends View = View,
  E extends GameEvent = GameEvent,
> {
  tell(round: Stretch<S, V, E>): Telling;
  /** Arrows and losses, as children for the game's Picture of `after`. */
  Marks: ComponentType<Stretch<S, V, E>>;
  /** How to read those marks. */
  key: string;
  /** Its map needs the whole width of the page. */
  isLarge?(scenario: S): boolean;
  /** One side's order of battle, and what became of it in the whole game. */
  Army: ComponentType<Stretch<S, V, E> & { side: Side }>;
  /** What the report ends with, such as a roll of honour. */
  Appendix?: ComponentType<{ engine: Engine; file: string; scenario: S }>;
  /** For a game with others inside it: those of a step's events that are its own, and the inner games. */
  eventsOf?(step: Step): E[];
  insets?(game: Game, steps: Step[]): Inset[];
}

const found = import.meta.glob<Reporter>("../../games/*/report/index.ts", {
  eager: true,
  import: "default",
});

export function reporterOf(game: string): Reporter {
  const reporter = found[`../../games/${game}/report/index.ts`];
  if (!reporter) throw new Error(`this page cannot report on the game "${game}"`);
  return reporter;
}
