// Activations, funds and pools, and the dice that give them.

import { SIDES } from "../../../table/table";
import { Die } from "../../../ui/Die";
import { diceOf } from "../entry";
import { KIND_NAME, KINDS } from "../force";
import type { MarnonEvent } from "../types";
import { FigureIcon } from "./Figure";
import type { War } from "./war";

/** The initiative dice stay up while their winner chooses. */
function diceOnShow({ playing, table, view }: War) {
  const last = view.phase === "choosing" ? table.steps.value[view.step - 1]?.events.at(-1) : undefined;
  const event = playing?.event ?? (last as MarnonEvent | undefined);
  return event && event.type !== "dice" ? diceOf(event) : [];
}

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
      {Array.from({ length: activations }, (_, n) => (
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
