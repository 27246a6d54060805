// Shooting and retreating, drawn on the board.
import { percent } from "../../../ui/format";
import {
  at,
  type Board,
  centreOf,
  hatching,
  headingOf,
  headingTo,
  polyline,
  tiles,
  toward,
} from "../map/geometry";
import type { FrontierEvent, PlacedUnit, ShootOdds, Square, SquareChoice, Targets } from "../types";
import { Sights, Tag } from "./Marks";

/** The squares in range and arc. Those out of sight are hatched. */
export function ShootingField({ board, targets }: { board: Board; targets: Targets }) {
  const where = (hidden: boolean) =>
    targets.field.flatMap((each) => (each.hidden === hidden ? each.square : []));
  return (
    <>
      <path class="fr-field" d={tiles(board, where(false), 2)} />
      <path class="fr-hatch" d={hatching(board, where(true))} />
    </>
  );
}

/** On each target, the chance of doing it some harm; and a bar on each enemy in range that is no target. */
export function TargetTags({
  board,
  targets,
  pieces,
}: {
  board: Board;
  targets: Targets;
  pieces: PlacedUnit[];
}) {
  // Toward a tray's front, as its strength is at the back.
  const head = (square: Square) =>
    toward(
      centreOf(board, square),
      headingOf(pieces.find((piece) => piece.square === square)?.facing ?? "north"),
      22,
    );
  return (
    <>
      {targets.targets.map(({ action, odds }) => (
        <Tag
          key={action}
          point={head(odds.defender.square)}
          text={percent(odds.defenderHarmed)}
          dark={targets.now}
        />
      ))}
      {targets.barred.map(
        ({ square, inRange }) =>
          inRange && (
            <g key={square} class="fr-swords" transform={at(head(square))}>
              <circle r="14" />
              <path d="M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0M-6 6L6-6" />
            </g>
          ),
      )}
    </>
  );
}

/** Small arms shoot straight, where a shell is lobbed. */
export function LineOfFire({
  board,
  odds,
}: {
  board: Board;
  odds: Pick<ShootOdds, "attacker" | "defender">;
}) {
  const [from, to] = [centreOf(board, odds.attacker.square), centreOf(board, odds.defender.square)];
  const heading = headingTo(from, to);
  return (
    <>
      <path class="fr-flight" d={polyline([toward(from, heading, 40), toward(to, heading, -42)])} />
      <Sights point={to} />
    </>
  );
}

export function Retreats({ board, retreats }: { board: Board; retreats: SquareChoice[] }) {
  return (
    <>
      <path
        class="fr-reach"
        d={tiles(
          board,
          retreats.map(({ square }) => square),
          5,
        )}
      />
      {retreats.map(({ square }) => (
        <circle key={square} class="fr-dot" r="9" transform={at(centreOf(board, square))} />
      ))}
    </>
  );
}

/** A word over the piece to which something has just happened. */
export function Outcome({
  board,
  event,
}: {
  board: Board;
  event: Extract<FrontierEvent, { type: "damage" | "pin" | "rally" }>;
}) {
  const loss =
    event.type === "damage" &&
    `${{ hits: "", "no-retreat": "no way back: ", stood: "stands: " }[event.reason]}−${event.loss}`;
  return (
    <g transform={at(toward(centreOf(board, event.piece.square), { x: 0, y: -1 }, 34))}>
      <g class="fr-bloom">
        <Tag
          point={{ x: 0, y: 0 }}
          text={loss || (event.type === "pin" ? "pinned" : "rallied")}
          scale={Math.max(1.3, board.width / 8)}
          dark
        />
      </g>
    </g>
  );
}
