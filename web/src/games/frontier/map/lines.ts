// Paths for what runs from square to square or between them: roads, bridges, river lines and walls.
import type { Point } from "../../../ui/camera";
import type { Edge, FrontierScenario, Square } from "../types";
import {
  type Board,
  between,
  cellOf,
  centreOf,
  dot,
  gridOf,
  groundAt,
  headingTo,
  polyline,
  rightOf,
  sideLength,
  sidesOf,
  squareAt,
  squareOf,
  toward,
  wobble,
  xy,
} from "./geometry";

function edgeOf(board: Board, [a, b]: Edge) {
  const [from, to] = [centreOf(board, a), centreOf(board, b)];
  const across = headingTo(from, to);
  const [middle, along, half] = [between(from, to), rightOf(across), sideLength(board) / 2];
  return {
    middle,
    across,
    along,
    ends: [toward(middle, along, -half), toward(middle, along, half)] as const,
  };
}

export const wallPath = (board: Board, edges: Edge[]) =>
  edges.map((edge) => polyline([...edgeOf(board, edge).ends])).join("");

/** Each line between two squares, once. */
export function gridPath(scenario: FrontierScenario): string {
  const lines = scenario.ground.flatMap(({ square }) =>
    sidesOf(scenario, cellOf(square)).filter(({ beyond }) => (squareOf(scenario, beyond) ?? "") > square),
  );
  return lines.map(({ from, to }) => polyline([from, to])).join("");
}

/** Where sides run straight on, each bends one way and then the other, so that one meets the next smoothly. */
function wavyStream(board: Board, edge: Edge): string {
  const { middle, along, across, ends } = edgeOf(board, edge);
  const bend = (way: number) =>
    toward(toward(middle, along, way * 15), across, way * (11 + 5 * wobble(middle, way + 5)));
  return `M${xy(ends[0])}C${xy(bend(-1))} ${xy(bend(1))} ${xy(ends[1])}`;
}

/** Two ways that meet make a curve, and any other number a junction. */
function meeting(point: Point, ends: Point[]): string {
  const [first, second] = ends.map(xy);
  return ends.length === 2
    ? `M${first}Q${xy(point)} ${second}`
    : ends.map((end) => polyline([end, point])).join("");
}

/** Where the sides wind of themselves, the stream rounds each corner. */
function windingStream(board: Board, edges: Edge[]): string {
  const corners = new Map<string, [Point, Point[]]>();
  for (const { middle, ends } of edges.map((edge) => edgeOf(board, edge)))
    for (const end of ends) corners.set(xy(end), [end, [...(corners.get(xy(end))?.[1] ?? []), middle]]);
  return [...corners.values()].map(([corner, middles]) => meeting(corner, middles)).join("");
}

export const streamPath = (board: Board, edges: Edge[]) =>
  gridOf(board).winding ? windingStream(board, edges) : edges.map((edge) => wavyStream(board, edge)).join("");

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
    const behind = only && toward(centreOf(scenario, square), only, -gridOf(scenario).across);
    if (behind && ways.length === 1 && !squareAt(scenario, behind)) ways.push({ x: -only.x, y: -only.y });
  }
  return ends;
}

export function roadPath(scenario: FrontierScenario): string {
  const within = ([square, ways]: [Square, Point[]]) => {
    const centre = centreOf(scenario, square);
    return meeting(
      centre,
      ways.map((way) => toward(centre, way, gridOf(scenario).across / 2)),
    );
  };
  return [...roadEnds(scenario)].map(within).join("");
}

/** `sag` is how far to the right a curving road has come at each end. */
function parapets(middle: Point, along: Point, length: number, sag = 0): string {
  const point = (ahead: number, aside: number) =>
    toward(toward(middle, along, ahead), rightOf(along), aside + sag * (ahead / length) ** 2);
  const parapet = (side: number) =>
    polyline([
      point(-length - 6, side * 19),
      ...[-1, -0.6, -0.2, 0.2, 0.6, 1].map((part) => point(part * length, side * 12)),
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
    if (!a || !b || c || dot(a, b) > -0.4 || !groundAt(scenario, square)?.river) return "";
    const [along, inward, half] = [headingTo(a, b), between(a, b), gridOf(scenario).across / 2];
    const sag = (half / 2) * dot(inward, rightOf(along));
    return parapets(toward(centreOf(scenario, square), inward, half / 2), along, 44, 0.82 * sag);
  });
  return [...overLines, ...overSquares].join("");
}
