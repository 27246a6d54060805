// Which shots hit, and whom.
import { cutAt, ofType } from "../../../features/report/phrases";
import type { FrontierEvent, PlacedUnit } from "../types";
import { setbacksIn } from "./harm";

export interface Hit {
  gun: PlacedUnit;
  victim: PlacedUnit;
  friendly: boolean;
}

/** The guns' shots that told. */
export function hitsIn(events: FrontierEvent[]): Hit[] {
  return cutAt(events, ({ type }) => type === "shot").flatMap((part) => {
    const [[shot], [effect]] = [ofType(part, "shot"), ofType(part, "effect")];
    return shot && effect?.hit ? [{ gun: shot.piece, victim: effect.piece, friendly: effect.friendly }] : [];
  });
}

/** The same of pieces that shoot under house rules. */
export function volleysIn(events: FrontierEvent[]): Hit[] {
  return cutAt(events, ({ type }) => type === "shoot").flatMap(([shot, ...rest]) => {
    const next = rest.find(({ type }) => type !== "shooting" && type !== "hits");
    return shot?.type === "shoot" && next && setbacksIn([next])[0]
      ? [{ gun: shot.odds.attacker, victim: shot.odds.defender, friendly: false }]
      : [];
  });
}
