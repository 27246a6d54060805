// Squares as points of the drawing: 100 units a side, with the north-west corner of the board at 0, 0.
import type { Box, Point } from "../../../ui/camera";
import type { Facing, FrontierScenario, Ground, Square } from "../types";

export const SIDE = 100;
export const HALF = SIDE / 2;

export type Board = Pick<FrontierScenario, "width" | "height">;

export const FACINGS: readonly Facing[] = ["north", "east", "south", "west"];

export const HEADING: Record<Facing, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const angleOf = (facing: Facing) => FACINGS.indexOf(facing) * 90;

export const fileLetter = (column: number) => String.fromCharCode(97 + column);

export function centreOf(board: Board, square: Square): Point {
  return {
    x: (square.charCodeAt(0) - 97) * SIDE + HALF,
    y: (board.height - Number(square.slice(1))) * SIDE + HALF,
  };
}

export function squareAt(board: Board, { x, y }: Point): Square | null {
  const [column, row] = [Math.floor(x / SIDE), board.height - Math.floor(y / SIDE)];
  return column >= 0 && column < board.width && row >= 1 && row <= board.height
    ? `${fileLetter(column)}${row}`
    : null;
}

export function groundAt(scenario: FrontierScenario, square: Square | null): Ground | undefined {
  return square
    ? scenario.ground[(Number(square.slice(1)) - 1) * scenario.width + square.charCodeAt(0) - 97]
    : undefined;
}

export const toward = (from: Point, heading: Point, length: number): Point => ({
  x: from.x + heading.x * length,
  y: from.y + heading.y * length,
});

export const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

export function headingTo(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** A quarter turn clockwise, as seen on the screen. */
export const rightOf = ({ x, y }: Point): Point => ({ x: -y, y: x });

export const beside = (board: Board, square: Square, facing: Facing) =>
  squareAt(board, toward(centreOf(board, square), HEADING[facing], SIDE));

/** The board with its margin for the coordinates. */
export function boxOf(board: Board, margin = 34): Box {
  return {
    x: -margin,
    y: -margin,
    width: board.width * SIDE + 2 * margin,
    height: board.height * SIDE + 2 * margin,
  };
}

export const xy = ({ x, y }: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export const at = (point: Point) => `translate(${xy(point)})`;

export const polyline = (points: Point[]) => `M${points.map(xy).join("L")}`;

/** The squares as one path, each shrunk by `inset`. */
export function tiles(board: Board, squares: Square[], inset = 0): string {
  const side = SIDE - 2 * inset;
  const corner = (square: Square) => toward(centreOf(board, square), { x: -1, y: -1 }, side / 2);
  return squares.map((square) => `M${xy(corner(square))}h${side}v${side}h${-side}z`).join("");
}

/** From -1 to 1, and always the same for a point and a salt: the unsteadiness of a hand. */
export function wobble({ x, y }: Point, salt: number): number {
  let hash =
    Math.imul(Math.round(x), 73856093) ^ Math.imul(Math.round(y), 19349663) ^ Math.imul(salt + 1, 83492791);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return (hash >>> 8) / 2 ** 23 - 1;
}
