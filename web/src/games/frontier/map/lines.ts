// Paths for what runs from square to square or between them: roads, bridges, river lines and walls.
import type { Point } from "../../../ui/camera";
import type { Edge, FrontierScenario, Square } from "../types";
import {
  type Board,
  between,
  centreOf,
  groundAt,
  HALF,
  headingTo,
  polyline,
  rightOf,
  SIDE,
  squareAt,
  toward,
  wobble,
  xy,
} from "./geometry";

function edgeOf(board: Board, [a, b]: Edge) {
  const [from, to] = [centreOf(board, a), centreOf(board, b)];
  const across = headingTo(from, to);
  return { middle: between(from, to), across, along: rightOf(across) };
}

export function wallPath(board: Board, edges: Edge[]): string {
  const wall = (edge: Edge) => {
    const { middle, along } = edgeOf(board, edge);
    return polyline([toward(middle, along, -HALF), toward(middle, along, HALF)]);
  };
  return edges.map(wall).join("");
}

/** Each side bends one way and then the other, so that one meets the next smoothly. */
export function streamPath(board: Board, edges: Edge[]): string {
  const stream = (edge: Edge) => {
    const { middle, along, across } = edgeOf(board, edge);
    const bend = (way: number) =>
      toward(toward(middle, along, way * 15), across, way * (11 + 5 * wobble(middle, way + 5)));
    return `M${xy(toward(middle, along, -HALF))}C${xy(bend(-1))} ${xy(bend(1))} ${xy(toward(middle, along, HALF))}`;
  };
  return edges.map(stream).join("");
}

/** The ways that roads leave each square. One that ends at the board's edge runs on off it. */
function roadEnds(scenario: FrontierScenario): Map<Square, Point[]> {
  const ends = new Map<Square, Point[]>();
  const add = (from: Square, to: Square) =>
    ends.set(from, [...(ends.get(from) ?? []), headingTo(centreOf(scenario, from), centreOf(scenario, to))]);
  for (const [a, b] of scenario.roads) {
    add(a, b);
    add(b, a);
  }
  for (const [square, ways] of ends) {
    const [only] = ways;
    if (only && ways.length === 1 && !squareAt(scenario, toward(centreOf(scenario, square), only, -SIDE)))
      ways.push({ x: -only.x, y: -only.y });
  }
  return ends;
}

export function roadPath(scenario: FrontierScenario): string {
  const within = ([square, ways]: [Square, Point[]]) => {
    const centre = centreOf(scenario, square);
    const ends = ways.map((way) => xy(toward(centre, way, HALF)));
    return ends.length === 2
      ? `M${ends[0]}Q${xy(centre)} ${ends[1]}`
      : ends.map((end) => `M${end}L${xy(centre)}`).join("");
  };
  return [...roadEnds(scenario)].map(within).join("");
}

function parapets(middle: Point, along: Point, length: number): string {
  const point = (ahead: number, aside: number) => toward(toward(middle, along, ahead), rightOf(along), aside);
  const parapet = (side: number) =>
    polyline([
      point(-length - 6, side * 19),
      point(-length, side * 12),
      point(length, side * 12),
      point(length + 6, side * 19),
    ]);
  return parapet(-1) + parapet(1);
}

export function bridgePath(scenario: FrontierScenario): string {
  const streams = new Set(scenario.riverLines.map(String));
  const overLines = scenario.roads
    .filter((edge) => streams.has(String(edge)))
    .map((edge) => edgeOf(scenario, edge))
    .map(({ middle, across }) => parapets(middle, across, 18));
  const overSquares = [...roadEnds(scenario)].map(([square, [a, b, c]]) => {
    const straight = a && b && !c && a.x === -b.x && a.y === -b.y;
    return straight && groundAt(scenario, square)?.river ? parapets(centreOf(scenario, square), a, 44) : "";
  });
  return [...overLines, ...overSquares].join("");
}
