// The roll of honour: each side's divisions, with their honours and histories.

import type { ComponentChildren } from "preact";
import type { Side } from "../../../engine/types";
import { count } from "../../../ui/format";
import { areaName } from "../force";
import { FigureIcon } from "../play/Figure";
import type { MarnonScenario } from "../types";
import type { Service } from "./types";
import "./divisions.css";

function Entry({
  scenario,
  division,
  children,
}: {
  scenario: MarnonScenario;
  division: Service;
  children: ComponentChildren;
}) {
  const { name, kind, area, lost, history } = division;
  const honours = new Set(history.flatMap(({ honour, place }) => (honour ? place : [])));
  const combats = history.filter(({ type }) => type === "combat");
  const deeds = history.filter(({ round }) => round > 0);
  return (
    <li class={lost ? "honours-lost" : undefined}>
      <FigureIcon side={division.side} kind={kind} size={28} />
      <div>
        <b dir="auto">{name}</b>{" "}
        <span class="soft">
          {lost ? "lost at" : "at"} {areaName(scenario, area)}
          {combats.length > 0 &&
            `; won ${combats.filter(({ won }) => won).length} of ${count(combats.length, "fight")}`}
        </span>
        {honours.size > 0 && (
          <p class="honours-scrolls">
            <span class="unseen">Battle honours: </span>
            {[...honours].map((place) => (
              <span key={place}>{place} </span>
            ))}
          </p>
        )}
        {deeds.length > 0 && (
          <p class="honours-history">{deeds.map(({ round, text }) => `Turn ${round}: ${text}`).join(" ")}</p>
        )}
      </div>
      {children}
    </li>
  );
}

interface Props {
  scenario: MarnonScenario;
  divisions: Service[];
  side: Side;
  /** A control to stand beside each division. */
  beside?(division: Service): ComponentChildren;
}

export function HonoursList({ scenario, divisions, side, beside }: Props) {
  const own = divisions.filter((division) => division.side === side);
  if (own.length === 0) return <p class="soft">{scenario.sides[side]} has had no divisions.</p>;
  return (
    <ul class="bare-list honours">
      {own.map((division) => (
        <Entry key={division.id} scenario={scenario} division={division}>
          {beside?.(division)}
        </Entry>
      ))}
    </ul>
  );
}
