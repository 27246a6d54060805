// The panel's part in retreats and raising, and its note on any area.

import type { Side } from "../../../engine/types";
import { DivisionsIn } from "../divisions/OnTheMap";
import { KIND_NAME, leaderName, surname } from "../force";
import type { AreaId, Retreat } from "../types";
import { FigureButton } from "./Figure";
import type { Orders } from "./useOrders";
import { nameOf, sentence, type War } from "./war";
import { describeArea } from "./words";

interface Props {
  war: War;
  orders: Orders;
}

export function Retreating({ war, orders, retreat }: Props & { retreat: Retreat }) {
  const { side, choices, figures } = retreat;
  const kinds = choices.filter(
    ({ kind }, n) => kind && choices.findIndex((other) => other.kind === kind) === n,
  );
  const trapped = choices.every(({ refuge }) => !refuge);
  const stays = choices.some(({ refuge }) => refuge === retreat.from);
  const heading = retreat.rout
    ? "A rout"
    : figures > 1
      ? `${figures} figures must retreat`
      : "A figure must retreat";
  const where = stays ? `${nameOf(war, retreat.from)}, where it stays out of the fight` : "a marked area";
  return (
    <div class="war-part">
      <h2>{heading}</h2>
      <p class="soft">
        {trapped
          ? "There is no refuge. Press the figure that surrenders."
          : `Choose ${kinds.length > 1 ? "which, then " : ""}${where}.`}
      </p>
      <div class="row">
        {kinds.map(
          ({ kind, action }) =>
            kind && (
              <FigureButton
                key={kind}
                side={side}
                kind={kind}
                label={`${trapped ? "Surrender" : "Retreat"} ${KIND_NAME[kind].toLowerCase()}`}
                aria-pressed={trapped ? undefined : kind === orders.retreating}
                onClick={() => (trapped ? orders.send([action]) : orders.chooseRetreating(kind))}
              />
            ),
        )}
      </div>
    </div>
  );
}

export function Raising({ war, orders, side }: Props & { side: Side }) {
  const { town } = orders;
  if (!town) return <p class="soft">Choose a marked town to raise figures there.</p>;
  return (
    <div class="war-part">
      <h2>Raise at {nameOf(war, town.area)}</h2>
      {town.problem && <p class="problem">{sentence(town.problem)}</p>}
      <div class="row">
        {town.choices.map(({ action, kind, leader, cost, problem }) => (
          <FigureButton
            key={action}
            side={side}
            kind={kind}
            class={action === war.suggestion ? "suggested" : ""}
            label={
              kind === "leader"
                ? `Bring back ${leaderName(war.scenario, side, leader ?? "")}`
                : `Raise ${KIND_NAME[kind].toLowerCase()}, ${cost} CU`
            }
            aria-disabled={!!problem}
            onClick={() => orders.send([action])}
          >
            {leader ? surname(leaderName(war.scenario, side, leader)) : `${cost} CU`}
          </FigureButton>
        ))}
      </div>
    </div>
  );
}

export function AreaNote({ war, area }: { war: War; area: AreaId }) {
  return (
    <div class="war-part">
      <h2>{nameOf(war, area)}</h2>
      <p class="soft">{describeArea(war, area)}</p>
      <DivisionsIn war={war} area={area} />
    </div>
  );
}
