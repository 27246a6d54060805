// Areas and the whole map in words, for the panel and for a screen reader.

import type { Position } from "../../../engine/engine";
import type { Side } from "../../../engine/types";
import type { Passage } from "../../../shell/games";
import { SIDES } from "../../../table/setup";
import { count } from "../../../ui/format";
import { crossingsFrom, inWords, isEmpty, named, neutralName } from "../force";
import type { AreaId, Force, MarnonScenario, MarnonView } from "../types";
import { nameOf } from "./war";

type Situation = Position<MarnonScenario, MarnonView>;

const TERRAIN = {
  open: "Open country",
  woods: "Woods",
  mountains: "Mountains",
  town: "A town",
  fortress: "A fortress",
};

/** An area in whole sentences. */
export function describeArea(war: Situation, id: AreaId): string {
  const { scenario, view } = war;
  const index = scenario.areas.findIndex((area) => area.id === id);
  const [area, now] = [scenario.areas[index], view.areas[index]];
  if (!area || !now) return "";
  const facts = [
    TERRAIN[now.fortified ? "fortress" : area.terrain],
    now.holder ? `held by ${scenario.sides[now.holder]}` : "held by nobody",
    area.country && !now.holder && `part of neutral ${area.country}`,
    area.revenue > 0 && `paying ${area.revenue} CU a turn`,
    Object.values(scenario.capitals).includes(id) && "a capital",
    area.points > 0 && `worth ${area.points}`,
    now.works > 0 && !now.fortified && `with ${now.works} of ${scenario.worksNeeded} stages of works`,
  ];
  const army = now.side ? scenario.sides[now.side] : neutralName(scenario, id);
  const figures = (force: Force) => inWords(now.side ? named(scenario, now.side, force) : force);
  return [
    `${facts.filter(Boolean).join(", ")}.`,
    !isEmpty(now.fresh) && `${army}: ${figures(now.fresh)}.`,
    !isEmpty(now.spent) && `Spent for this turn: ${army}'s ${figures(now.spent)}.`,
    ...crossingsFrom(scenario, id).map(
      ({ to, limit }) => `By sea to ${nameOf(war, to)}: ${count(limit, "troop figure")} a turn.`,
    ),
    ...view.reinforcements.map(
      ({ area: where, side, turn, text }) =>
        where === id && `Due from turn ${turn}, for ${scenario.sides[side]}: ${text}.`,
    ),
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeBorders(war: Situation, id: AreaId): string {
  const { links = [], rivers = [] } = war.scenario.areas.find((area) => area.id === id) ?? {};
  const way = (to: AreaId) => {
    const bridged = war.view.bridges.some((bridge) => bridge.includes(id) && bridge.includes(to));
    return nameOf(war, to) + (bridged ? " by a bridge" : rivers.includes(to) ? " across a river" : "");
  };
  return links.length > 0 ? `Borders ${links.map(way).join(", ")}.` : "";
}

export function mapInWords(war: Situation): Passage[] {
  const lines = (side: Side | null, neutral = false) =>
    war.view.areas
      .filter((area) => area.side === side && area.neutral === neutral)
      .map(({ id }) => `${nameOf(war, id)}. ${describeArea(war, id)} ${describeBorders(war, id)}`);
  return [
    ...SIDES.map((side) => ({ heading: `Forces of ${war.scenario.sides[side]}`, lines: lines(side) })),
    ...(war.view.areas.some(({ neutral }) => neutral)
      ? [{ heading: "Neutrals", lines: lines(null, true) }]
      : []),
    { heading: "Empty areas", lines: lines(null) },
  ];
}
