// One side's activations in prose, in the order in which they came.

import { listed, ofType, oneOf, paragraph, runsOf, spelt } from "../../../features/report/phrases";
import { SIDES } from "../../../table/setup";
import { capital } from "../../../ui/format";
import { areaName, crossingsFrom } from "../force";
import type { MarnonEvent, MarnonScenario } from "../types";
import { figuresOf, forceName, lossesOf, namesIn, sizeOf } from "./words";

const MOST_MARCHES = 2;

/** An order or a ruling, and then the events that it brought about. */
type Order = [MarnonEvent, ...MarnonEvent[]];
type Of<Type> = Extract<MarnonEvent, { type: Type }>;

/** A sentence more on an attack, from a game that is built on this one. */
export type Remark = (attack: MarnonEvent[]) => string | undefined;

const ORDERS = ["march", "attack", "works", "bridge", "overruling"];

const bySea = (scenario: MarnonScenario, from: string, to: string) =>
  crossingsFrom(scenario, from).some((crossing) => crossing.to === to);

const isPlainMarch = ([first, ...rest]: Order) =>
  first.type === "march" && !rest.some(({ type }) => type === "capture" || type === "losses");

/** A ruling in the middle of an attack is told after it. A plain first step of a ride is told by its second. */
function ordersIn(events: MarnonEvent[]): Order[] {
  const orders: Order[] = [];
  let unsettled: Order | undefined;
  for (const event of events) {
    const latest = orders.at(-1);
    if ("onward" in event && event.onward && latest && isPlainMarch(latest)) orders.pop();
    if (ORDERS.includes(event.type)) orders.push([event]);
    else (unsettled ?? latest)?.push(event);
    if (event.type === "attack") unsettled = orders.at(-1);
    if (event.type === "enter" || event.type === "repulse") unsettled = undefined;
  }
  return orders;
}

/** The marches of the strongest forces, and a count of the rest. */
function tellMarches(scenario: MarnonScenario, marches: Of<"march">[], salt: number): string {
  const strongest = [...marches]
    .sort((a, b) => sizeOf(b.force) - sizeOf(a.force))
    .filter(({ force }, rank) => rank === 0 || sizeOf(force) > 1)
    .slice(0, MOST_MARCHES);
  const clauses = marches
    .filter((march) => strongest.includes(march))
    .map(({ force, from, to, onward }, index) => {
      const verb = onward
        ? "rode"
        : bySea(scenario, from, to)
          ? "sailed"
          : oneOf(salt + index, "marched", "moved");
      return `${forceName(force)} ${verb} to ${areaName(scenario, to)}`;
    });
  const rest = marches.length - clauses.length;
  return `${capital(listed(clauses))}${rest > 0 ? `; ${spelt(rest, "other force")} also moved` : ""}.`;
}

function tellCost(scenario: MarnonScenario, events: MarnonEvent[]): string {
  const costs = SIDES.flatMap((side) => {
    const lost = figuresOf(lossesOf(events, side));
    const names = namesIn(ofType(events, "losses").filter((event) => event.side === side));
    return lost ? `${scenario.sides[side]} lost ${lost}${names}` : [];
  });
  return costs.length > 0 ? `${costs.join("; ")}.` : "";
}

/** What changed hands on the way, as when beaten troops fall back into an empty town. */
const tellCaptures = (scenario: MarnonScenario, events: MarnonEvent[], told?: string) =>
  ofType(events, "capture").map(
    ({ area, side }) =>
      side && area !== told && `${areaName(scenario, area)} passed to ${scenario.sides[side]}.`,
  );

