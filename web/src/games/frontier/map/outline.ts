// Turns a set of squares into the rounded shape that a draughtsman would give it.
import { clamp, type Point } from "../../../ui/camera";
import type { FrontierScenario, Ground } from "../types";
import {
  between,
  distance,
  HALF,
  HEADING,
  headingTo,
  polyline,
  rightOf,
  SIDE,
  toward,
  wobble,
  xy,
} from "./geometry";

interface Stroke {
  from: Point;
  heading: Point;
}

const keyOf = ({ from, heading }: Stroke) => `${xy(from)} ${xy(heading)}`;

/** The sides of squares that bound the region, each with the region on its right. A region that reaches
    the board's edge runs on for one square beyond it. */
function boundary(scenario: FrontierScenario, belongs: (ground: Ground) => boolean): Map<string, Stroke> {
  const { width, height, ground } = scenario;
  const inside = (column: number, row: number) => {
    const square = ground[(height - 1 - clamp(row, 0, height - 1)) * width + clamp(column, 0, width - 1)];
    return (
      column >= -1 && column <= width && row >= -1 && row <= height && square !== undefined && belongs(square)
    );
  };
  const strokes = new Map<string, Stroke>();
  for (let row = -1; row <= height; row++)
    for (let column = -1; column <= width; column++)
      for (const out of Object.values(HEADING)) {
        if (!inside(column, row) || inside(column + out.x, row + out.y)) continue;
        const heading = rightOf(out);
        const centre = { x: column * SIDE + HALF, y: row * SIDE + HALF };
        const stroke = { from: toward(toward(centre, out, HALF), heading, -HALF), heading };
        strokes.set(keyOf(stroke), stroke);
      }
  return strokes;
}

/** Follows strokes round one loop, using them up. Turning right first keeps diagonal neighbours apart. */
function follow(strokes: Map<string, Stroke>, first: Stroke): Stroke[] {
  const loop: Stroke[] = [];
  for (let stroke: Stroke | undefined = first; stroke; ) {
    loop.push(stroke);
    const from: Point = toward(stroke.from, stroke.heading, SIDE);
    const right = rightOf(stroke.heading);
    const turns: Point[] = [right, stroke.heading, rightOf(rightOf(right))];
    stroke = turns.map((heading) => strokes.get(keyOf({ from, heading }))).find(Boolean);
    if (stroke === first) break;
  }
  for (const stroke of loop) strokes.delete(keyOf(stroke));
  return loop;
}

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

/** Closed loops, clockwise round the region. */
export function outline(
  scenario: FrontierScenario,
  belongs: (ground: Ground) => boolean,
  { inset, waver, round }: Manner,
): Point[][] {
  const strokes = boundary(scenario, belongs);
  const loops: Stroke[][] = [];
  for (const first of strokes.values()) loops.push(follow(strokes, first));
  return loops.map((loop) => {
    const points = loop.flatMap(({ from, heading }, index) => {
      const inward = rightOf(heading);
      const before = rightOf(loop.at(index - 1)?.heading ?? heading);
      const straight = before.x === inward.x && before.y === inward.y;
      const vertex = toward(from, before, straight ? 0 : inset);
      const corner = toward(vertex, inward, inset + waver * (wobble(from, 1) - (straight ? 0 : 1)));
      const middle = toward(from, heading, HALF);
      return round ? [corner] : [corner, toward(middle, inward, inset + waver * wobble(middle, 2))];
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
