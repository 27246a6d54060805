// Turns points of land and water into a net of hand-drawn edges: Voronoi cells, eased and roughened.

import { Delaunay } from "d3-delaunay";
import type { Point } from "./atlas";
import { around, between, bounds, distance, divide, hash, ripple, SPAN } from "./geometry";

/** The owner of whatever is no area. */
export const WATER = -1;

export interface Site {
  at: Point;
  owner: number;
}

/** A barrier parts two areas that lie side by side and have no border in the rules. */
export type EdgeKind = "coast" | "river" | "open" | "barrier";

export interface Edge {
  left: number;
  right: number;
  kind: EdgeKind;
  /** The numbers of the corners at its two ends. Three edges at most meet at a corner. */
  from: number;
  to: number;
  /** Empty where four areas meet at a point. */
  line: Point[];
}

const STEP = 3;
const SHORTEST_BORDER = 0.28 * SPAN;
const RANK: Record<EdgeKind, number> = { coast: 3, river: 2, open: 1, barrier: 1 };

/** Water all round the land, kept clear of the ground between neighbours. */
export function surroundingWater(sites: Site[], borders: [Point, Point][]): Site[] {
  const land = sites.filter((site) => site.owner !== WATER).map((site) => site.at);
  const water = sites.filter((site) => site.owner === WATER).map((site) => site.at);
  const given = water.length;
  const near = borders.filter(([a, b]) => distance(a, b) < 2.4 * SPAN);
  const parts = (point: Point) =>
    near.some(([a, b]) => distance(point, between(a, b)) < 0.62 * distance(a, b));
  for (const centre of land) {
    for (let spoke = 0; spoke < 12; spoke++) {
      const reach = SPAN * (1.12 + 0.14 * hash(Math.round(centre[0]), Math.round(centre[1]), spoke));
      const point = around(centre, reach, (spoke * Math.PI) / 6);
      if (land.some((other) => distance(point, other) < 0.97 * SPAN)) continue;
      if (water.some((other) => distance(point, other) < 0.5 * SPAN) || parts(point)) continue;
      water.push(point);
    }
  }
  // Four far points close every cell of land, whatever else was placed.
  const { x, y, width, height } = bounds([...land, ...water], 4 * SPAN);
  water.push([x, y], [x + width, y], [x, y + height], [x + width, y + height]);
  return water.slice(given).map((at) => ({ at, owner: WATER }));
}

function voronoiEdges(sites: Site[], kindOf: (a: number, b: number) => EdgeKind) {
  // Points in an exact row or square have no one triangulation; a hair's shift settles it.
  const delaunay = Delaunay.from(
    sites.map(({ at }, n): Point => [at[0] + hash(n, 0, 0) / 99, at[1] + hash(n, 1, 0) / 99]),
  );
  const centres = delaunay.voronoi().circumcenters;
  const corners = Array.from(
    { length: centres.length / 2 },
    (_, n) => [centres[2 * n], centres[2 * n + 1]] as Point,
  );
  const ownerAt = (half: number) => (sites[delaunay.triangles[half] as number] as Site).owner;
  const edges: Edge[] = [];
  delaunay.halfedges.forEach((twin, half) => {
    if (twin < half) return;
    const [left, right] = [ownerAt(half), ownerAt(twin)];
    if (left === right) return;
    const kind = left === WATER || right === WATER ? "coast" : kindOf(left, right);
    edges.push({ left, right, kind, from: Math.floor(half / 3), to: Math.floor(twin / 3), line: [] });
  });
  return { corners, edges };
}

const endsOf = (edge: Edge, corners: Point[]) => [corners[edge.from], corners[edge.to]] as [Point, Point];

const coastCorners = (edges: Edge[], corners: Point[]) =>
  new Set(edges.filter(({ kind }) => kind === "coast").flatMap((edge) => endsOf(edge, corners)));

/** A very short edge leaves doubt whether two areas touch: it shrinks to a point if they should not. */
function pinchBarriers(edges: Edge[], corners: Point[]) {
  const fixed = coastCorners(edges, corners);
  for (const edge of edges) {
    const [a, b] = endsOf(edge, corners);
    if (edge.kind !== "barrier" || distance(a, b) > SHORTEST_BORDER || fixed.has(a) || fixed.has(b)) continue;
    const point = between(a, b);
    corners[edge.from] = corners[edge.to] = point;
    fixed.add(point);
  }
}

