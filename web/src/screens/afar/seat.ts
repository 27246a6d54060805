import type { Side } from "../../engine/types";

/** One side of a game with a friend. It stands in storage keys as `ID:SIDE`. */
export interface SeatName {
  id: string;
  side: Side;
}

/** None if the end of a key names no seat. */
export function seatNamed(name: string): SeatName[] {
  const [id, side] = name.split(":");
  return id && (side === "red" || side === "blue") ? [{ id, side }] : [];
}
