// The rounds in which the review saw the chances move most.
import type { Side } from "../../engine/types";
import type { Point } from "../review/types";

const LEAST_SWING = 0.12;
const MOST_SWINGS = 3;

/** `from` and `to` are the chances of the side that gained. */
export interface Swing {
  round: number;
  side: Side;
  from: number;
  to: number;
}

/** In the order in which they came. */
export function swingsOf(chances: Point[]): Swing[] {
  const starts = chances.filter((point, place) => point.round !== chances[place - 1]?.round);
  return starts
    .map(({ round, red }, place): Swing => {
      const next = (starts[place + 1] ?? chances.at(-1))?.red ?? red;
      return next > red
        ? { round, side: "red", from: red, to: next }
        : { round, side: "blue", from: 1 - red, to: 1 - next };
    })
    .filter(({ round, from, to }) => round > 0 && to - from >= LEAST_SWING)
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .slice(0, MOST_SWINGS)
    .sort((a, b) => a.round - b.round);
}
