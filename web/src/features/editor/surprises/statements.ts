// Events as the statements that say them.
import type { Consequence, DrawRow, Incident, Trigger } from "../../../engine/incidents";
import type { Scenario } from "../../../engine/types";
import type { Script } from "../script";
import type { Kit } from "./kit";
import { renameLayer } from "./names";
import { rowsOf } from "./parts";

export const troopsWord = ({ troops }: { troops: string[] }) => troops.join("/") || "any";

function when({ roundName }: Scenario, trigger: Trigger): string {
  const { kind, side, number, where } = trigger;
  if (kind === "round") return `${roundName} ${number}`;
  if (kind === "from") return `from ${roundName} ${number}`;
  if (kind === "each") return `each ${roundName}`;
  if (kind === "after") return `after ${trigger.after} ${number}`;
  if (kind === "holds") return `${side} holds ${where.join(" ")} with ${troopsWord(trigger)} for ${number}`;
  return `${side} ${kind} ${number} ${troopsWord(trigger)}`;
}

export function eventStatement(scenario: Scenario, { name, trigger, most }: Incident): string {
  const cause =
    trigger.kind === "called"
      ? ""
      : `when ${when(scenario, trigger)} ${trigger.needs ? `on ${trigger.needs}+` : ""}`;
  const usual = trigger.kind === "each" ? null : 1;
  return `event ${name} ${cause} ${most === usual ? "" : most === null ? "again" : `at most ${most}`}`;
}

/** The event that each score draws, from the lowest. */
export const cardsOf = ({ dice, table }: { dice: number; table: DrawRow[] }): string[] =>
  Array.from(
    { length: 5 * dice + 1 },
    (_, at) => table.find(({ low, high }) => low <= at + dice && at + dice <= high)?.event ?? "nothing",
  );

export const tableOf = (cards: string[], dice: number): DrawRow[] =>
  cards.map((event, at) => ({ low: at + dice, high: at + dice, event, shown: "" }));

function what(scenario: Scenario, kit: Kit, then: Consequence): string {
  switch (then.kind) {
    case "tell":
      return then.text;
    case "score":
      return `${then.side} ${then.points}`;
    case "bring":
      return `${then.side} ${kit.arrival(scenario, then.side, then.arrival)}`;
    case "remove":
      return `${then.side} ${then.number ?? ""} ${troopsWord(then)} ${then.where.length > 0 ? `in ${then.where.join(" ")}` : ""}`;
    case "draw":
      return `${then.dice === 2 ? "2d6" : ""} ${rowsOf(cardsOf(then), then.dice)}`;
    case "event":
      return then.event;
    default:
      return then.result === null ? "" : `${then.result} ${then.result === "draw" ? "" : "wins"}`;
  }
}

export const thenStatement = (scenario: Scenario, kit: Kit, name: string, then: Consequence) =>
  `then ${name} ${then.kind} ${what(scenario, kit, then)}`;

/** With null it goes, with the lines that call it. An event that followed it then waits to be called. */
export function renameEvent(
  script: Script,
  scenario: Scenario,
  kit: Kit,
  old: string,
  name: string | null,
): void {
  const lines = new Map<number, string[]>();
  for (const event of scenario.events ?? []) {
    const trigger: Trigger = { ...event.trigger, after: name, ...(name === null && { kind: "called" }) };
    if (event.trigger.after === old) lines.set(event.line, [eventStatement(scenario, { ...event, trigger })]);
    for (const then of event.effects) {
      const write = (next: Consequence) => [thenStatement(scenario, kit, event.name, next)];
      if (then.kind === "event" && then.event === old)
        lines.set(then.line, name ? write({ ...then, event: name }) : []);
      if (then.kind === "draw" && cardsOf(then).includes(old))
        lines.set(
          then.line,
          write({
            ...then,
            table: then.table.map((row) => (row.event === old ? { ...row, event: name } : row)),
          }),
        );
    }
  }
  script.rewrite(lines);
  script.rename({ "event|then|surprise|happened|progress": 1 }, old, name);
  renameLayer(script, old, name);
}
