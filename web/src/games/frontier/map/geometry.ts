// Squares or hexes as points of the drawing, with the north-west corner of the board at 0, 0. No other file asks
// which grid a board has, and "square" stands for a hex too.
import type { Box, Point } from "../../../ui/camera";
import type { Facing, FrontierScenario, Ground, Square } from "../types";
import { GRIDS } from "./grids";

/** About the size of a cell on either grid. */
export const SIDE = 100;

export type Board = Pick<FrontierScenario, "grid" | "width" | "height">;

/** A column and a row, from 0 at a1. It may lie off the board. */
export type Cell = Pick<Ground, "x" | "y">;

export const gridOf = (board: Pick<Board, "grid">) => GRIDS[board.grid];

export const facingsOf = (board: Pick<Board, "grid">) => gridOf(board).facings;

const ANGLES: Record<Facing, number> = {
  north: 0,
  northeast: 60,
  east: 90,
  southeast: 120,
  south: 180,
  southwest: 240,
  west: 270,
  northwest: 300,
};

export const angleOf = (facing: Facing) => ANGLES[facing];

export function headingOf(facing: Facing): Point {
  const angle = (ANGLES[facing] * Math.PI) / 180;
  const exact = (part: number) => Math.round(part * 1e6) / 1e6;
  return { x: exact(Math.sin(angle)), y: exact(-Math.cos(angle)) };
}

/** The facing that lies so many turns clockwise. */
export function turned(board: Board, facing: Facing, turns: number): Facing {
  const facings = facingsOf(board);
  return facings[(facings.indexOf(facing) + turns) % facings.length] ?? facing;
}

export const fileLetter = (column: number) => String.fromCharCode(97 + column);

export const cellOf = (square: Square): Cell => ({
  x: square.charCodeAt(0) - 97,
  y: Number(square.slice(1)) - 1,
});

export const nameOf = ({ x, y }: Cell): Square => `${fileLetter(x)}${y + 1}`;

export const squareOf = (board: Board, { x, y }: Cell): Square | null =>
  x >= 0 && x < board.width && y >= 0 && y < board.height ? nameOf({ x, y }) : null;

/** From the centre of a cell to its eastern end. */
const reachOf = (board: Board) => Math.max(...gridOf(board).corners.map(({ x }) => x));

export function centreOfCell(board: Board, { x, y }: Cell): Point {
  const { across, pitch, stagger } = gridOf(board);
  return { x: reachOf(board) + x * pitch, y: (board.height - y - 0.5) * across + (x & 1 ? 0 : stagger) };
}

export const centreOf = (board: Board, square: Square) => centreOfCell(board, cellOf(square));

export const nearest = <T>(items: readonly T[], away: (item: T) => number): T =>
  items.reduce((best, next) => (away(next) < away(best) ? next : best));

export function cellAt(board: Board, point: Point): Cell {
  const { across, pitch, stagger } = gridOf(board);
  const west = Math.floor((point.x - reachOf(board)) / pitch);
  const inColumn = (x: number) => ({
    x,
    y: board.height - 1 - Math.floor((point.y - (x & 1 ? 0 : stagger)) / across),
  });
  return nearest([west + 1, west].map(inColumn), (cell) => distance(centreOfCell(board, cell), point));
}

export const squareAt = (board: Board, point: Point) => squareOf(board, cellAt(board, point));

export const cellBeside = (board: Board, cell: Cell, facing: Facing) =>
  cellAt(board, toward(centreOfCell(board, cell), headingOf(facing), gridOf(board).across));

export const beside = (board: Board, square: Square, facing: Facing) =>
  squareOf(board, cellBeside(board, cellOf(square), facing));

/** Where an arrow key leads: along the row or the column, which is always to a neighbour. */
export function shifted(board: Board, square: Square, arrow: Point): Square | null {
  const { x, y } = cellOf(square);
  return squareOf(board, { x: x + arrow.x, y: y - arrow.y });
}

/** Clockwise, and drawn in by `inset`. */
export function cornersOf(board: Board, cell: Cell, inset = 0): Point[] {
  const { across, corners } = gridOf(board);
  const centre = centreOfCell(board, cell);
  return corners.map((corner) => toward(centre, corner, 1 - (2 * inset) / across));
}

export interface Segment {
  from: Point;
  to: Point;
}

/** Each side of a cell, clockwise, with the cell beyond it. */
export function sidesOf(board: Board, cell: Cell): (Segment & { beyond: Cell })[] {
  const corners = cornersOf(board, cell);
  return facingsOf(board).map((facing, index) => ({
    from: corners[index] as Point,
    to: corners[(index + 1) % corners.length] as Point,
    beyond: cellBeside(board, cell, facing),
  }));
}

export const sideLength = (board: Board) => distance(...(gridOf(board).corners as [Point, Point]));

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

export const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;

/** The board with its margin for the coordinates. */
export function boxOf(board: Board, margin = 34): Box {
  const { across, pitch, stagger } = gridOf(board);
  return {
    x: -margin,
    y: -margin,
    width: (board.width - 1) * pitch + 2 * reachOf(board) + 2 * margin,
    height: board.height * across + stagger + 2 * margin,
  };
}

export const xy = ({ x, y }: Point) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export const at = (point: Point) => `translate(${xy(point)})`;

export const polyline = (points: Point[]) => `M${points.map(xy).join("L")}`;

/** The squares as one path, each shrunk by `inset`. */
export const tiles = (board: Board, squares: Square[], inset = 0) =>
  squares.map((square) => `${polyline(cornersOf(board, cellOf(square), inset))}z`).join("");

const HATCH_GAP = 25;

/** Slanting lines over the squares, which run on from one into the next. */
export function hatching(board: Board, squares: Square[]): string {
  const rank = ({ x, y }: Point) => (x + y) / HATCH_GAP;
  const lines = (square: Square) => {
    const crossings = new Map<number, Point[]>();
    for (const { from, to } of sidesOf(board, cellOf(square))) {
      const [a, b] = [rank(from), rank(to)];
      for (let line = Math.ceil(Math.min(a, b)); line < Math.max(a, b); line++) {
        const point = toward(from, { x: to.x - from.x, y: to.y - from.y }, (line - a) / (b - a));
        crossings.set(line, [...(crossings.get(line) ?? []), point]);
      }
    }
    return [...crossings.values()].map(polyline);
  };
  return squares.flatMap(lines).join("");
}

/** From -1 to 1, and always the same for a point and a salt: the unsteadiness of a hand. */
export function wobble({ x, y }: Point, salt: number): number {
  let hash =
    Math.imul(Math.round(x), 73856093) ^ Math.imul(Math.round(y), 19349663) ^ Math.imul(salt + 1, 83492791);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return (hash >>> 8) / 2 ** 23 - 1;
}
