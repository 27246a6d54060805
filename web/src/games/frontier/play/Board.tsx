import { useRef } from "preact/hooks";
import type { Step } from "../../../engine/types";
import { opponentOf } from "../../../table/setup";
import { type Drag, PanZoom, type Point } from "../../../ui/PanZoom";
import { useRest } from "../../../ui/useRest";
import { Ground } from "../map/Ground";
import { boxOf, centreOf, squareAt } from "../map/geometry";
import { Arrow, Labels, Missions, ObjectiveSquares, Pennants, Zone } from "../map/Markers";
import type { FrontierEvent } from "../types";
import { Effects } from "./Effects";
import { BOARD_LABEL, pressOnBoard } from "./keyboard";
import { Marks, Washes } from "./Overlay";
import { Pieces } from "./Pieces";
import type { OrderProps } from "./Play";
import { focusOf, latestMoves, sceneOf } from "./scene";
import "./board.css";

/** A square is never drawn smaller than this many pixels at first, so that a finger can pick it. */
const LEAST_SQUARE = 26;

export function Board(props: OrderProps) {
  const { scenario, view, playing, suggestion, orders, table } = props;
  const { hand } = orders;
  const dragging = useRef(orders);
  const whenStill = useRest();
  const square = (point: Point | null) => point && squareAt(scenario, point);

  const hover = (point: Point | null) => {
    hand.byKeys.value = false;
    orders.point(square(point));
    whenStill(() => orders.rest());
  };
  const tap = (point: Point, touch: boolean) => {
    const tapped = square(point);
    hand.byKeys.value = false;
    if (playing) hand.early = table.players.some((side) => side === playing.step.side) ? tapped : null;
    else if (tapped) orders.choose(tapped, touch);
    else orders.select(null);
  };
  const drag: Drag = {
    start(point) {
      const piece = orders.pieceAt(square(point));
      if (!orders.live || !piece?.canAct || view.phase === "battle") return false;
      dragging.current = orders;
      orders.select(piece);
      return true;
    },
    move: hover,
    end: (point, touch) => dragging.current === orders && orders.drop(square(point), touch),
  };

  const followed = playing ? focusOf(playing.event) : hand.byKeys.value ? hand.pointer.value : null;
  const clickable = orders.pointed.value || orders.pieceAt(hand.pointer.value);
  const deploying =
    view.phase === "deploy" && (view.toAct === "red" || view.toAct === "blue") ? view.toAct : null;
  return (
    <PanZoom
      box={boxOf(scenario)}
      label={BOARD_LABEL}
      meaning={[view.step, orders.live, orders.selected.value?.id, orders.note.value].join()}
      legible={LEAST_SQUARE / 100}
      wanted={view.pieces
        .filter(({ side }) => table.players.includes(side))
        .map((piece) => centreOf(scenario, piece.square))}
      follow={followed ? centreOf(scenario, followed) : null}
      onHover={hover}
      onTap={tap}
      drag={drag}
      onKeyDown={(event) => pressOnBoard(event, scenario, orders)}
    >
      <g class={clickable ? "fr-pointing" : ""} style={{ "--ms": `${playing?.ms ?? 0}ms` }}>
        <Ground scenario={scenario} />
        {deploying && <Zone board={scenario} side={deploying} squares={scenario.deploy[deploying]} />}
        <Missions scenario={scenario} waiting={view.waiting} />
        <Washes board={scenario} orders={orders} />
        <ObjectiveSquares board={scenario} objectives={view.objectives} />
        {orders.live && !orders.selected.value && <Trails {...props} />}
        <Pieces board={scenario} pieces={sceneOf(view, playing)} playing={playing} />
        <Labels scenario={scenario} pieces={view.pieces} />
        <Pennants board={scenario} objectives={view.objectives} />
        <Marks board={scenario} orders={orders} suggestion={playing ? null : suggestion} />
        <Effects board={scenario} view={view} event={playing?.event} />
      </g>
    </PanZoom>
  );
}

/** Where the enemy's pieces came from, for a player who looked away. */
function Trails({ scenario, deciding, table }: OrderProps) {
  const enemy = opponentOf(deciding ?? "blue");
  const paths = latestMoves(table.steps.value as Step<FrontierEvent>[], enemy);
  return (
    <g class={`fr-trail fr-${enemy}`}>
      {paths.map((path) => (
        <Arrow key={path.join()} points={path.map((square) => centreOf(scenario, square))} short={40} />
      ))}
    </g>
  );
}
