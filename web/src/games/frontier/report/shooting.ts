// One side's shooting and rallying in a turn, in prose.
import { cutAt, ofType, oneOf, runsOf, spelt } from "../../../features/report/phrases";
import { capital } from "../../../ui/format";
import type { FrontierEvent, FrontierScenario } from "../types";
import { tellAftermath } from "./aftermath";
import { harmClauses, setbacksIn } from "./harm";
import { nameOf, namesOf } from "./names";

const begins = ({ type }: FrontierEvent) => type === "shoot" || type === "rally";

const targetOf = ([first]: FrontierEvent[]) => (first?.type === "shoot" ? first.odds.defender.id : null);

const isMiss = (part: FrontierEvent[]) =>
  ofType(part, "shooting").length > 0 && setbacksIn(part).length === 0;

function tellVolley(scenario: FrontierScenario, events: FrontierEvent[], salt: number): string[] {
  const [first] = events;
  if (first?.type === "rally") return [`${capital(nameOf(scenario, first.piece))} rallied.`];
  const shooters = namesOf(
    scenario,
    ofType(events, "shoot").map(({ odds }) => odds.attacker),
  );
  const opening = oneOf(salt, `Under fire from ${shooters}`, `Shot at by ${shooters}`);
  return harmClauses(scenario, events).map((clause) => `${opening}, ${clause}.`);
}

/** Shots in a row at one piece are told as one, and the misses are only counted. The rest keeps its order. */
export function tellMovement(scenario: FrontierScenario, events: FrontierEvent[], salt: number): string[] {
  const parts = cutAt(events, begins);
  const misses = parts.filter(isMiss).length;
  const telling = parts.some((part) => targetOf(part) !== null && setbacksIn(part).length > 0);
  const together = (a: FrontierEvent[], b: FrontierEvent[]) =>
    targetOf(a) !== null && targetOf(a) === targetOf(b) && tellAftermath(scenario, a).length === 0;
  const runs = runsOf(parts, together);
  const missed = `${capital(spelt(misses, telling ? "other shot" : "shot"))} did no harm.`;
  return [
    ...tellAftermath(scenario, events.slice(0, events.length - parts.flat().length)),
    ...runs.flatMap((run, index) => [
      ...tellVolley(scenario, run.filter((part) => !isMiss(part)).flat(), salt + index),
      ...(misses > 0 && run === runs.at(-1) ? [missed] : []),
      ...tellAftermath(scenario, run.flat()),
    ]),
  ];
}
