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

const endsAttack = ({ type }: MarnonEvent) => type === "enter" || type === "repulse";

/** The marches of the strongest forces. */
function tellMarches(scenario: WarScenario, events: MarnonEvent[], salt: number): string {
  const rides = ofType(events, "march");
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
  const lost = bySide((side) => figuresOf(lossesOf(events, side)));
  if (lost.red && lost.red === lost.blue) return `Each side lost ${lost.red}.`;
  const costs = SIDES.filter((side) => lost[side]).map(
    (side) => `${scenario.sides[side]} lost ${lost[side]}`,
  );
  return costs.length > 0 ? `${costs.join("; ")}.` : "";
}

/** `events` runs from the declaration of one attack to its end, and any second step after it. */
function tellAttack(scenario: WarScenario, events: MarnonEvent[], salt: number): string {
  const [attack] = ofType(events, "attack");
  if (!attack) return "";
  const [who, place] = [capital(forceName(attack.attackers)), areaName(scenario, attack.to)];
  const odds = events.some(({ type }) => type === "dice")
    ? `, with ${attack.attackerDice} dice to ${attack.defenderDice}`.replace(" 1 dice", " 1 die")
    : "";
  const ride = attack.onward ? ` rode through ${areaName(scenario, attack.from)} and` : "";
  const went = `${who}${ride} ${oneOf(salt, "attacked", "fell on")} ${place}${attack.bridged ? " over the bridge" : ""}${odds}`;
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
  const last = events.find(endsAttack)?.type;
  return paragraph(
    `${went}${last === "enter" || last === "repulse" ? outcome[last] : ""}.`,
    ...fled,
    cut && "The defenders had nowhere to run.",
    tellCost(scenario, events),
    ...ofType(events, "march").map(({ to }) => `The victors rode on to ${areaName(scenario, to)}.`),
  );
}

/** Each attack's events, and those that belong to none. A ride of two steps is told by its second. */
function sortOut(events: MarnonEvent[]) {
  const steps = events.filter((event) => event.type === "march" || event.type === "attack");
  const passing = steps.filter(({ type }, index) => type === "march" && steps[index + 1]?.onward);
  const attacks = cutAt(events, ({ type }) => type === "attack").map((part) => {
    const end = part.findIndex(endsAttack);
    const next = ofType(part, "march").slice(0, 1);
    return end < 0 ? part : [...part.slice(0, end + 1), ...next.filter(({ onward }) => onward)];
  });
  const told = new Set([...attacks.flat(), ...passing]);
  return { attacks, quiet: events.filter((event) => !told.has(event)) };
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
