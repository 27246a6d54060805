// The board by keys alone: a cursor that stands in for the mouse.
import { ARROWS } from "../../../ui/keys";
import { type Board, facingsOf, shifted, turned } from "../map/geometry";
import type { Facing, Piece } from "../types";
import type { Orders } from "./orders";

export const BOARD_LABEL =
  "The battlefield. Arrows move the cursor and Enter chooses. N goes to the next piece that can act, T to the next enemy, " +
  "R turns, Escape lets go, E ends the phase, and W tells the whole board.";

export function pressOnBoard(event: KeyboardEvent, board: Board, orders: Orders): void {
  const { pointer, byKeys } = orders.hand;
  const arrow = ARROWS[event.key];
  const here = pointer.value ?? orders.selected.value?.square ?? orders.actors[0]?.square ?? "a1";
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (arrow) orders.point((pointer.value && shifted(board, here, arrow)) || here);
  else if (event.key === "Enter" || event.key === " ") {
    const offered = !orders.pointed.value && orders.entered;
    if (offered) orders.carryOut(offered);
    else orders.choose(here);
  } else return;
  byKeys.value = true;
  event.preventDefault();
}

/** In a retreat, it goes round the ways back. */
export function nextActor(orders: Orders): void {
  const { actors, hand } = orders;
  const ways = orders.choices.retreats.map(({ square }) => square);
  if (ways.length > 0) {
    orders.point(ways[(ways.indexOf(hand.pointer.value ?? "") + 1) % ways.length] ?? null);
    hand.byKeys.value = true;
    return;
  }
  const current = orders.selected.value ?? orders.pieceAt(hand.pointer.value);
  const next = actors[(actors.findIndex((piece) => piece.id === current?.id) + 1) % actors.length];
  if (!next) return;
  orders.select(next);
  orders.point(next.square);
  hand.byKeys.value = true;
}

/** The piece in hand stays in hand, so that Enter then goes for that enemy. */
export function nextEnemy(orders: Orders, enemies: Piece[]): void {
  const { pointer, byKeys } = orders.hand;
  const next = enemies[(enemies.findIndex(({ square }) => square === pointer.value) + 1) % enemies.length];
  if (!next) return;
  orders.point(next.square);
  byKeys.value = true;
}

function after(board: Board, facing: Facing, choices: { facing: Facing }[]): Facing | undefined {
  const round = facingsOf(board).map((_, index) => turned(board, facing, index + 1));
  return round.find((next) => choices.some((choice) => choice.facing === next));
}

/** Turns the planned move, or else the selected piece, or else the piece that has just moved. */
export function turnClockwise(board: Board, orders: Orders): void {
  const plan = orders.pointed.value;
  const turning = orders.turning;
  if (plan?.kind === "move") {
    orders.aimFacing(
      plan.destination.square,
      after(board, plan.facing, plan.destination.facings) ?? plan.facing,
    );
    return;
  }
  const next = turning && after(board, turning.piece.facing, turning.choices);
  if (!next) return;
  if (!turning.piece.moved) orders.aimFacing(turning.piece.square, next);
  else void orders.face(next);
}
