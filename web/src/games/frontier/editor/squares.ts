// The squares and grid lines that a drag passes over, and the shortest way to list squares.
import type { Point } from "../../../ui/camera";
import { type Board, fileLetter, SIDE, squareAt } from "../map/geometry";
import type { Square } from "../types";

const placeOf = (square: Square): Point => ({ x: square.charCodeAt(0) - 97, y: Number(square.slice(1)) });
const nameOf = (x: number, y: number): Square => `${fileLetter(x)}${y}`;

export function isOn(board: Board, square: Square): boolean {
  const { x, y } = placeOf(square);
  return x < board.width && y <= board.height;
}

const span = (from: number, to: number) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));

/** The rectangle with these corners, from the first to the second. */
export function rectangle(from: Square, to: Square): Square[] {
  const [a, b] = [placeOf(from), placeOf(to)];
  return span(a.y, b.y).flatMap((y) => span(a.x, b.x).map((x) => nameOf(x, y)));
}

/** The squares in few words, as rectangles. */
export function compact(squares: Square[]): string[] {
  const left = new Set(squares);
  const words: string[] = [];
  for (const { x, y } of squares.map(placeOf).sort((a, b) => a.y - b.y || a.x - b.x)) {
    if (!left.has(nameOf(x, y))) continue;
    let [east, north] = [x, y];
    while (left.has(nameOf(east + 1, y))) east++;
    while (span(x, east).every((column) => left.has(nameOf(column, north + 1)))) north++;
    const [from, to] = [nameOf(x, y), nameOf(east, north)];
    for (const square of rectangle(from, to)) left.delete(square);
    words.push(from === to ? from : `${from}:${to}`);
  }
  return words;
}

/** The ends of a path, and the squares at which it turns. */
export function bends(path: Square[]): Square[] {
  return path.filter((_, index) => {
    const [before, after] = [path[index - 1], path[index + 1]].map((square) => square && placeOf(square));
    return !before || !after || (Math.abs(before.x - after.x) !== 2 && Math.abs(before.y - after.y) !== 2);
  });
}

/** Joins cells by steps along rows and columns. Going back over the last step takes it back, if `neat`. */
function walk(cells: Point[], neat: boolean): Point[] {
  const path = cells.slice(0, 1);
  for (const goal of cells) {
    for (let at = path.at(-1) as Point; at.x !== goal.x || at.y !== goal.y; at = path.at(-1) as Point) {
      const [dx, dy] = [goal.x - at.x, goal.y - at.y];
      const next =
        Math.abs(dx) >= Math.abs(dy)
          ? { ...at, x: at.x + Math.sign(dx) }
          : { ...at, y: at.y + Math.sign(dy) };
      const before = path.at(-2);
      if (neat && before?.x === next.x && before.y === next.y) path.pop();
      else path.push(next);
    }
  }
  return path;
}

const within = (value: number, most: number) => Math.max(0, Math.min(most, value));

/** The squares that a drag has crossed, each beside the last. */
export function squaresAlong(board: Board, points: Point[], neat = false): Square[] {
  const cells = points.map(({ x, y }) => ({
    x: within(Math.floor(x / SIDE), board.width - 1),
    y: within(Math.floor(y / SIDE), board.height - 1),
  }));
  return walk(cells, neat).map(({ x, y }) => nameOf(x, board.height - y));
}

/** The grid line from one corner to the next, as `c3/c4`, south or west first. The board's own edge has none. */
function edgeBetween(board: Board, a: Point, b: Point): string[] {
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const [dx, dy] = a.x === b.x ? [0.5, 0] : [0, -0.5];
  const pair = [-1, 1].map((way) =>
    squareAt(board, { x: (middle.x + way * dx) * SIDE, y: (middle.y + way * dy) * SIDE }),
  );
  return pair.includes(null) ? [] : [pair.join("/")];
}

/** The first point of a drag, moved away from the rest by so much of a square, along a row or a column. */
function stretched([end, ...rest]: Point[], by: number): Point[] {
  const inner = end && rest.find(({ x, y }) => Math.hypot(x - end.x, y - end.y) >= SIDE / 2);
  if (!end || !inner) return end ? [end] : [];
  const axis = Math.abs(end.x - inner.x) >= Math.abs(end.y - inner.y) ? "x" : "y";
  return [{ ...end, [axis]: end[axis] + Math.sign(end[axis] - inner[axis]) * by * SIDE }];
}

/** The grid lines that a drag has followed. One from the middle of a square takes in that square's side. */
export function edgesAlong(board: Board, points: Point[]): string[] {
  // A drag down the middle of a row must not waver between its two sides.
  const line = (at: number, last?: number) =>
    last !== undefined && Math.abs(at / SIDE - last) < 0.7 ? last : Math.round(at / SIDE);
  const nearest: Point[] = [];
  for (const { x, y } of [
    ...stretched(points, 0.25),
    ...points.slice(1),
    ...stretched([...points].reverse(), 0.35),
  ])
    nearest.push({ x: line(x, nearest.at(-1)?.x), y: line(y, nearest.at(-1)?.y) });
  const corners = walk(nearest, true);
  return corners.slice(1).flatMap((corner, index) => edgeBetween(board, corners[index] as Point, corner));
}

/** The grid line that is nearest to a point, if it is within `reach`. */
export function edgesNear(board: Board, at: Point, reach = SIDE): string[] {
  const [x, y] = [at.x / SIDE, at.y / SIDE];
  const [across, down] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
  if (Math.min(across, down) * SIDE > reach) return [];
  const from =
    across < down ? { x: Math.round(x), y: Math.floor(y) } : { x: Math.floor(x), y: Math.round(y) };
  return edgeBetween(board, from, across < down ? { ...from, y: from.y + 1 } : { ...from, x: from.x + 1 });
}
