// What src/lab writes as JSON.
import type { BySide, Result, Side } from "../../engine/types";

/** An estimate with its 95% interval. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

export type ByResult<T = number> = Record<Result, T>;

/** All that decides a study's games. */
export interface Plan {
  file: string;
  agents: BySide<string>;
  seed: string;
  /** For each variant a line "=LABEL", then its changes, a line each: "+STATEMENT" or "-STATEMENT". */
  variants: string;
  tryStill: boolean;
}

export interface Place {
  name: string;
  fights: number;
  losses: BySide<number>;
  captures: BySide<number>;
  /** In how many games it did so. */
  changedHands: number;
}

/** A result of a diced set-up, or an event. The results are those of the games in which it came up. */
export interface Occurrence extends ByResult {
  name: string;
  /** Null for an event. */
  choice: string | null;
  games: number;
  times: number;
  share: Interval;
  /** Red's. */
  score: Interval;
}

/** What was found for the original or for one variant. */
export interface Findings extends ByResult {
  games: number;
  /** Red's, with a draw as a half. */
  score: Interval;
  shares: ByResult<Interval>;
  verdict: "even" | "favours red" | "favours blue" | "unclear";
  summary: string;
  warnings: { kind: "draws" | "quiet" | "still" | "note"; text: string }[];
  limit: number;
  length: Interval;
  fights: Interval;
  captures: Interval;
  losses: BySide<Interval>;
  movingFirst: { opening: Interval | null; anyRound: Interval | null };
  endings: ({ ending: string; text: string } & ByResult)[];
  lengths: ({ round: number } & ByResult)[];
  troops: { name: string; losses: BySide<Interval> }[];
  places: Place[];
  setups: Occurrence[];
  events: Occurrence[];
}

export interface Variant extends Findings {
  label: string;
  /** "- STATEMENT" and "+ STATEMENT". */
  changes: string[];
  /** The variant less the original. */
  difference: {
    verdict: "no clear difference" | "favours red" | "favours blue";
    summary: string;
    score: Interval;
    draws: Interval;
    length: Interval;
    fights: Interval;
    losses: BySide<Interval>;
  };
}

export interface Balanced {
  even: boolean;
  summary: string;
  labels: string[];
  changes: string[];
  file: string;
}

export interface Report extends Findings {
  game: string;
  title: string;
  roundName: string;
  sides: BySide<string>;
  agents: BySide<string>;
  seed: string;
  seconds: number;
  stopped: boolean;
  /** The scores between which a scenario counts as even. */
  evenBand: Interval;
  standingStill: { side: Side; games: number; score: Interval }[];
  variants: Variant[];
  balance?: Balanced;
}

/** A small change that the game offers. */
export interface Proposal {
  kind: "force" | "funds" | "objective" | "limit";
  favours: Side | null;
  label: string;
  changes: string;
}

/** A number in a scenario's house rules. */
export interface RuleNumber {
  label: string;
  value: number;
  least: number;
  most: number;
}

/** The batch that the balancer wants played next. */
export interface BalanceState {
  done: boolean;
  confirming: boolean;
  caption: string;
  games: number;
  plan: Plan;
  balance: Balanced;
}

/** Counts that merge by adding them up, place by place. Empty before any game. */
export type Tally = number[];

export interface Played {
  tally: Tally;
  csv: string;
}
