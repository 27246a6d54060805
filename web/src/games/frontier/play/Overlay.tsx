// The order being made, drawn on the board: washes under the pieces, and marks over them.
import type { ComponentChildren } from "preact";
import { percent } from "../../../ui/format";
import {
  angleOf,
  at,
  type Board,
  between,
  centreOf,
  gridOf,
  hatching,
  headingOf,
  headingTo,
  polyline,
  rightOf,
  sideLength,
  tiles,
  toward,
} from "../map/geometry";
import { ActionMark, Arrow } from "../map/Markers";
import { Tray } from "../map/Tray";
import type { Field, FieldSquare, FrontierAction, Fronts, Reach, Square } from "../types";
import { Clash } from "./Effects";
import { LineOfFire, Retreats, ShootingField, TargetTags } from "./HouseMarks";
import { Aim, Swords, Tag } from "./Marks";
import type { Orders } from "./orders";
import type { Plan } from "./plans";

interface Props {
  board: Board;
  orders: Orders;
}

const squaresOf = (items: { square: Square }[]) => items.map(({ square }) => square);

export function Washes({ board, orders }: Props) {
  const [selected, reach, field, fronts] = [
    orders.selected.value,
    orders.reach.value,
    orders.field.value,
    orders.fronts.value,
  ];
  return (
    <>
      {field && <FieldOfFire board={board} field={field} />}
      {orders.prospects.value && <ShootingField board={board} targets={orders.prospects.value} />}
      <Retreats board={board} retreats={orders.choices.retreats} />
      {reach && <Destinations board={board} reach={reach} />}
      {fronts && <EnemyFronts board={board} fronts={fronts} />}
      <path class="fr-ready" d={tiles(board, squaresOf(orders.actors), 2)} />
      {selected && <path class="fr-selected" d={tiles(board, [selected.square], 1)} />}
    </>
  );
}

function FieldOfFire({ board, field }: { board: Board; field: Field }) {
  const where = (test: (square: FieldSquare) => boolean) => squaresOf(field.squares.filter(test));
  const dead = where(({ cover }) => cover === "hidden");
  return (
    <>
      <path
        class="fr-field"
        d={tiles(
          board,
          where(({ direct }) => direct),
          2,
        )}
      />
      <path
        class="fr-covered"
        d={tiles(
          board,
          where(({ cover }) => cover !== null && cover !== "hidden"),
          2,
        )}
      />
      <path class="fr-dead" d={tiles(board, dead, 2)} />
      <path
        class="fr-hatch"
        d={hatching(
          board,
          where(({ direct }) => !direct),
        )}
      />
    </>
  );
}

function Destinations({ board, reach }: { board: Board; reach: Reach }) {
  const others = reach.destinations.filter(({ square }) => square !== reach.piece.square);
  return (
    <g class={reach.now ? "" : "fr-idle"}>
      <path class="fr-reach" d={tiles(board, squaresOf(others), 5)} />
      {others.map(({ square, stoppedBy }) =>
        stoppedBy.length > 0 ? (
          <Swords key={square} point={centreOf(board, square)} />
        ) : (
          <circle key={square} class="fr-dot" r="9" transform={at(centreOf(board, square))} />
        ),
      )}
    </g>
  );
}

/** A row of stakes before each enemy, in the square where it would stop the piece. */
function EnemyFronts({ board, fronts }: { board: Board; fronts: Fronts }) {
  const [edge, gap] = [gridOf(board).across / 2, sideLength(board) / 10];
  const stakes = fronts.fronts.flatMap(({ square, by }) =>
    by.map((enemy) => {
      const centre = centreOf(board, square);
      const back = headingTo(centre, centreOf(board, enemy));
      const tooth = (index: number) =>
        toward(toward(centre, rightOf(back), index * gap), back, edge - (index % 2 ? 22 : 8));
      return polyline([-4, -3, -2, -1, 0, 1, 2, 3, 4].map(tooth));
    }),
  );
  return (
    <g class={fronts.side === "red" ? "fr-blue" : "fr-red"}>
      <path class="fr-stopped" d={tiles(board, squaresOf(fronts.fronts), 2)} />
      <path class="fr-stop" d={stakes.join("")} />
    </g>
  );
}

