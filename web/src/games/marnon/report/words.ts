// Forces and places, as a story names them.
import type { Side } from "../../../engine/types";
import { listed, ofType, spelt } from "../../../features/report/phrases";
import type { Stretch } from "../../../features/report/reporter";
import { corpsName, kindsIn, NO_FORCE, plus } from "../force";
import type { Force, Kind, MarnonEvent, MarnonScenario, MarnonView, Troops } from "../types";

export type Turn = Stretch<MarnonScenario, MarnonView, MarnonEvent>;

const NOUN: Record<Kind, string> = {
  inf: "infantry division",
  cav: "cavalry division",
  art: "artillery train",
  eng: "engineer train",
};

export const sizeOf = (troops: Troops) => kindsIn(troops).reduce((sum, kind) => sum + troops[kind], 0);

export const total = (parts: { force: Force }[]) => parts.map(({ force }) => force).reduce(plus, NO_FORCE);

export const lossesOf = (events: MarnonEvent[], side: Side | null) =>
  total(ofType(events, "losses").filter((event) => event.side === side));

/** " (King's Own and Long Toms)", for the divisions that these events are about. */
export function namesIn(events: { divisions?: string }[]): string {
  const names = events.flatMap(({ divisions }) => divisions ?? []);
  return names.length > 0 ? ` (${names.join(", ")})` : "";
}

const some = (number: number, noun: string) =>
  number === 1 ? `${/^[aei]/.test(noun) ? "an" : "a"} ${noun}` : spelt(number, noun);

/** "leader II, two infantry divisions and an artillery train". */
export const figuresOf = (force: Force) =>
  listed([
    ...force.leaders.map((leader) => `leader ${leader}`),
    ...kindsIn(force).map((kind) => some(force[kind], NOUN[kind])),
  ]);

/** "II Corps", or the figures if nobody leads them. */
export const forceName = (force: Force) =>
  force.leaders[0] ? corpsName(force.leaders[0], force) : figuresOf(force);
