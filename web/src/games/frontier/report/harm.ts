// What throws did to their targets under house rules, in prose and in the record's order.
import { listed, runsOf, spelt } from "../../../features/report/phrases";
import { capital } from "../../../ui/format";
import type { FrontierEvent, FrontierScenario, Unit } from "../types";
import { nameOf, whereIs } from "./names";

export type Setback = Extract<FrontierEvent, { type: "damage" | "pin" | "retreat" | "removal" }>;

export const setbacksIn = (events: FrontierEvent[]) =>
  events.filter((event): event is Setback => ["damage", "pin", "retreat", "removal"].includes(event.type));

export const strengthWords = (points: number) => `${spelt(points, "point")} of strength`;

/** Like events in a row are one deed. No verb here changes with a plural name. */
function deedOf(run: [Setback, ...Setback[]]): string {
  const last = run.at(-1) as Setback;
  if (last.type === "pin") return "went to ground";
  if (last.type === "retreat") return `gave ground to ${last.piece.square}`;
  if (last.type === "removal") return "fell";
  const loss = strengthWords(run.reduce((sum, event) => sum + ("loss" in event ? event.loss : 0), 0));
  return {
    hits: `lost ${loss}`,
    "no-retreat": `found no way back at a cost of ${loss}`,
    stood: `held on at a cost of ${loss}`,
  }[last.reason];
}

const kindOf = (event: Setback) => (event.type === "damage" ? event.reason : event.type);

/** For each piece in turn: "Halden's infantry at c5 lost two points of strength and gave ground to c6".
    In a battle, where both have just been named, `attacker` lets them go by their roles. */
export function harmClauses(scenario: FrontierScenario, events: FrontierEvent[], attacker?: Unit): string[] {
  return runsOf(setbacksIn(events), (a, b) => a.piece.id === b.piece.id).map((run) => {
    const [first] = run;
    const where = whereIs(scenario, first.type === "retreat" ? first.from : first.piece.square);
    const deeds = runsOf(run, (a, b) => kindOf(a) === kindOf(b)).map(deedOf);
    const role = attacker && (attacker.id === first.piece.id ? "the attackers" : "the defenders");
    return `${role ?? `${nameOf(scenario, first.piece)} ${where}`} ${listed(deeds)}`;
  });
}

export const tellHarm = (scenario: FrontierScenario, events: FrontierEvent[]) =>
  harmClauses(scenario, events).map((clause) => `${capital(clause)}.`);
