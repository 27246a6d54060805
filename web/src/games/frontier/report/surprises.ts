// Blinds, and columns that keep the army waiting, in prose.
import { ofType, possessive } from "../../../features/report/phrases";
import { capital } from "../../../ui/format";
import type { FrontierEvent, FrontierScenario } from "../types";
import { whereIs } from "./names";

export function tellReveals(scenario: FrontierScenario, events: FrontierEvent[]): string[] {
  return ofType(events, "reveal")
    .filter(({ again }) => !again)
    .map(({ blind, found }) => {
      const seen = `${capital(possessive(scenario.sides[blind.side]))} blind ${whereIs(scenario, blind.square)}`;
      if (!found) return `${seen} was a false alarm.`;
      return `${seen} proved to be ${found.named ? found.name : found.name.toLowerCase()}.`;
    });
}

export const tellDelays = (scenario: FrontierScenario, events: FrontierEvent[]) =>
  ofType(events, "column").flatMap(({ comes, side, column }) =>
    comes || !side
      ? []
      : `There was still no sign of ${possessive(scenario.sides[side])} ${column.replaceAll("-", " ")}.`,
  );
