// Counting and naming figures. Whether they make a corps is for the engine to say.

import type { Side } from "../../engine/types";
import type { AreaId, Force, Kind, MarnonScenario, Terrain, Troops } from "./types";

export const KINDS: readonly Kind[] = ["inf", "cav", "art", "eng"];

export const KIND_NAME: Record<Kind, string> = {
  inf: "Infantry",
  cav: "Cavalry",
  art: "Artillery",
  eng: "Engineers",
};

export const TERRAIN_NAME: Record<Terrain, string> = {
  open: "Open",
  woods: "Woods",
  mountains: "Mountains",
  town: "Town",
  fortress: "Fortress",
};

export const TERRAINS = Object.keys(TERRAIN_NAME) as Terrain[];

export const NO_FORCE: Force = { leaders: [], inf: 0, cav: 0, art: 0, eng: 0 };

function combine(leaders: string[], count: (kind: Kind) => number): Force {
  return { leaders, inf: count("inf"), cav: count("cav"), art: count("art"), eng: count("eng") };
}

export const one = (kind: Kind): Force => ({ ...NO_FORCE, [kind]: 1 });

export const plus = (a: Force, b: Force) =>
  combine([...a.leaders, ...b.leaders], (kind) => a[kind] + b[kind]);

/** No count falls below zero. */
export const minus = (a: Force, b: Force) =>
  combine(
    a.leaders.filter((leader) => !b.leaders.includes(leader)),
    (kind) => Math.max(0, a[kind] - b[kind]),
  );

/** The figures that are in both. */
export const common = (a: Force, b: Force) => minus(a, minus(a, b));

export const kindsIn = (troops: Troops) => KINDS.filter((kind) => troops[kind] > 0);

export const isEmpty = (force: Force) => !force.leaders.length && !kindsIn(force).length;

/** `II 3inf 1cav`. */
export const notation = (force: Force) =>
  [...force.leaders, ...kindsIn(force).map((kind) => `${force[kind]}${kind}`)].join(" ");

export const areaName = ({ areas }: MarnonScenario, id: AreaId) =>
  areas.find((area) => area.id === id)?.name ?? id;

/** What to call the neutral garrison of an area. */
export const neutralName = ({ areas }: MarnonScenario, id: AreaId) =>
  areas.find((area) => area.id === id)?.country ?? "Neutrals";

/** The sea crossings from an area, each with its far end. */
export const crossingsFrom = ({ crossings }: MarnonScenario, id: AreaId) =>
  crossings.flatMap(({ from, to, limit }) =>
    from === id || to === id ? { to: from === id ? to : from, limit } : [],
  );

export const leaderName = ({ leaderNames }: MarnonScenario, side: Side, id: string) =>
  leaderNames[side][id] ?? id;

/** What there is room for on a figure: "Ney" for "Marshal Ney". */
export const surname = (name: string) => name.slice(name.lastIndexOf(" ") + 1);

/** The force with its leaders' names in place of their IDs: for showing, never for an order. */
export const named = (scenario: MarnonScenario, side: Side | null, force: Force): Force => ({
  ...force,
  leaders: force.leaders.map((id) => (side ? leaderName(scenario, side, id) : id)),
});

/** "leader II, 3 infantry, 1 cavalry". */
export function inWords(force: Force): string {
  const noun = (kind: Kind) =>
    kind === "eng" && force.eng === 1 ? "engineer" : KIND_NAME[kind].toLowerCase();
  const troops = kindsIn(force).map((kind) => `${force[kind]} ${noun(kind)}`);
  return [...force.leaders.map((leader) => `leader ${leader}`), ...troops].join(", ");
}

/** "II Corps", "Ney's Corps", or "Leader II" when he is alone. */
export function corpsName(leader: string, troops: Troops): string {
  if (!kindsIn(troops).length) return `Leader ${leader}`;
  return /^[IVX]+$/.test(leader) ? `${leader} Corps` : `${leader}'s Corps`;
}
