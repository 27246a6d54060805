// One side of a game with a friend, by link or by e-mail.
import type { Game } from "../../engine/engine";
import type { BySide, Result, Side, View } from "../../engine/types";
import type { Seat } from "../../table/setup";

/** It stands in storage keys as `ID:SIDE`. */
export interface SeatName {
  id: string;
  side: Side;
}

/** None if the end of a key names no seat. */
export function seatNamed(name: string): SeatName[] {
  const [id, side] = name.split(":");
  return id && (side === "red" || side === "blue") ? [{ id, side }] : [];
}

/** One side is played here, or neither. */
export function seatsOf(side: Side | null): BySide<Seat> {
  return {
    red: { kind: side === "red" ? "human" : "away" },
    blue: { kind: side === "blue" ? "human" : "away" },
  };
}

export function outcomeFor(side: Side, result: Result): string {
  return result === "draw" ? "A draw" : result === side ? "You won" : "You lost";
}

/** How many steps a player must have seen, on some device: those up to the last decision that they made themselves.
    `delegated` tells the positions in which somebody else may have decided for them. */
export function stepsPlayedBy(game: Game, side: Side, delegated: (view: View) => boolean): number {
  const steps = game.log();
  const last = steps.findLast((step) => {
    if (step.kind !== "decision" || step.side !== side) return false;
    game.seek(step.index);
    return !delegated(game.view());
  });
  game.seek(steps.length);
  return last ? last.index + 1 : 0;
}