/** On each enemy, on the best mark, and where the player points. A tag on every square would bury the board. */
function Chances({ board, orders, field }: Props & { field: Field }) {
  const scale = Math.min(1, Math.max(board.width, board.height, 9) / 12);
  const wanted = ({ square }: FieldSquare) => {
    const side = orders.pieceAt(square)?.side;
    return (
      (side && side !== orders.selected.value?.side) ||
      square === field.best ||
      square === orders.hand.pointer.value
    );
  };
  const chances = ({ square, enemyHit, friendHit }: FieldSquare) => {
    const { x, y } = centreOf(board, square);
    const foot = y + 38 - 14 * scale;
    return (
      <g key={square}>
        {enemyHit > 0 && <Tag point={{ x, y: foot }} text={percent(enemyHit)} scale={scale} dark />}
        {friendHit > 0 && <Tag point={{ x, y: foot - 29 * scale }} text={percent(friendHit)} scale={scale} />}
      </g>
    );
  };
  return <>{field.squares.filter(wanted).map(chances)}</>;
}

function Planned({ board, orders, plan }: Props & { plan: Plan }) {
  const centre = (square: Square) => centreOf(board, square);
  if (plan.kind === "fire") return <Aim from={centre(plan.odds.gun.square)} to={centre(plan.odds.target)} />;
  if (plan.kind === "attack")
    return (
      <>
        <path class="fr-sights" d={tiles(board, [plan.odds.attacker.square, plan.odds.defender.square], 1)} />
        <Clash board={board} odds={plan.odds} />
      </>
    );
  if (plan.kind === "shoot") return <LineOfFire board={board} odds={plan.odds} />;
  if (plan.kind === "rally") return null;
  const { piece, odds } = plan;
  const facing = plan.kind === "move" ? plan.facing : piece.facing;
  const path = plan.kind === "move" ? plan.destination.path : [piece.square, plan.square];
  return (
    <g class={`fr-${piece.side}`}>
      <g class="fr-ghost" transform={at(centre(path.at(-1) ?? piece.square))}>
        <Tray unit={orders.pieceAt(piece.square) ?? piece} facing={facing} />
      </g>
      <Arrow points={path.map(centre)} short={34} />
      {odds && <Clash board={board} odds={odds} />}
    </g>
  );
}

function Handles({ board, orders }: Props) {
  const turning = orders.turning;
  if (!turning) return null;
  const centre = centreOf(board, turning.piece.square);
  // A handle overlaps the next square, which must not look as if it were about to be chosen.
  const hover = (event: PointerEvent) => {
    if (event.buttons !== 0) return;
    event.stopPropagation();
    orders.point(null);
  };
  return (
    <>
      {turning.choices.map(({ facing }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the panel has the same choices as buttons
        <g
          key={facing}
          class="fr-handle"
          data-facing={facing}
          transform={`${at(toward(centre, headingOf(facing), gridOf(board).across / 2 + 2))} rotate(${angleOf(facing)})`}
          onPointerMove={hover}
          onClick={(event) => {
            event.stopPropagation();
            void orders.face(facing);
          }}
        >
          <title>Face {facing}</title>
          <circle r="14" />
          <path d="M0-11l7 18-7-4-7 4z" />
        </g>
      ))}
    </>
  );
}

interface MarksProps extends Props {
  suggested: FrontierAction | null;
  /** The names of places, which stand over the arrows and under the tags. */
  children: ComponentChildren;
}

export function Marks({ board, orders, suggested, children }: MarksProps) {
  const [plan, field, { pointer, byKeys }] = [orders.plan.value, orders.field.value, orders.hand];
  return (
    <>
      {orders.battles.map(({ action, odds: { attacker, defender } }) => (
        <Swords
          key={action}
          point={between(centreOf(board, attacker.square), centreOf(board, defender.square))}
        />
      ))}
      {plan && <Planned board={board} orders={orders} plan={plan} />}

      {suggested && (
        <g class="fr-suggestion">
          <path class="fr-suggested" d={tiles(board, suggested.places, 3)} />
          <ActionMark board={board} action={suggested} />
        </g>
      )}
      {children}
      {field && <Chances board={board} orders={orders} field={field} />}
      {orders.prospects.value && (
        <TargetTags board={board} pieces={orders.view.pieces} targets={orders.prospects.value} />
      )}
      {byKeys.value && pointer.value && <path class="fr-cursor" d={tiles(board, [pointer.value], 1)} />}
      <Handles board={board} orders={orders} />
    </>
  );
}