/** And it grows if they should, as does a short stretch of coast that alone keeps two areas apart. */
function widenBorders(edges: Edge[], corners: Point[]) {
  for (let round = 0; round < 6; round++) {
    for (const edge of edges) {
      const [a, b] = endsOf(edge, corners);
      const length = distance(a, b);
      const least = edge.kind === "coast" ? SHORTEST_BORDER / 2 : SHORTEST_BORDER;
      if (length === 0 || length >= least) continue;
      const push = (least - length) / length / 4;
      const [outA, outB] = [between(a, b, -push), between(b, a, -push)];
      Object.assign(a, outA);
      Object.assign(b, outB);
    }
  }
}

/** Rounds the corners. Where lines meet, the coast runs smoothly on before a river, and a river before a border. */
function ease(edges: Edge[]) {
  const knots = new Map<Point, { rank: number; beside: Point[] }>();
  for (const { kind, line } of edges) {
    line.forEach((point, index) => {
      const beside = [line[index - 1], line[index + 1]].filter((other) => other !== undefined);
      const knot = knots.get(point);
      if (!knot || knot.rank < RANK[kind]) knots.set(point, { rank: RANK[kind], beside });
      else if (knot.rank === RANK[kind]) knot.beside.push(...beside);
    });
  }
  const loose = [...knots].filter(([, knot]) => knot.beside.length === 2);
  for (let round = 0; round < 22; round++) {
    for (const [point, { beside }] of loose) {
      const [a, b] = beside as [Point, Point];
      point[0] += ((a[0] + b[0]) / 2 - point[0]) * 0.7;
      point[1] += ((a[1] + b[1]) / 2 - point[1]) * 0.7;
    }
  }
}

/** `shore` runs from 0 inland to 1 on the coast, which is the more ragged. */
export function roughen(point: Point, shore: number): Point {
  const bent = ripple(ripple(point, 61, 9), 23, 4.2);
  return shore ? ripple(ripple(ripple(bent, 47, 13 * shore), 19, 6 * shore), 8, 2.4 * shore) : bent;
}

function roughenEdges(edges: Edge[], corners: Point[]) {
  const ashore = coastCorners(edges, corners);
  for (const edge of edges) {
    const [start, end] = endsOf(edge, corners).map((corner) => Number(ashore.has(corner))) as Point;
    const last = edge.line.length - 1;
    const shore = (index: number) => (edge.kind === "coast" ? 1 : start + ((end - start) * index) / last);
    edge.line = edge.line.map((point, index) => roughen(point, shore(index)));
  }
}

export function drawMesh(sites: Site[], kindOf: (a: number, b: number) => EdgeKind): Edge[] {
  const { corners, edges } = voronoiEdges(sites, kindOf);
  pinchBarriers(edges, corners);
  widenBorders(edges, corners);
  for (const edge of edges) {
    const [a, b] = endsOf(edge, corners);
    const step = Math.max(STEP, distance(a, b) / 100);
    if (a !== b) edge.line = [a, ...divide(a, b, step).slice(1, -1), b];
  }
  ease(edges);
  roughenEdges(edges, corners);
  return edges;
}

/** The closed rings around all the owners that are `within`. */
export function outline(edges: Edge[], within: (owner: number) => boolean): Point[][] {
  const leaving = new Map<number, { to: number; line: Point[] }>();
  for (const { left, right, from, to, line } of edges) {
    if (within(left) === within(right)) continue;
    if (within(left)) leaving.set(from, { to, line });
    else leaving.set(to, { to: from, line: [...line].reverse() });
  }
  const rings: Point[][] = [];
  for (const start of leaving.keys()) {
    const ring: Point[] = [];
    let corner = start;
    for (let next = leaving.get(corner); next; next = leaving.get(corner)) {
      leaving.delete(corner);
      ring.push(...next.line.slice(1));
      corner = next.to;
    }
    if (ring.length) rings.push(ring);
  }
  return rings;
}