/** A march that took an area or caught a leader. `fought` says that the area was attacked earlier. */
function tellEntry(
  scenario: MarnonScenario,
  march: Of<"march">,
  events: MarnonEvent[],
  fought: boolean,
): string {
  const went = `${capital(forceName(march.force))} ${march.onward ? "rode into" : bySea(scenario, march.from, march.to) ? "landed in" : "marched into"}`;
  const taken = ofType(events, "capture").some(({ area }) => area === march.to);
  const outcome = fought ? ", now empty of defenders, and took it" : ", and took it without a fight";
  return paragraph(
    `${went} ${areaName(scenario, march.to)}${taken ? outcome : ""}.`,
    tellCost(scenario, events),
  );
}

function tellNeutrals(scenario: MarnonScenario, { to }: Of<"attack">, events: MarnonEvent[]): string {
  const country = scenario.areas.find(({ id }) => id === to)?.country;
  const lost = figuresOf(lossesOf(events, null));
  return `The neutral garrison${country ? ` (${country})` : ""} ${lost ? `lost ${lost}` : "was unharmed"}.`;
}

function tellAttack(
  scenario: MarnonScenario,
  attack: Of<"attack">,
  events: MarnonEvent[],
  salt: number,
): string {
  const name = (id: string) => areaName(scenario, id);
  const has = (wanted: string) => events.some(({ type }) => type === wanted);
  const dice = `${attack.attackerDice} ${attack.attackerDice === 1 ? "die" : "dice"}`;
  const went = [
    capital(forceName(attack.attackers)),
    attack.onward && ` rode through ${name(attack.from)} and`,
    ` ${oneOf(salt, "attacked", "fell on")} ${name(attack.to)}`,
    attack.bridged && " over the bridge",
    attack.bySea && " from the sea",
    has("dice") && `, with ${dice} to ${attack.defenderDice}`,
    has("enter") && `, and ${oneOf(salt, "carried it", "took it")}`,
    has("repulse") && `, but ${oneOf(salt, "did not get in", "could not take it")}`,
  ];
  const role = ({ side }: MarnonEvent) => (side === attack.attacker ? "attackers" : "defenders");
  const cornered = ofType(events, "losses").find(({ cause }) => cause === "trapped" || cause === "surrender");
  return paragraph(
    `${went.filter(Boolean).join("")}.`,
    ...ofType(events, "retreat")
      .filter(({ rout }) => rout)
      .map((rout) => `The ${role(rout)} ${rout.from === rout.to ? "broke" : `fled to ${name(rout.to)}`}.`),
    attack.neutral && tellNeutrals(scenario, attack, events),
    cornered?.side && `The ${role(cornered)} had nowhere to run.`,
    tellCost(scenario, events),
    ...tellCaptures(scenario, events, attack.to),
  );
}

/** Plain marches that follow one another are told together, and so are the stages of one town's walls. */
function goTogether(earlier: Order, later: Order): boolean {
  const [[a], [b]] = [earlier, later];
  if (a.type === "works" && b.type === "works") return a.area === b.area;
  return isPlainMarch(earlier) && isPlainMarch(later);
}

export function tellOrders(
  scenario: MarnonScenario,
  events: MarnonEvent[],
  salt: number,
  remark?: Remark,
): string {
  const name = (id: string) => areaName(scenario, id);
  const attacked: string[] = [];
  const sentences = runsOf(ordersIn(events), goTogether).map((run) => {
    const order = run.at(-1) ?? run[0];
    const [first] = order;
    if (isPlainMarch(order)) return tellMarches(scenario, ofType(run.flat(), "march"), salt);
    switch (first.type) {
      case "march":
        return tellEntry(scenario, first, order, attacked.includes(first.to));
      case "attack":
        return paragraph(
          tellAttack(scenario, first, order, salt + attacked.push(first.to) - 1),
          remark?.(order),
        );
      case "bridge":
        return `Engineers bridged the river between ${name(first.from)} and ${name(first.to)}.`;
      case "works":
        return first.fortified
          ? `${name(first.area)} became a fortress.`
          : `Engineers worked on the walls of ${name(first.area)}.`;
      default:
        return paragraph(first.text, ...tellCaptures(scenario, order));
    }
  });
  return paragraph(...sentences);
}
