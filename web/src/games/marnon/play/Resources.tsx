// Activations, funds and pools, and the dice that give them.

import { SIDES } from "../../../table/table";
import { Die } from "../../../ui/Die";
import { diceOf } from "../entry";
import { areaName, KIND_NAME, KINDS } from "../force";
import type { MarnonEvent } from "../types";
import { FigureIcon } from "./Figure";
import type { War } from "./war";

/** The initiative dice stay up while their winner chooses. */
function diceOnShow({ playing, table, view }: War) {
  const last = view.phase === "choosing" ? table.steps.value[view.step - 1]?.events.at(-1) : undefined;
  const event = playing?.event ?? (last as MarnonEvent | undefined);
  return event && event.type !== "dice" ? diceOf(event) : [];
}

/** More would not fit on a phone. */
const MOST_PIPS = 12;

const ROLLED_FOR: Record<string, string> = { activations: "Activations", funds: "Funds" };

/** A label on the corner of the map, with what the mover has left to spend. */
export function Allowance({ war }: { war: War }) {
  const { mover, phase, activations, funds } = war.view;
  const dice = diceOnShow(war);
  if (dice.length) {
    return (
      <p class="war-allowance">
        {ROLLED_FOR[war.playing?.event.type ?? ""] ?? "Initiative"}
        {dice.map((die, n) => (
          <Die key={`${war.view.step} ${n}`} {...die} size={30} thrown={!!war.playing} />
        ))}
      </p>
    );
  }
  if (!mover || phase === "activation-roll" || phase === "income") return null;
  if (phase === "raising") return <p class={`war-allowance ${mover}`}>{funds[mover]} CU to spend</p>;
  return (
    <p class={`war-allowance ${mover}`}>
      {activations} {activations === 1 ? "activation" : "activations"} left
      {Array.from({ length: activations > MOST_PIPS ? 0 : activations }, (_, n) => (
        <i key={n} />
      ))}
    </p>
  );
}

export function Funds({ war: { scenario, view } }: { war: War }) {
  return (
    <table class="war-table war-funds">
      <caption class="unseen">Funds, and the figures left in each pool</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">Funds</th>
          <td class="soft">Left to raise:</td>
          {KINDS.map((kind) => (
            <th key={kind} scope="col" title={`${KIND_NAME[kind]} left to raise`}>
              <FigureIcon kind={kind} size={18} />
              <span class="unseen">{KIND_NAME[kind]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th scope="row" class={`war-side ${side}`}>
              {scenario.sides[side]}
            </th>
            <td>
              {view.funds[side]} <abbr title="currency units">CU</abbr>
            </td>
            <td />
            {KINDS.map((kind) => (
              <td key={kind}>{view.poolLeft[side][kind]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each side's revenue, and the troops that are still to come. */
export function Prospects({ war: { scenario, view } }: { war: War }) {
  const due = [...view.reinforcements].sort((a, b) => a.turn - b.turn);
  return (
    <>
      {scenario.areas.some(({ revenue }) => revenue > 0) && (
        <p class="soft">
          Revenue each turn:{" "}
          {SIDES.map((side) => `${scenario.sides[side]} ${view.revenue[side]} CU`).join(", ")}.
        </p>
      )}
      {due.length > 0 && (
        <details>
          <summary>Troops still to arrive</summary>
          <ul class="bare-list">
            {due.map(({ turn, side, area, text }, n) => (
              <li key={n}>
                <b class={`war-side ${side}`}>{scenario.sides[side]}</b>, from turn {turn}, in{" "}
                {areaName(scenario, area)}: {text}.
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
