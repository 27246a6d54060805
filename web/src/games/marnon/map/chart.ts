// The geometry of one map: an outline for each area, and a way across for each border in the rules.

import type { Box } from "../../../ui/camera";
import type { Terrain } from "../types";
import type { Atlas, Label, Point } from "./atlas";
import { bearing, between, bounds, distance, inside, mean, ringsPath, SPAN } from "./geometry";
import { layOut } from "./layout";
import { isTown } from "./lettering";
import { drawMesh, type Edge, outline, roughen, type Site, surroundingWater, WATER } from "./mesh";

/** All that a chart is made from. */
export interface ChartInput {
  areas: { id: string; name: string; terrain: Terrain }[];
  /** Each border once. */
  borders: { a: string; b: string; river: boolean }[];
  /** The ends of each sea crossing. */
  overseas: [string, string][];
  atlas: Atlas;
}

export interface Region {
  id: string;
  name: string;
  terrain: Terrain;
  /** Where its name and its figures stand. */
  centre: Point;
  /** Its first point, as written or as laid out. */
  site: Point;
  rings: Point[][];
  path: string;
}

export interface Crossing {
  a: string;
  b: string;
  /** `bridged` is a link drawn as a river under an old bridge. */
  kind: "open" | "river" | "bridged";
  /** Where a bridge would stand, and the way that it would lie. */
  at: Point;
  angle: number;
  /** The line that joins two neighbours whose outlines do not touch. */
  road: Point[] | null;
}

export interface Chart {
  box: Box;
  /** The file's units to one of the chart's. */
  scale: number;
  regions: Region[];
  region: Map<string, Region>;
  /** Their owners are indexes of `regions`. */
  edges: Edge[];
  coast: Point[][];
  crossings: Map<string, Crossing>;
  streams: Point[][];
  labels: Label[];
  surround: Atlas["surround"];
  compass: Point | null;
  cartouche: Point | null;
}

/** A shorter border could be overlooked, so it gets a road too. */
const PLAIN_BORDER = 0.16 * SPAN;
/** Points of different owners that are closer than this would leave one of them a sliver. */
const CLOSEST = 0.25 * SPAN;

export const borderKey = (a: string, b: string) => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** In coarse steps, so that moving one area seldom changes it, and erring towards roomy areas. */
function scaleOf(input: ChartInput): number {
  const first = new Map(input.atlas.places.map(({ id, points }) => [id, points[0]]));
  const lengths = input.borders.flatMap(({ a, b }) => {
    const [from, to] = [first.get(a), first.get(b)];
    return from && to ? [distance(from, to)] : [];
  });
  const usual = lengths.sort((a, b) => a - b)[lengths.length >> 1] || SPAN;
  return 2 ** (Math.round(2 * Math.log2(usual / (1.1 * SPAN))) / 2);
}

/** The points of each area. One that has none, or only points that an earlier area took, is laid out. */
function pointsOf(input: ChartInput, shrink: (point: Point) => Point): Point[][] {
  const written = new Map(input.atlas.places.map(({ id, points }) => [id, points.map(shrink)]));
  const taken: Point[] = [];
  const given = input.areas.map(({ id }) => {
    const free = (written.get(id) ?? []).filter((point) =>
      taken.every((other) => distance(point, other) > CLOSEST),
    );
    taken.push(...free);
    return free;
  });
  const index = new Map(input.areas.map(({ id }, number) => [id, number]));
  const neighbours = input.areas.map((): number[] => []);
  const join = (from: number, to: number) => {
    neighbours[from]?.push(to);
    neighbours[to]?.push(from);
  };
  const indexOf = (id: string) => index.get(id) as number;
  for (const { a, b } of input.borders) join(indexOf(a), indexOf(b));
  // Two places that are never drawn keep a crossing's ends a sea apart.
  for (const [a, b] of given.some((points) => !points.length) ? input.overseas : []) {
    const far = neighbours.push([], []) - 1;
    join(indexOf(a), far - 1);
    join(far - 1, far);
    join(far, indexOf(b));
  }
  const firsts = layOut(
    neighbours,
    neighbours.map((_, area) => given[area]?.[0]),
  ).slice(0, given.length);
  return firsts.map((first, area) => [first, ...(given[area] ?? []).slice(1)]);
}

function regionOf(area: ChartInput["areas"][number], points: Point[], rings: Point[][]): Region {
  const first = points[0] as Point;
  const middle = points.length === 1 && rings[0] ? between(first, mean(rings[0]), 0.7) : first;
  const { id, name, terrain } = area;
  // A town has its drawing above its name to balance the figures below.
  const lifted: Point = [middle[0], middle[1] - (isTown(area) ? 0 : 8)];
  return {
    id,
    name,
    terrain,
    centre: [lifted, middle].find((point) => inside(point, rings)) ?? first,
    site: first,
    rings,
    path: ringsPath(rings),
  };
}

