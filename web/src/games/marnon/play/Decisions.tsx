// The panel's part in retreats and raising, and its note on any area.

import type { Side } from "../../../engine/types";
import { inWords, isEmpty, KIND_NAME } from "../force";
import type { AreaId, Retreat } from "../types";
import { FigureButton } from "./Figure";
import type { Orders } from "./useOrders";
import { nameOf, sentence, type War } from "./war";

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
                ? `Bring back ${leader}`
                : `Raise ${KIND_NAME[kind].toLowerCase()}, ${cost} CU`
            }
            aria-disabled={!!problem}
            onClick={() => orders.send([action])}
          >
            {leader ?? `${cost} CU`}
          </FigureButton>
        ))}
      </div>
    </div>
  );
}

const TERRAIN = {
  open: "Open country",
  woods: "Woods",
  mountains: "Mountains",
  town: "A town",
  fortress: "A fortress",
};

/** An area in whole sentences. */
export function describeArea(war: War, id: AreaId): string {
  const { scenario, view } = war;
  const index = scenario.areas.findIndex((area) => area.id === id);
  const [area, now] = [scenario.areas[index], view.areas[index]];
  if (!area || !now) return "";
  const facts = [
    TERRAIN[now.fortified ? "fortress" : area.terrain],
    now.holder ? `held by ${scenario.sides[now.holder]}` : "held by nobody",
    Object.values(scenario.capitals).includes(id) && "a capital",
    area.points > 0 && `worth ${area.points}`,
    now.works > 0 && !now.fortified && `with ${now.works} of ${scenario.worksNeeded} stages of works`,
  ];
  const army = now.side && scenario.sides[now.side];
  return [
    `${facts.filter(Boolean).join(", ")}.`,
    !isEmpty(now.fresh) && `${army} has ${inWords(now.fresh)}.`,
    !isEmpty(now.spent) && `Spent for this turn: ${army}'s ${inWords(now.spent)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function AreaNote({ war, area }: { war: War; area: AreaId }) {
  return (
    <div class="war-part">
      <h2>{nameOf(war, area)}</h2>
      <p class="soft">{describeArea(war, area)}</p>
    </div>
  );
}
