// A war being played: the map, and the panel beside it.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { BoardArea, PanelArea } from "../../../ui/Areas";
import { Button } from "../../../ui/Button";
import { Cursor } from "../../../ui/Cursor";
import { percent } from "../../../ui/format";
import { useKeys } from "../../../ui/keys";
import { Board } from "./Board";
import { AreaNote, Raising, Retreating } from "./Decisions";
import { Fight, latestFight } from "./Fight";
import { Forecast } from "./Forecast";
import { Allowance, Ledger } from "./Ledger";
import { Roster, unitName } from "./Roster";
import { stage } from "./stage";
import { type Grouping, useGroups } from "./useGroups";
import { type Orders, useOrders } from "./useOrders";
import { nameOf, raiser, shownEvents, type War } from "./war";
import { describeArea, describeBorders } from "./words";
import "./play.css";

/** For a game that is built on this one, and has decisions of its own. */
export interface Additions {
  /** At the top of the panel. */
  panel?: ComponentChildren;
  /** The latest attack was not settled by the dice, and `panel` tells of it. */
  toldAttack?: boolean;
  /** After the panel's own buttons. */
  buttons?: ComponentChildren;
  /** SVG over the map, in the coordinates of `chartOf(scenario)`. */
  overlay?: ComponentChildren;
}

interface Parts {
  war: War & Additions;
  orders: Orders;
}

function Business({ war, orders, regroup }: Parts & Pick<Grouping, "regroup">) {
  const { view, deciding } = war;
  const { unit, aimed, pointed } = orders;
  if (aimed?.odds) return <Forecast war={war} odds={aimed.odds} />;
  if (unit) return <Roster war={war} orders={orders} unit={unit} regroup={regroup} />;
  const raising = raiser(war);
  if (raising) return <Raising war={war} orders={orders} side={raising} />;
  const fight = war.toldAttack ? null : latestFight(war);
  const idle = !fight && !orders.riding;
  return (
    <>
      {deciding && view.retreat && <Retreating war={war} orders={orders} retreat={view.retreat} />}
      {orders.riding && (
        <p>This mounted force may ride on to a marked area for nothing, as your very next order.</p>
      )}
      {fight && <Fight war={war} events={fight} />}
      {pointed && !view.combat && <AreaNote war={war} area={pointed} />}
      {idle && !pointed && orders.units.length > 0 && (
        <p class="soft">Choose one of your trays, then where it is to go.</p>
      )}
    </>
  );
}

function Buttons({ war: { view, deciding, suggestion }, orders }: Parts) {
  if (!deciding) return null;
  const action = (line: string, label: string, primary: boolean) =>
    view.actions.includes(line) && (
      <Button
        kind={primary ? "primary" : "plain"}
        class={line === suggestion ? "suggested" : ""}
        onClick={() => orders.send([line])}
      >
        {label}
      </Button>
    );
  const { aimed, unit, riding } = orders;
  return (
    <>
      {aimed?.odds && (
        <Button kind="primary" onClick={() => orders.send(aimed.actions)}>
          Attack
        </Button>
      )}
      {(unit || riding) && (
        <Button onClick={() => orders.pick(null)}>{unit ? "Put down" : "Halt here"}</Button>
      )}
      {action("first", "Move first", true)}
      {action("second", "Move second", false)}
      {!aimed?.odds &&
        action(
          "end",
          view.phase === "raising" ? "End raising" : "End activations",
          view.actions.length === 1,
        )}
    </>
  );
}

/** What a screen reader says of the area under the cursor. */
function spoken({ war, orders: { pointed, aimed, unit, towns, town } }: Parts): string {
  if (!pointed) return "";
  const order = aimed?.odds ? `attack, ${percent(aimed.odds.taken)} to take it` : `${aimed?.kind} here`;
  const words = [
    `${nameOf(war, pointed)}.`,
    unit?.area === pointed && `${unitName(unit)} chosen.`,
    aimed && `Enter to ${order}.`,
    town?.area === pointed
      ? "Tab to what can be raised here."
      : towns.some(({ area }) => area === pointed) && "Enter to raise here.",
    describeArea(war, pointed),
    !aimed && describeBorders(war, pointed),
  ];
  return words.filter(Boolean).join(" ");
}

export function Play(war: War & Additions) {
  const { view, playing } = war;
  const staged = useMemo(() => stage(view, shownEvents(war)), [view, playing]);
  const { groups, regroup } = useGroups(war, staged);
  const orders = useOrders(war, groups);
  const parts = { war, orders };
  useKeys({ e: () => war.deciding && view.actions.includes("end") && orders.send(["end"]) });
  return (
    <>
      <BoardArea>
        <Board {...parts} staged={staged} groups={groups}>
          {war.overlay}
        </Board>
        <Allowance war={war} />
        <Cursor table={war.table} words={spoken(parts)} />
      </BoardArea>
      <PanelArea
        buttons={
          <>
            <Buttons {...parts} />
            {war.buttons}
          </>
        }
      >
        {war.panel}
        {orders.remark && (
          <p class="problem" role="alert">
            {orders.remark}
          </p>
        )}
        <Business {...parts} regroup={regroup} />
        <Ledger war={war} />
      </PanelArea>
    </>
  );
}
