// The objectives that changed hands, exhaustion, events and the umpire's rulings, in prose and in their order.
import { ofType, runsOf, spelt } from "../../../features/report/phrases";
import { capital } from "../../../ui/format";
import type { FrontierEvent, FrontierScenario } from "../types";
import { placesOf } from "./names";

/** The log's own sentences serve for these. */
const AS_LOGGED = ["overruling", "setup", "message", "ground", "award", "eventProgress", "noArrival", "earn"];

export function tellAftermath(scenario: FrontierScenario, events: FrontierEvent[]): string[] {
  const told = events.filter(({ type }) => ["objective", "exhaustion", ...AS_LOGGED].includes(type));
  return runsOf(told, (a, b) => a.type === b.type && a.side === b.side).flatMap((run) => {
    const [{ type, side }] = run;
    if (AS_LOGGED.includes(type)) return run.map(({ text }) => text);
    if (type === "exhaustion" && side)
      return `Its losses left the army of ${scenario.sides[side]} exhausted, and it would attack no more.`;
    const changes = ofType(run, "objective");
    const places = placesOf(
      scenario,
      changes.map(({ square }) => square),
    );
    if (!side) return `Nobody now held ${places}.`;
    const verb = changes.some(({ previous }) => previous) ? "fell" : "passed";
    const points = changes.reduce((sum, change) => sum + change.points, 0);
    return `${capital(places)}, worth ${spelt(points, "point")}, ${verb} to ${scenario.sides[side]}.`;
  });
}