/** A curve from one area to the other, bowed whichever way keeps it furthest from the rest. */
function roadBetween(from: Region, to: Region, regions: Region[]): Point[] {
  const [a, b] = [from.centre, to.centre];
  const gap = Math.min(0.3, 24 / (distance(a, b) || 1));
  const curve = (bow: number) => {
    const [x, y] = between(a, b);
    const pull: Point = [x + (b[1] - a[1]) * bow, y - (b[0] - a[0]) * bow];
    return Array.from({ length: 13 }, (_, part) => {
      const t = gap + ((1 - 2 * gap) * part) / 12;
      return between(between(a, pull, t), between(pull, b, t), t);
    });
  };
  const others = regions.filter((region) => region !== from && region !== to);
  const clearance = (line: Point[]) =>
    others.reduce(
      (least, { centre }) => Math.min(least, ...line.map((point) => distance(point, centre))),
      45,
    );
  return [0.08, -0.25, 0.25, -0.45, 0.45]
    .map(curve)
    .reduce((best, next) => (clearance(next) > clearance(best) ? next : best));
}

function middleOf(line: Point[]): { at: Point; angle: number } {
  const half = line.length >> 1;
  const [before, after] = [line[Math.max(0, half - 2)], line[half + 2] ?? line.at(-1)] as [Point, Point];
  return { at: line[half] as Point, angle: bearing(before, after) };
}

function crossingsOf(
  input: ChartInput,
  kinds: Map<string, Crossing["kind"]>,
  regions: Region[],
  edges: Edge[],
) {
  const longest = new Map<string, Point[]>();
  for (const { left, right, line } of edges) {
    const key = borderKey(regions[left]?.id ?? "", regions[right]?.id ?? "");
    const plain = line.length > 0 && distance(line[0] as Point, line.at(-1) as Point) >= PLAIN_BORDER;
    if (plain && line.length > (longest.get(key)?.length ?? 0)) longest.set(key, line);
  }
  const find = (id: string) => regions.find((region) => region.id === id) as Region;
  return new Map(
    input.borders.map(({ a, b }): [string, Crossing] => {
      const key = borderKey(a, b);
      const shared = longest.get(key);
      const line = shared ?? roadBetween(find(a), find(b), regions);
      const { at, angle } = middleOf(line);
      const kind = kinds.get(key) ?? "open";
      return [key, { a, b, kind, at, angle: shared ? angle + 90 : angle, road: shared ? null : line }];
    }),
  );
}

function borderKinds({ borders, atlas }: ChartInput): Map<string, Crossing["kind"]> {
  const bridged = new Set(atlas.bridged.map(([a, b]) => borderKey(a, b)));
  return new Map(
    borders.map(({ a, b, river }) => {
      const key = borderKey(a, b);
      return [key, river ? "river" : bridged.has(key) ? "bridged" : "open"];
    }),
  );
}

/** The sheet that the file asks for, grown if the land runs off it. */
function boxOf(coast: Point[][], sheet: Point | null): Box {
  if (!sheet) return bounds(coast.flat(), 0.55 * SPAN);
  const { x, y, width, height } = bounds(coast.flat(), 16);
  const corners: Point[] = coast.length
    ? [
        [x, y],
        [x + width, y + height],
      ]
    : [];
  return bounds([[0, 0], sheet, ...corners]);
}

/** A smooth line through the points, which then wanders as the borders do. */
function meander(points: Point[]): Point[] {
  let line = points;
  for (let round = 0; round < 4; round++) {
    const cut = line.slice(1).flatMap((to, n) => [0.25, 0.75].map((t) => between(line[n] as Point, to, t)));
    line = [line[0] as Point, ...cut, line.at(-1) as Point];
  }
  return line.map((point) => roughen(point, 0));
}

export function drawChart(input: ChartInput): Chart {
  const { atlas, areas } = input;
  const scale = scaleOf(input);
  const shrink = ([x, y]: Point): Point => [x / scale, y / scale];
  const points = pointsOf(input, shrink);
  const land = points.flatMap((own, owner) => own.map((at): Site => ({ at, owner })));
  const sea = atlas.sea.map(shrink).filter((at) => land.every((site) => distance(at, site.at) > CLOSEST));
  const sites = [...land, ...sea.map((at) => ({ at, owner: WATER }))];
  const first = new Map(areas.map(({ id }, area) => [id, points[area]?.[0] as Point]));
  const spans = input.borders.map(({ a, b }) => [first.get(a), first.get(b)] as [Point, Point]);
  const kinds = borderKinds(input);
  const edges = drawMesh([...sites, ...surroundingWater(sites, spans)], (left, right) => {
    const kind = kinds.get(borderKey(areas[left]?.id ?? "", areas[right]?.id ?? ""));
    return kind === "bridged" ? "river" : (kind ?? "barrier");
  });
  const regions = areas.map((area, n) =>
    regionOf(
      area,
      points[n] ?? [],
      outline(edges, (owner) => owner === n),
    ),
  );
  const coast = outline(edges, (owner) => owner !== WATER);
  return {
    box: boxOf(coast, atlas.sheet && shrink(atlas.sheet)),
    scale,
    regions,
    region: new Map(regions.map((region) => [region.id, region])),
    edges,
    coast,
    crossings: crossingsOf(input, kinds, regions, edges),
    streams: atlas.streams.map((stream) => meander(stream.map(shrink))),
    labels: atlas.labels.map((label) => ({ ...label, at: shrink(label.at) })),
    surround: atlas.surround,
    compass: atlas.compass && shrink(atlas.compass),
    cartouche: atlas.cartouche && shrink(atlas.cartouche),
  };
}

/** The outline of several areas taken together. They are chosen by their index. */
export function territory(chart: Chart, includes: (area: number) => boolean): Point[][] {
  return outline(chart.edges, (owner) => owner !== WATER && includes(owner));
}
