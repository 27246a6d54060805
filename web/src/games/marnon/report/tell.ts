// A turn of the war in prose: each side's activations, and then the raising of troops.
import type { Side } from "../../../engine/types";
import type { Telling } from "../../../features/report/chronicler";
import {
  bySide,
  cutAt,
  distinct,
  listed,
  ofType,
  oneOf,
  paragraph,
  spelt,
} from "../../../features/report/phrases";
import { SIDES } from "../../../table/setup";
import { capital } from "../../../ui/format";
import { inWords, isEmpty } from "../force";
import type { WarScenario } from "../map/survey";
import type { MarnonEvent } from "../types";
import { areaName, figuresOf, forceName, lossesOf, sizeOf, type Turn, total } from "./words";

const MOST_MARCHES = 2;

/** The marches of the strongest forces, with a ride of two steps as one. */
function tellMarches(scenario: WarScenario, events: MarnonEvent[], salt: number): string {
  const rides = cutAt(ofType(events, "march"), ({ onward }) => !onward).flatMap((ride) => ride.slice(-1));
  const strongest = [...rides].sort((a, b) => sizeOf(b.force) - sizeOf(a.force));
  const told = strongest.filter(({ force }, rank) => rank === 0 || sizeOf(force) > 1).slice(0, MOST_MARCHES);
  const clauses = told.map(({ force, to, onward }, index) => {
    const verb = onward ? "rode" : oneOf(salt + index, "marched", "moved");
    return `${forceName(force)} ${verb} to ${areaName(scenario, to)}`;
  });
  const rest = rides.length - told.length;
  const others = rest > 0 ? `; ${spelt(rest, "other force")} also moved` : "";
  return rides.length > 0 ? `${capital(listed(clauses))}${others}.` : "";
}

function tellCost(scenario: WarScenario, events: MarnonEvent[]): string {
  const costs = SIDES.flatMap((side) => {
    const lost = lossesOf(events, side);
    return isEmpty(lost) ? [] : [`${scenario.sides[side]} lost ${figuresOf(lost)}`];
  });
  return costs.length > 0 ? `${costs.join("; ")}.` : "";
}

/** `events` runs from the declaration of one attack to its end. */
function tellAttack(scenario: WarScenario, events: MarnonEvent[], salt: number): string {
  const [attack] = ofType(events, "attack");
  if (!attack) return "";
  const [who, place] = [capital(forceName(attack.attackers)), areaName(scenario, attack.to)];
  const odds = events.some(({ type }) => type === "dice")
    ? `, with ${attack.attackerDice} dice to ${attack.defenderDice}`.replace(" 1 dice", " 1 die")
    : "";
  const went = `${who} ${oneOf(salt, "attacked", "fell on")} ${place}${attack.bridged ? " over the bridge" : ""}${odds}`;
  const routs = ofType(events, "retreat").filter(({ rout }) => rout);
  const fled = routs.map(({ side, from, to }) => {
    const role = side === attack.attacker ? "attackers" : "defenders";
    return from === to ? `The ${role} broke.` : `The ${role} fled to ${areaName(scenario, to)}.`;
  });
  const cut = ofType(events, "losses").some(({ cause }) => cause === "trapped" || cause === "surrender");
  const outcome = {
    enter: `, and ${oneOf(salt, "carried it", "took it")}`,
    repulse: `, but ${oneOf(salt, "was thrown back", "could not take it")}`,
  };
  const last = events.at(-1)?.type;
  return paragraph(
    `${went}${last === "enter" || last === "repulse" ? outcome[last] : ""}.`,
    ...fled,
    cut && "The defenders had nowhere to run.",
    tellCost(scenario, events),
  );
}

/** Each attack's events, and all those that belong to none. */
function sortOut(events: MarnonEvent[]) {
  const parts = cutAt(events, ({ type }) => type === "attack");
  const attacks = parts.map((part) => {
    const end = part.findIndex(({ type }) => type === "enter" || type === "repulse");
    return end < 0 ? part : part.slice(0, end + 1);
  });
  const fighting = new Set(attacks.flat());
  return { attacks, quiet: events.filter((event) => !fighting.has(event)) };
}

function tellWorks(scenario: WarScenario, events: MarnonEvent[]): string[] {
  const name = (id: string) => areaName(scenario, id);
  const works = new Map(ofType(events, "works").map(({ area, fortified }) => [area, fortified]));
  return [
    ...ofType(events, "bridge").map(
      ({ from, to }) => `Engineers bridged the river between ${name(from)} and ${name(to)}.`,
    ),
    ...[...works].map(([area, done]) =>
      done ? `${name(area)} became a fortress.` : `Engineers worked on the walls of ${name(area)}.`,
    ),
  ];
}

function tellActivations({ scenario, before }: Turn, events: MarnonEvent[], place: number): string {
  const [roll] = ofType(events, "activations");
  if (!roll?.side) return "";
  const { attacks, quiet } = sortOut(events);
  const salt = before.round + place;
  const stormed = attacks.flatMap((attack) => ofType(attack, "enter")).map(({ to }) => to);
  const occupied = distinct(
    ofType(events, "capture")
      .filter(({ side, area }) => side === roll.side && !stormed.includes(area))
      .map(({ area }) => areaName(scenario, area)),
  );
  const deeds = paragraph(
    tellMarches(scenario, quiet, salt),
    occupied.length > 0 && `${listed(occupied)} fell without a fight.`,
    tellCost(scenario, quiet),
    ...attacks.map((attack, index) => tellAttack(scenario, attack, salt + index)),
    ...tellWorks(scenario, quiet),
  );
  const [name, allowed] = [
    scenario.sides[roll.side],
    `${roll.count === 1 ? "only " : ""}${spelt(roll.count, "activation")}`,
  ];
  const opening =
    place === 0
      ? `${name} went first, with ${allowed}`
      : `${name} ${oneOf(before.round, "followed", "answered")} with ${allowed}`;
  return deeds ? `${opening}. ${deeds}` : `${opening}, and made no move.`;
}

function tellRaising({ scenario, events }: Turn): string {
  const levies = SIDES.flatMap((side) => {
    const raised = total(ofType(events, "raise").filter((event) => event.side === side));
    return isEmpty(raised) ? [] : [`${scenario.sides[side]} raised ${figuresOf(raised)}.`];
  });
  return paragraph(...levies);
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
    const held = ofType(events, "enter").every(({ to }) => to !== greatest.to);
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

export function tell(turn: Turn): Telling {
  const { events } = turn;
  const moves = cutAt(events, ({ type }) => type === "activations");
  return {
    headline: headlineOf(turn),
    paragraphs: [
      ...moves.map((move, place) => tellActivations(turn, move, place)),
      tellRaising(turn),
      paragraph(...ofType(events, "overruling").map(({ text }) => text)),
    ].filter(Boolean),
    losses: bySide((side: Side) => inWords(lossesOf(events, side))),
  };
}
