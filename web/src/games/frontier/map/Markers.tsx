// What a staff officer pencils on the map: objectives, zones and arrows.

import type { IncidentView } from "../../../engine/incidents";
import type { Side } from "../../../engine/types";
import type { Point } from "../../../ui/camera";
import type {
  Arrival,
  Exit,
  Facing,
  FrontierAction,
  FrontierScenario,
  Objective,
  PlacedUnit,
  Square,
} from "../types";
import {
  angleOf,
  at,
  type Board,
  beside,
  centreOf,
  dot,
  facingsOf,
  headingOf,
  headingTo,
  nearest,
  polyline,
  rightOf,
  tiles,
  toward,
} from "./geometry";
import { borderOf, shapeOf } from "./outline";
import { marksOf } from "./Tray";
import "./pieces.css";

interface Aims {
  board: Board;
  objectives: Objective[];
}

/** The length of one side in the dashes of `fr-objective`, which leave only the corners. */
const DASHED_SIDE = 92;

/** One of several squares has a line all round it, and a wash in its holder's colour. */
export function ObjectiveSquares({ board, objectives }: Aims) {
  const small = objectives.flatMap(({ squares }) => (squares.length > 1 ? [] : squares));
  return (
    <>
      <path
        class="fr-objective"
        pathLength={small.length * facingsOf(board).length * DASHED_SIDE}
        d={tiles(board, small, 4)}
      />
      {objectives.map(
        ({ square, squares, holder }) =>
          squares.length > 1 && (
            <path
              key={square}
              class={`fr-extent fr-${holder ?? "nobody"}`}
              d={shapeOf(borderOf(board, squares))}
            />
          ),
      )}
    </>
  );
}

const PENNANTS = {
  red: "M0-24h32v24H0z",
  blue: "M0-24h21a12 12 0 0 1 0 24H0z",
  nobody: "M0-24h37l-8 12 8 12H0z",
};

/** The north-east corner, unless the strength of the piece that stands there is in it. */
export function pennantFoot(piece: PlacedUnit | undefined): Point {
  const plate = piece && piece.fullStrength > 1 ? marksOf(piece.facing).plate : null;
  return plate && plate.x > 0 && plate.y < 0 ? { x: 20, y: 38 } : { x: 17, y: -24 };
}

/** A flag on each objective, with its points, in the shape and colour of its holder. */
export function Pennants({ board, objectives, pieces = [] }: Aims & { pieces?: PlacedUnit[] }) {
  const pennant = ({ square, holder, points, earns }: Objective) => (
    <g
      key={square}
      class={`fr-pennant fr-${holder ?? "nobody"}`}
      transform={`${at(centreOf(board, square))} ${at(pennantFoot(pieces.find((piece) => piece.square === square)))}`}
    >
      <path d={`${PENNANTS[holder ?? "nobody"]}M0 0v14`} />
      <text x="15" y="-5.5">
        {points}
      </text>
      {earns > 0 && (
        <text class="fr-earns" x="-4" y="-5.5">
          +{earns}
        </text>
      )}
    </g>
  );
  return <>{objectives.map(pennant)}</>;
}

export function Zone({ board, side, squares }: { board: Board; side: Side; squares: Square[] }) {
  return <path class={`fr-zone fr-${side}`} d={tiles(board, squares, 6)} />;
}

function Gate({
  board,
  side,
  square,
  angle,
  words,
}: {
  board: Board;
  side: Side;
  square: Square;
  angle: number;
  words: string;
}) {
  return (
    <g class={`fr-mission fr-${side}`} transform={at(centreOf(board, square))}>
      <path transform={`translate(0 -10) rotate(${angle})`} d="M-15 1L0-12 15 1M-15 13L0 0l15 13" />
      <text y="32">{words}</text>
    </g>
  );
}

/** The facing that leads most squarely off the board. */
function wayOut(board: Board, square: Square): Facing {
  const ways = facingsOf(board).filter((facing) => !beside(board, square, facing));
  const askew = (way: Facing) => -ways.reduce((sum, other) => sum + dot(headingOf(way), headingOf(other)), 0);
  return ways.length > 0 ? nearest(ways, askew) : "north";
}

const dueWords = ({ due, needs, entries }: Arrival) =>
  needs > 1 ? `from ${due}, ${needs}+` : `due in ${due}${entries.length > 1 ? "?" : ""}`;

/** The places that a side must hold to bring an event about, with the turns that it has held them. */
export function HeldPlaces({ board, events = [] }: { board: Board; events?: IncidentView[] }) {
  const place = ({ name, side, places, pending, count, needed }: IncidentView) =>
    pending &&
    side &&
    places[0] &&
    needed && (
      <g key={name} class={`fr-held fr-${side}`}>
        <path d={shapeOf(borderOf(board, places))} />
        <g transform={`${at(centreOf(board, places[0]))} translate(-24 -40)`}>
          <rect x="-25" y="-12" width="50" height="24" rx="5" />
          <text y="7">{`${count}/${needed}`}</text>
        </g>
      </g>
    );
  return <>{events.map(place)}</>;
}

/** Where pieces may leave, and where those that are still to come will first try to enter. */
export function Missions({ scenario, waiting }: { scenario: FrontierScenario; waiting: Arrival[] }) {
  const exit = ({ side, squares, points }: Exit, index: number) => (
    <g key={index}>
      <Zone board={scenario} side={side} squares={squares} />
      {squares.map((square) => {
        const out = wayOut(scenario, square);
        return (
          <Gate
            key={square}
            board={scenario}
            side={side}
            square={square}
            angle={angleOf(out)}
            words={alone(square) ? `exit: ${points}` : "exit"}
          />
        );
      })}
    </g>
  );
  const alone = (square: Square) =>
    scenario.exits.filter(({ squares }) => squares.includes(square)).length === 1;
  // Where several would come on at one square, the soonest is named.
  const gates = new Map(
    waiting
      .toSorted((a, b) => b.due - a.due || b.id - a.id)
      .flatMap((arrival) =>
        arrival.entries.map(({ squares: [square = ""], facing }) => [square, { arrival, facing }] as const),
      ),
  );
  return (
    <>
      {scenario.exits.map(exit)}
      {[...gates].map(([square, { arrival, facing }]) => (
        <Gate
          key={square}
          board={scenario}
          side={arrival.side}
          square={square}
          angle={angleOf(facing)}
          words={dueWords(arrival)}
        />
      ))}
    </>
  );
}

/** An arrow through the points, which starts and stops `short` of its ends. */
export function Arrow({ points, short = 24 }: { points: Point[]; short?: number }) {
  const [first, second, before, last] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!first || !second || !before || !last) return null;
  const heading = headingTo(before, last);
  const tip = toward(last, heading, -short);
  const barb = (side: number) => toward(toward(tip, heading, -14), rightOf(heading), side * 11);
  const shaft = [toward(first, headingTo(first, second), short), ...points.slice(1, -1), tip];
  const path = polyline(shaft) + polyline([barb(-1), tip, barb(1)]);
  return (
    <g class="fr-arrow">
      <path class="fr-halo" d={path} />
      <path d={path} />
    </g>
  );
}

/** An arrow through an action's squares, or a ring round its only one. */
export function ActionMark({ board, action }: { board: Board; action: FrontierAction }) {
  const points = (action.path ?? action.places).map((square) => centreOf(board, square));
  const [only] = points;
  return only && points.length === 1 ? (
    <circle class="fr-arrow" cx={only.x} cy={only.y} r="52" />
  ) : (
    <Arrow points={points} />
  );
}
