// Which shots hit, and whom.
import { cutAt, ofType } from "../../../features/report/phrases";
import type { FrontierEvent, PlacedUnit } from "../types";

export interface Hit {
  gun: PlacedUnit;
  victim: PlacedUnit;
  friendly: boolean;
}

/** The shots that told. */
export function hitsIn(events: FrontierEvent[]): Hit[] {
  return cutAt(events, ({ type }) => type === "shot").flatMap((part) => {
    const [[shot], [effect]] = [ofType(part, "shot"), ofType(part, "effect")];
    return shot && effect?.hit ? [{ gun: shot.piece, victim: effect.piece, friendly: effect.friendly }] : [];
  });
}
