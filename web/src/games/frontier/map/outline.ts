// Turns a set of squares into the rounded shape that a draughtsman would give it.
import { clamp, type Point } from "../../../ui/camera";
import type { FrontierScenario, Ground, Square } from "../types";
import {
  type Board,
  between,
  type Cell,
  distance,
  dot,
  gridOf,
  headingTo,
  polyline,
  rightOf,
  type Segment,
  sidesOf,
  squareOf,
  toward,
  wobble,
  xy,
} from "./geometry";

interface Stroke extends Segment {
  heading: Point;
}

/** The sides that bound a region, each with the region on its right, by the corners at which they start. */
function boundary(board: Board, inside: (cell: Cell) => boolean): Map<string, Stroke[]> {
  const strokes = new Map<string, Stroke[]>();
  for (let y = board.height; y >= -1; y--)
    for (let x = -1; x <= board.width; x++)
      for (const { from, to, beyond } of inside({ x, y }) ? sidesOf(board, { x, y }) : [])
        if (!inside(beyond))
          strokes.set(xy(from), [
            ...(strokes.get(xy(from)) ?? []),
            { from, to, heading: headingTo(from, to) },
          ]);
  return strokes;
}

/** Turning right first keeps apart two squares that share only a corner. */
function loopsRound(board: Board, inside: (cell: Cell) => boolean): Stroke[][] {
  const strokes = boundary(board, inside);
  const left = new Set([...strokes.values()].flat());
  const loops: Stroke[][] = [];
  for (const first of left) {
    const loop: Stroke[] = [];
    for (let stroke: Stroke | undefined = first; stroke && left.delete(stroke); ) {
      loop.push(stroke);
      const right = rightOf(stroke.heading);
      stroke = strokes
        .get(xy(stroke.to))
        ?.toSorted((a, b) => dot(b.heading, right) - dot(a.heading, right))[0];
    }
    loops.push(loop);
  }
  return loops;
}

/** The board's own edge. */
export const rimOf = (board: Board): Point[][] =>
  loopsRound(board, (cell) => squareOf(board, cell) !== null).map((loop) => loop.map(({ from }) => from));

/** The sides that bound those squares. */
export const borderOf = (board: Board, squares: Square[]): Point[][] =>
  loopsRound(board, (cell) => squares.includes(squareOf(board, cell) ?? "")).map((loop) =>
    loop.map(({ from }) => from),
  );

function cutCorners(points: Point[]): Point[] {
  return points.flatMap((point, index) => {
    const next = points[(index + 1) % points.length] ?? point;
    const middle = between(point, next);
    return [between(point, middle), between(middle, next)];
  });
}

export interface Manner {
  /** How far inside its squares the line runs, and by how much it may stray. */
  inset: number;
  waver: number;
  /** Its corners are wide curves. */
  round?: boolean;
}

/** Closed loops, clockwise round the region. One that reaches the board's edge runs on for a square beyond it. */
export function outline(
  scenario: FrontierScenario,
  belongs: (ground: Ground) => boolean,
  { inset, waver, round }: Manner,
): Point[][] {
  const { width, height, ground } = scenario;
  const inside = ({ x, y }: Cell) => {
    const square = ground[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
    return x >= -1 && x <= width && y >= -1 && y <= height && square !== undefined && belongs(square);
  };
  return loopsRound(scenario, inside).map((loop) => {
    const points = loop.flatMap(({ from, to, heading }, index) => {
      const inward = rightOf(heading);
      const before = rightOf(loop.at(index - 1)?.heading ?? heading);
      const straightness = dot(before, inward);
      const mitre = inset / (1 + straightness);
      const corner = toward(
        toward(from, before, mitre),
        inward,
        mitre + waver * (wobble(from, 1) - 1 + straightness),
      );
      const middle = between(from, to);
      return round || gridOf(scenario).winding
        ? [corner]
        : [corner, toward(middle, inward, inset + waver * wobble(middle, 2))];
    });
    return cutCorners(cutCorners(cutCorners(points)));
  });
}

export const shapeOf = (loops: Point[][]) => loops.map((loop) => `${polyline(loop)}z`).join("");

/** Tapering strokes that run downhill from a crest, `spacing` apart. */
export function hachures(loops: Point[][], length: number, spacing: number, offset: number): string {
  let path = "";
  for (const loop of loops) {
    let ahead = offset;
    for (const [index, from] of loop.entries()) {
      const to = loop[(index + 1) % loop.length] ?? from;
      const heading = headingTo(from, to);
      for (; ahead < distance(from, to); ahead += spacing) {
        const root = toward(from, heading, ahead);
        const uphill = rightOf(heading);
        // The light is from the north-west, so the far slopes are drawn heavier.
        const weight = 1.55 - 0.5 * (uphill.x + uphill.y);
        const tip = toward(root, uphill, -length * (1 + 0.28 * wobble(root, 3)));
        path += `${polyline([toward(root, heading, -weight), toward(root, heading, weight), tip])}z`;
      }
      ahead -= distance(from, to);
    }
  }
  return path;
}
