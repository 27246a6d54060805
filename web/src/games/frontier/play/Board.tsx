// The board on which a battle is played.
import { useMemo, useRef } from "preact/hooks";
import { actionData } from "../../../engine/actions";
import type { Step } from "../../../engine/types";
import { opponentOf } from "../../../table/setup";
import { type Drag, PanZoom, type Point } from "../../../ui/PanZoom";
import { useRest } from "../../../ui/useRest";
import { Ground } from "../map/Ground";
import { boxOf, centreOf, SIDE, squareAt } from "../map/geometry";
import { Labels } from "../map/Labels";
import { Arrow, HeldPlaces, Missions, ObjectiveSquares, Pennants, Zone } from "../map/Markers";
import type { FrontierAction, FrontierEvent } from "../types";
import { Effects } from "./Effects";
import { BOARD_LABEL, pressOnBoard } from "./keyboard";
import { Marks, Washes } from "./Overlay";
import { Pieces } from "./Pieces";
import type { OrderProps } from "./Play";
import { focusOf, latestMoves, sceneOf } from "./scene";
import "./board.css";

/** A square is never drawn smaller than this many pixels at first, so that it can be picked. */
const LEAST_SQUARE = { mouse: 26, finger: 40 };

export function Board(props: OrderProps) {
  const { scenario, view, playing, deciding, suggestion, orders, table } = props;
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

  const plan = view.phase === "battle" || view.phase === "fire" ? orders.entered : null;
  const offered =
    !orders.pointed.value &&
    plan?.odds &&
    (plan.odds.kind === "fire" ? plan.odds.target : plan.odds.defender.square);
  const followed = playing
    ? focusOf(playing.event)
    : hand.byKeys.value
      ? hand.pointer.value
      : hand.byTouch && offered;
  const clickable = orders.pointed.value || orders.pieceAt(hand.pointer.value);
  const suggested = useMemo(
    () => (suggestion && !playing ? actionData<FrontierAction>(table.game, suggestion) : null),
    [suggestion, view, playing === null],
  );
  const ours = view.pieces.filter(({ side }) =>
    deciding ? side === deciding : table.players.includes(side),
  );
  const retreats = orders.choices.retreats;
  const wanted = suggested?.places.length
    ? suggested.places
    : (retreats.length > 0 ? retreats : ours).map(({ square }) => square);
  const deploying =
    view.phase === "deploy" && (view.toAct === "red" || view.toAct === "blue") ? view.toAct : null;
  return (
    <PanZoom
      box={boxOf(scenario)}
      label={BOARD_LABEL}
      meaning={[view.step, orders.live, orders.selected.value?.id, orders.note.value].join()}
      legible={{ mouse: LEAST_SQUARE.mouse / SIDE, finger: LEAST_SQUARE.finger / SIDE }}
      wanted={wanted.map((square) => centreOf(scenario, square))}
      occasion={deciding && [view.round, view.phase, deciding, suggestion, view.retreat?.from].join()}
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
        <Pennants board={scenario} objectives={view.objectives} pieces={view.pieces} />

        <Marks board={scenario} orders={orders} suggested={suggested}>
          <Labels scenario={scenario} pieces={view.pieces} />
        </Marks>
        <HeldPlaces board={scenario} events={view.events} />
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
