// What src/review/report.c writes. A chance is red's unless it says otherwise, and counts a draw as half a win.
import type { BySide, CheckedAction, Result } from "../../engine/types";

export interface Point {
  /** The position after so many steps. */
  step: number;
  round: number;
  red: number;
}

export interface Mistake {
  /** The position in which it was made. */
  step: number;
  round: number;
  /** It was made in a campaign's battle, and the loss is of the chance to win that battle. */
  inBattle: boolean;
  /** Of the side's own chance. */
  loss: number;
  played: CheckedAction;
  better: CheckedAction;
  /** The loss, to follow "an order that". */
  cost: string;
  /** What was wrong with the order given, and what is good about the better one. */
  fault: string;
  reason: string;
}

export interface Review {
  result: Result | null;
  chances: Point[];
  /** The worst first. */
  mistakes: BySide<Mistake[]>;
  /** These three add up to the change from the first chance to the last. */
  dice: number;
  play: number;
  other: number;
  /** The same change, with `play` split into the mistakes listed and what is unexplained. */
  causes: { name: "dice" | "mistakes" | "other" | "unexplained"; swing: number; text: string }[];
  summary: string;
  thrown: BySide<number[]>;
}
