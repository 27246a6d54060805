// Joins a battle's board and its panel to the orders being given.
import { useMemo } from "preact/hooks";
import type { PlayProps } from "../../../shell/games";
import { BoardArea } from "../../../ui/Areas";
import { Cursor } from "../../../ui/Cursor";
import { useKeys } from "../../../ui/keys";
import { boxOf } from "../map/geometry";
import type { FrontierEvent, FrontierScenario, FrontierView } from "../types";
import { Board } from "./Board";
import { Slip } from "./Effects";
import { nextActor, nextEnemy, turnClockwise } from "./keyboard";
import { Hand, Orders } from "./orders";
import { Panel } from "./Panel";
import { cursorWords, shootingWords } from "./words";

type Props = PlayProps<FrontierScenario, FrontierView, FrontierEvent>;

export type OrderProps = Props & { orders: Orders };

const UPRIGHT = 1.25;

export function Play(props: Props) {
  const { table, scenario, view, deciding, playing } = props;
  const hand = useMemo(() => new Hand(), [scenario]);
  const orders = useMemo(
    () => new Orders(table, view, hand, deciding !== null),
    [view, hand, deciding, playing === null],
  );
  useKeys({
    n: () => nextActor(orders),
    t: () =>
      nextEnemy(
        orders,
        view.pieces.filter(({ side }) => side !== deciding),
      ),
    r: () => turnClockwise(scenario, orders),
    escape: () => orders.select(null),
  });
  return (
    <>
      <BoardArea upright={boxOf(scenario, 0).width < boxOf(scenario, 0).height * UPRIGHT}>
        <Board {...props} orders={orders} />
        <Slip event={playing?.event} scenario={scenario} />
        <Pointed {...props} orders={orders} />
      </BoardArea>
      <Panel {...props} orders={orders} />
    </>
  );
}

function Pointed({ scenario, view, orders, table }: OrderProps) {
  const square = orders.hand.byKeys.value && orders.hand.pointer.value;
  const words = square
    ? cursorWords(scenario, view, square, orders.entered, orders.selected.value) +
      shootingWords(orders.prospects.value, orders.whyNoShot(square))
    : "";
  return <Cursor table={table} words={words} />;
}
