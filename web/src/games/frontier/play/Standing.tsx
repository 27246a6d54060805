// How the battle stands: objectives, where the score comes from, and who is still to come.

import type { Position } from "../../../engine/engine";
import type { Side } from "../../../engine/types";
import { SIDES } from "../../../table/table";
import { count } from "../../../ui/format";
import { SideMark } from "../../../ui/SideMark";
import type { FrontierScenario, FrontierView, Unit } from "../types";
import { Exhaustions } from "./HousePanel";
import { Prospects } from "./Surprises";

type Props = Position<FrontierScenario, FrontierView>;

export const lossesToBreak = ({ scenario, view }: Props, side: Side) =>
  Math.max(0, view.strength[side] - scenario.breakAt[side]);

const countOf = (units: Unit[], side: Side) => units.filter((unit) => unit.side === side).length;

export function Tally({ scenario, view }: Props) {
  const row = (name: string, figure: (side: Side) => number | string) => (
    <tr>
      <th scope="row">{name}</th>
      {SIDES.map((side) => (
        <td key={side} class="fr-figure">
          {figure(side)}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="fr-table">
      <thead>
        <tr>
          <th class="caption">The reckoning</th>
          {SIDES.map((side) => (
            <th key={side} class="fr-figure">
              <SideMark side={side} />
              <span class="unseen">{scenario.sides[side]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row("Points for enemy destroyed", (side) => view.scoreParts[side].losses)}
        {view.objectives.length > 0 &&
          row("Points for objectives", (side) => view.scoreParts[side].objectives)}
        {view.objectives.some(({ earns }) => earns > 0) &&
          row("Points earned by holding", (side) => view.scoreParts[side].earned)}
        {scenario.exits.length > 0 && row("Points for leaving", (side) => view.scoreParts[side].exits)}
        {view.scoreParts.red.events + view.scoreParts.blue.events > 0 &&
          row("Points from events", (side) => view.scoreParts[side].events)}
        {row("Pieces on the board", (side) => countOf(view.pieces, side))}
        {[...view.pieces, ...view.lost].some(({ fullStrength }) => fullStrength > 1) &&
          row("Their strength", (side) =>
            view.pieces.reduce((sum, piece) => sum + (piece.side === side ? piece.strength : 0), 0),
          )}
        {view.waiting.length > 0 && row("Still to arrive", (side) => countOf(view.waiting, side))}
        {view.left.length > 0 && row("Gone by an exit", (side) => countOf(view.left, side))}
        {scenario.breakAt.red + scenario.breakAt.blue > 0 &&
          row("Losses until it breaks", (side) => lossesToBreak({ scenario, view }, side))}
      </tbody>
    </table>
  );
}

function Objectives({ scenario, view }: Props) {
  return (
    <table class="fr-table">
      <thead>
        <tr>
          <th class="caption">Objective</th>
          <th class="caption fr-figure">Holder</th>
          <th class="caption fr-figure">Points</th>
        </tr>
      </thead>
      <tbody>
        {view.objectives.map(({ square, label, points, holder, earns }) => (
          <tr key={square}>
            <th scope="row">{label ? `${label}, ${square}` : square}</th>
            <td class="fr-figure">
              {holder ? <SideMark side={holder} /> : <span class="soft">nobody</span>}
              <span class="unseen">{holder && scenario.sides[holder]}</span>
            </td>
            <td class="fr-figure">
              {points}
              {earns > 0 && `, +${earns} a sequence`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standing({ scenario, view }: Props) {
  return (
    <div class="fr-standing">
      <Exhaustions scenario={scenario} view={view} />
      {view.objectives.length > 0 && <Objectives scenario={scenario} view={view} />}
      <Tally scenario={scenario} view={view} />
      <div>
        {scenario.exits.map(({ side, troop, points }, index) => (
          <p key={index}>
            <SideMark side={side} /> Each {troop === "any" ? "piece" : troop.replaceAll("-", " ")} that leaves
            by its exit scores {count(points, "point")}.
          </p>
        ))}
        <Prospects scenario={scenario} view={view} />
      </div>
    </div>
  );
}
