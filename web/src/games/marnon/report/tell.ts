// A turn of the war in prose: each side's activations, and then the raising of troops.

import type { Side } from "../../../engine/types";
import { bySide, cutAt, ofType, oneOf, paragraph, spelt } from "../../../features/report/phrases";
import type { Telling } from "../../../features/report/reporter";
import { SIDES } from "../../../table/setup";
import { areaName, inWords, isEmpty, named } from "../force";
import type { MarnonEvent, MarnonScenario } from "../types";
import { type Remark, tellOrders } from "./activations";
import { figuresOf, lossesOf, type Turn, total } from "./words";

function tellActivations(
  { scenario, before }: Turn,
  events: MarnonEvent[],
  place: number,
  remark?: Remark,
): string {
  const [roll] = ofType(events, "activations");
  if (!roll?.side) return "";
  const orders = tellOrders(scenario, events, before.round + place, remark);
  const went = place === 0 ? "went first," : oneOf(before.round, "followed", "answered");
  const allowed =
    roll.count === 0
      ? "no activations"
      : `${roll.count === 1 ? "only " : ""}${spelt(roll.count, "activation")}`;
  const opening = `${scenario.sides[roll.side]} ${went} with ${allowed}`;
  return orders ? `${opening}. ${orders}` : `${opening}, and made no move.`;
}

function tellRaising({ scenario, events }: Turn): string {
  const levies = SIDES.flatMap((side) => {
    const raised = total(ofType(events, "raise").filter((event) => event.side === side));
    return isEmpty(raised) ? [] : [`${scenario.sides[side]} raised ${figuresOf(raised)}.`];
  });
  const arrivals = ofType(events, "reinforcement").map(
    ({ side, area, force }) =>
      side && `${scenario.sides[side]} was joined by ${figuresOf(force)} in ${areaName(scenario, area)}.`,
  );
  return paragraph(...arrivals, ...levies);
}

function headlineOf({ scenario, events, before, after }: Turn): string {
  const name = (id: string) => areaName(scenario, id);
  const worth = (id: string) =>
    (scenario.areas.find((area) => area.id === id)?.points ?? 0) +
    (Object.values(scenario.capitals).includes(id) ? 100 : 0);
  const [prize] = ofType(events, "capture").sort((a, b) => worth(b.area) - worth(a.area));
  const strength = ({ attackerDice, defenderDice }: { attackerDice: number; defenderDice: number }) =>
    attackerDice + defenderDice;
  const [greatest] = ofType(events, "attack").sort((a, b) => strength(b) - strength(a));
  if (prize?.previous) {
    const retaken = before.areas.some(
      ({ id, holder }) =>
        id === prize.area && after.areas.some((now) => now.id === id && now.holder === holder),
    );
    return retaken ? `${name(prize.area)} is lost and won` : `The fall of ${name(prize.area)}`;
  }
  if (greatest) {
    const held = [...ofType(events, "enter"), ...ofType(events, "march")].every(
      ({ side, to }) => side !== greatest.attacker || to !== greatest.to,
    );
    return held
      ? oneOf(before.round, `The defence of ${name(greatest.to)}`, `The attack on ${name(greatest.to)}`)
      : `The fight for ${name(greatest.to)}`;
  }
  if (prize) return `The march on ${name(prize.area)}`;
  if (after.result) return "The war ends";
  if (ofType(events, "bridge").length > 0) return "Bridging the river";
  return before.round === 1
    ? "The armies march"
    : oneOf(before.round, "March and countermarch", "Gathering strength");
}

/** A story calls leaders by their names. */
function withNames(scenario: MarnonScenario, event: MarnonEvent): MarnonEvent {
  if ("force" in event) return { ...event, force: named(scenario, event.side, event.force) };
  if (event.type !== "attack") return event;
  return { ...event, attackers: named(scenario, event.attacker, event.attackers) };
}

/** What the scenario's events and its set-up did, for which the log's own sentences serve. */
const AS_LOGGED = ["setup", "message", "ground", "award", "eventProgress", "noArrival"];

export function tell(stretch: Turn, remark?: Remark): Telling {
  const events = stretch.events.map((event) => withNames(stretch.scenario, event));
  const turn = { ...stretch, events };
  const moves = cutAt(events, ({ type }) => type === "activations");
  const opening = events.slice(0, events.length - moves.flat().length);
  return {
    headline: headlineOf(turn),
    paragraphs: [
      tellOrders(turn.scenario, opening, 0),
      ...moves.map((move, place) => tellActivations(turn, move, place, remark)),
      tellRaising(turn),
      paragraph(...events.flatMap(({ type, text }) => (AS_LOGGED.includes(type) ? text : []))),
    ].filter(Boolean),
    losses: bySide((side: Side) => inWords(lossesOf(events, side))),
  };
}
