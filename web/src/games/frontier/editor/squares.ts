// The squares and grid lines that a drag passes over, and the shortest way to list squares.
import { clamp, type Point } from "../../../ui/camera";
import {
  type Board,
  between,
  boxOf,
  type Cell,
  cellAt,
  cellBeside,
  cellOf,
  centreOf,
  centreOfCell,
  cornersOf,
  distance,
  dot,
  facingsOf,
  gridOf,
  headingOf,
  headingTo,
  nameOf,
  nearest,
  rightOf,
  type Segment,
  shifted,
  sideLength,
  sidesOf,
  squareOf,
  toward,
  xy,
} from "../map/geometry";
import type { Square } from "../types";

export const isOn = (board: Board, square: Square) => squareOf(board, cellOf(square)) !== null;

const span = (from: number, to: number) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));

/** The rectangle with these corners, from the first to the second. */
export function rectangle(from: Square, to: Square): Square[] {
  const [a, b] = [cellOf(from), cellOf(to)];
  return span(a.y, b.y).flatMap((y) => span(a.x, b.x).map((x) => nameOf({ x, y })));
}

/** The squares in few words, as rectangles. */
export function compact(squares: Square[]): string[] {
  const left = new Set(squares);
  const words: string[] = [];
  for (const { x, y } of squares.map(cellOf).sort((a, b) => a.y - b.y || a.x - b.x)) {
    if (!left.has(nameOf({ x, y }))) continue;
    let [east, north] = [x, y];
    while (left.has(nameOf({ x: east + 1, y }))) east++;
    while (span(x, east).every((column) => left.has(nameOf({ x: column, y: north + 1 })))) north++;
    const [from, to] = [nameOf({ x, y }), nameOf({ x: east, y: north })];
    for (const square of rectangle(from, to)) left.delete(square);
    words.push(from === to ? from : `${from}:${to}`);
  }
  return words;
}

/** The ends of a path, and the squares at which it turns. */
export function bends(board: Board, path: Square[]): Square[] {
  const centres = path.map((square) => centreOf(board, square));
  return path.filter((_, index) => {
    const [before, here, after] = [centres[index - 1], centres[index], centres[index + 1]];
    return !before || !here || !after || distance(between(before, after), here) > 1;
  });
}

/** Going back over the last step takes it back. */
function extend(path: Point[], next: Point): void {
  const before = path.at(-2);
  if (before && xy(before) === xy(next)) path.pop();
  else path.push(next);
}

/** Joins the squares by steps from each to a neighbour. Steps that are retraced are left out, if `neat`. */
export function joined(board: Board, squares: Square[], neat = false): Square[] {
  const path = squares.slice(0, 1).map(cellOf);
  for (const square of squares) {
    const goal = centreOf(board, square);
    for (let at = path.at(-1) as Cell; nameOf(at) !== square; at = path.at(-1) as Cell) {
      const around = facingsOf(board).map((facing) => cellBeside(board, at, facing));
      // Of two steps that are as good, it takes one that keeps to its row, and so to the board.
      const away = (cell: Cell) => distance(centreOfCell(board, cell), goal) + Math.abs(cell.y - at.y) / 100;
      const next = nearest(around, away);
      if (neat) extend(path, next);
      else path.push(next);
    }
  }
  return path.map(nameOf);
}

/** The squares that a drag has crossed, each beside the last. */
export function squaresAlong(board: Board, points: Point[], neat = false): Square[] {
  const onBoard = ({ x, y }: Cell) =>
    nameOf({ x: clamp(x, 0, board.width - 1), y: clamp(y, 0, board.height - 1) });
  return joined(
    board,
    points.map((point) => onBoard(cellAt(board, point))),
    neat,
  );
}

/** A grid line as `c3/c4`, west or else south first. The board's own edge has none. */
function edgeAlong(board: Board, { from, to }: Segment): string[] {
  const pair = [-1, 1]
    .map((way) => cellAt(board, toward(between(from, to), rightOf(headingTo(from, to)), way)))
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map((cell) => squareOf(board, cell));
  return pair.includes(null) ? [] : [pair.join("/")];
}

const cornerNear = (board: Board, point: Point) =>
  nearest(cornersOf(board, cellAt(board, point)), (corner) => distance(corner, point));

/** The ways in which grid lines run. */
const lineHeadings = (board: Board) => facingsOf(board).map((facing) => rightOf(headingOf(facing)));

/** The corners at the far ends of the lines that meet at this one. */
function cornersBeside(board: Board, corner: Point): Point[] {
  return lineHeadings(board).flatMap((heading) => {
    const end = toward(corner, heading, sideLength(board));
    return distance(cornerNear(board, end), end) < 1 ? [cornerNear(board, end)] : [];
  });
}

/** The first point of a drag, moved away from the rest by so much of a side, the way that a grid line runs. */
function stretched(board: Board, [end, ...rest]: Point[], by: number): Point[] {
  const inner = end && rest.find((point) => distance(point, end) >= sideLength(board) / 2);
  if (!end || !inner) return end ? [end] : [];
  const way = nearest(lineHeadings(board), (heading) => dot(heading, headingTo(end, inner)));
  return [toward(end, way, by * sideLength(board))];
}

/** How far along a line a drag must come to take it. One down the middle of a row must not waver between its sides. */
const FAR_ENOUGH = 0.7;

/** The grid lines that a drag has followed. One from the middle of a square takes in that square's side. */
export function edgesAlong(board: Board, points: Point[]): string[] {
  const corners = stretched(board, points, 0.25).map((start) => cornerNear(board, start));
  for (const goal of [...points.slice(1), ...stretched(board, points.toReversed(), 0.35)])
    for (;;) {
      const at = corners.at(-1) as Point;
      const next = nearest(cornersBeside(board, at), (corner) => distance(corner, goal));
      if (dot(headingTo(at, next), { x: goal.x - at.x, y: goal.y - at.y }) < FAR_ENOUGH * sideLength(board))
        break;
      extend(corners, next);
    }
  return corners.slice(1).flatMap((to, index) => edgeAlong(board, { from: corners[index] as Point, to }));
}

/** The grid line that is nearest to a point, if it is within `reach`. */
export function edgesNear(board: Board, at: Point, reach = Infinity): string[] {
  const away = ({ from, to }: Segment) =>
    dot(rightOf(headingTo(from, to)), { x: at.x - from.x, y: at.y - from.y });
  const side = nearest(sidesOf(board, cellAt(board, at)), away);
  return away(side) > reach ? [] : edgeAlong(board, side);
}

/** Where an arrow key takes the cursor: to the next square, or with `onLines` by steps that meet each side's middle. */
export function cursorAfter(board: Board, from: Point | null, arrow: Point, onLines: boolean): Point {
  const first = centreOfCell(board, { x: 0, y: board.height - 1 });
  if (!from) return first;
  if (!onLines) {
    const [here = "a1"] = squaresAlong(board, [from]);
    return centreOf(board, shifted(board, here, arrow) ?? here);
  }
  const { pitch, across, stagger } = gridOf(board);
  const { width, height } = boxOf(board, 0);
  const to = { x: from.x + (arrow.x * pitch) / 2, y: from.y + (arrow.y * (across - stagger)) / 2 };
  return to.x > 0 && to.x < width && to.y > 0 && to.y < height ? to : from;
}
