// A war being played: the map, and the panel beside it.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Side } from "../../../engine/types";
import { BoardArea, PanelArea } from "../../../ui/Areas";
import { Cursor } from "../../../ui/Cursor";
import { count, percent } from "../../../ui/format";
import { OrderButtons } from "../../../ui/OrderButtons";
import { Board } from "./Board";
import { AreaNote, Raising, Retreating } from "./Decisions";
import { Fight, latestFight } from "./Fight";
import { Forecast } from "./Forecast";
import { Allowance, Funds, Prospects } from "./Resources";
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
  /** In place of the panel's own buttons. */
  buttons?: ComponentChildren;
}

interface Parts {
  war: War & Additions;
  orders: Orders;
}

function Situation({ war, orders, regroup }: Parts & Pick<Grouping, "regroup">) {
  const { view, deciding } = war;
  const { unit, attack, pointed } = orders;
  const forecast = attack?.odds && <Forecast war={war} odds={attack.odds} />;
  // The roster comes first, so that its buttons keep still as forecasts come and go.
  if (unit || forecast)
    return (
      <>
        {unit && <Roster war={war} orders={orders} unit={unit} regroup={regroup} />}
        {forecast}
      </>
    );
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

/** What the player would give up by ending this part of the turn now. */
function waste({ view }: War, side: Side): string | false {
  if (view.actions.length === 1) return false;
  if (view.phase === "raising") return `You still have ${view.funds[side]} CU, enough to raise more.`;
  return view.activations > 0
    ? `You still have ${count(view.activations, "activation")} to use.`
    : "Your mounted force could still ride on, for nothing.";
}

function Buttons({ war, orders }: Parts) {
  const { view, deciding, table } = war;
  if (!deciding) return null;
  const { attack, unit, riding, halted } = orders;
  const order = (action: string, label: string, primary: boolean) =>
    view.actions.includes(action) && { label, action, primary, press: () => orders.send([action]) };
  const left = !(halted && view.activations === 0) && waste(war, deciding);
  const end = order("end", view.phase === "raising" ? "End raising" : "End activations", !left);
  const strike = attack && {
    label: `Attack ${nameOf(war, attack.area)}`,
    primary: true,
    press: () => orders.send(attack.actions),
  };
  const release = (unit || (riding && !orders.urgedOn)) && {
    label: unit ? "Put down" : "Halt here",
    press: () => orders.pick(null),
  };
  return (
    <OrderButtons
      table={table}
      live
      main={
        strike || (halted && { label: "Ride on", press: orders.rideOn }) || order("first", "Move first", true)
      }
      other={release || order("second", "Move second", false)}
      ending={end && { ...end, waste: left }}
    />
  );
}

/** What a screen reader says of the area under the cursor. */
function spoken({ war, orders: { pointed, aimed, unit, towns, town } }: Parts): string {
  if (!pointed) return "";
  const order = aimed?.odds
    ? `attack, with a ${percent(aimed.odds.taken)} chance of taking it`
    : `${aimed?.kind} here`;
  const words = [
    `${nameOf(war, pointed)}.`,
    unit?.area === pointed && `${unitName(war, unit)} chosen.`,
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
  return (
    <>
      <BoardArea>
        <Board {...parts} staged={staged} groups={groups} />
        <Allowance war={war} />
        <Cursor table={war.table} words={spoken(parts)} />
      </BoardArea>
      <PanelArea buttons={war.buttons || <Buttons {...parts} />}>
        {war.panel}
        {orders.remark && (
          <p class="problem" role="alert">
            {orders.remark}
          </p>
        )}
        <Situation {...parts} regroup={regroup} />
        <Funds war={war} />
        <Prospects war={war} />
      </PanelArea>
    </>
  );
}
