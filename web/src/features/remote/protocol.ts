// What the server sends. docs/http.md describes each route.
import type { BySide, Result, Side } from "../../engine/types";

/** A new game's id, and the token of each seat. */
export interface Made extends BySide<string> {
  id: string;
}

export interface Status {
  /** 1 when the game is made, and one more with each change. */
  revision: number;
  /** Decisions and rolls so far. */
  actionCount: number;
  game: string;
  title: string;
  round: number;
  toAct: Side | null;
  /** Who has a real table's result to confirm. A status from before release 0.2 lacks it. */
  toConfirm?: Side | null;
  result: Result | null;
  /** The side that may take back the last action. */
  undoer: Side | null;
  rematch: string | null;
  seats: BySide<{ name: string; joined: boolean; staff: boolean }>;
}

/** The game file is now its first `from` lines, and then these. */
export interface Update {
  from: number;
  lines: string[];
  status: Status;
}

export function applyUpdate(lines: string[], update: Update): string[] {
  return [...lines.slice(0, update.from), ...update.lines];
}

export function fileOf(lines: string[]): string {
  return `${lines.join("\n")}\n`;
}

/** The side that the game waits for. */
export const awaitedBy = ({ toAct, toConfirm }: Status) => toConfirm ?? toAct;
