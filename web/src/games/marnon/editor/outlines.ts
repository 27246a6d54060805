// Keeps the borders in step with the picture: areas that come to touch are linked, and those that part are not.
import type { Script } from "../../../features/editor/script";
import type { Point as Spot } from "../../../ui/camera";
import type { Point } from "../map/atlas";
import { borderKey, type Chart, type ChartInput, drawChart } from "../map/chart";
import { chartInputOf, chartOf } from "../map/charts";
import { distance, inside } from "../map/geometry";
import type { AreaId, MarnonScenario } from "../types";
import { setBorder, setPoints } from "./areas";

/** A new link draws the shores together, which can bring more areas to touch. */
const ROUNDS = 3;

/** A chart in the file's own units, which stay put when the chart's scale changes. */
export class Plan {
  readonly chart: Chart;
  /** A map that was laid out wholly by the page lies about 0 0, where no `at` can. */
  readonly shift: Point;

  constructor(readonly scenario: MarnonScenario) {
    this.chart = chartOf(scenario);
    const { x, y } = this.chart.box;
    const laidOut = scenario.atlas.places.length === 0 && scenario.areas.length > 0;
    this.shift = laidOut ? [Math.max(0, -x), Math.max(0, -y)] : [0, 0];
  }

  get box() {
    const { box, scale } = this.chart;
    const [x, y] = this.inFile([box.x, box.y]);
    return { x, y, width: box.width * scale, height: box.height * scale };
  }

  get transform(): string {
    return `scale(${this.chart.scale}) translate(${this.shift.join(" ")})`;
  }

  inFile([x, y]: Point): Point {
    return [(x + this.shift[0]) * this.chart.scale, (y + this.shift[1]) * this.chart.scale];
  }

  inChart({ x, y }: Spot): Point {
    return [x / this.chart.scale - this.shift[0], y / this.chart.scale - this.shift[1]];
  }

  areaAt(at: Spot): AreaId | null {
    return this.chart.regions.find(({ rings }) => inside(this.inChart(at), rings))?.id ?? null;
  }

  /** The two areas on either side of the line or the road that is nearest, if one is within `reach`. */
  borderAt(at: Spot, reach: number): [AreaId, AreaId] | null {
    const { edges, regions, crossings } = this.chart;
    const point = this.inChart(at);
    const lines = [
      ...edges.map(({ left, right, line }) => ({ a: regions[left]?.id, b: regions[right]?.id, line })),
      ...[...crossings.values()].map(({ a, b, road }) => ({ a, b, line: road ?? [] })),
    ];
    let [best, least]: [[AreaId, AreaId] | null, number] = [null, reach];
    for (const { a, b, line } of lines) {
      const gap = Math.min(...line.map((other) => distance(point, other)));
      if (a && b && gap < least) [best, least] = [[a, b], gap];
    }
    return best;
  }

  pointsOf(id: AreaId): Point[] {
    const written = this.scenario.atlas.places.find((place) => place.id === id)?.points;
    return written ?? [this.inFile(this.chart.region.get(id)?.site ?? [0, 0])];
  }

  /** Writes where every area lies, so that changing one does not lay the others out afresh. */
  pin(script: Script): void {
    const { areas, atlas } = this.scenario;
    for (const { id } of areas)
      if (!atlas.places.some((place) => place.id === id)) setPoints(script, id, this.pointsOf(id));
  }

  /** Gives an area, old or new, these points. With `relink`, the borders follow the outlines. */
  put(script: Script, id: AreaId, points: Point[], relink: boolean): void {
    this.pin(script);
    setPoints(script, id, points);
    if (!relink) return;
    const input = chartInputOf(this.scenario);
    const others = input.areas.filter((area) => area.id !== id);
    const places = [
      ...others.map((area) => ({ id: area.id, points: this.pointsOf(area.id) })),
      { id, points },
    ];
    const areas = this.chart.region.has(id)
      ? input.areas
      : [...others, { id, name: id, terrain: "open" as const }];
    this.relink(script, { ...input, areas, atlas: { ...input.atlas, places } }, id);
  }

  /** Leaves alone the barriers, roads and sea crossings that were there before, since somebody may have meant them. */
  private relink(script: Script, input: ChartInput, moved: AreaId): void {
    const settled = new Set(barriersOf(this.chart).map(({ a, b }) => borderKey(a, b)));
    for (const [key, { road }] of this.chart.crossings) if (road) settled.add(key);
    for (const [a, b] of input.overseas) settled.add(borderKey(a, b));
    const fresh = ({ a, b }: { a: AreaId; b: AreaId }) => !settled.has(borderKey(a, b));
    let { borders } = input;
    for (let round = 0; round < ROUNDS; round++) {
      const chart = drawChart({ ...input, borders });
      const met = barriersOf(chart).filter(fresh);
      const parted = [...chart.crossings.values()].filter((crossing) => crossing.road && fresh(crossing));
      if (met.length + parted.length === 0) return;
      for (const { a, b } of met) setBorder(script, a === moved ? a : b, a === moved ? b : a, "link");
      for (const { a, b } of parted) setBorder(script, a, b, "none");
      const gone = new Set(parted.map(({ a, b }) => borderKey(a, b)));
      borders = [...borders.filter(({ a, b }) => !gone.has(borderKey(a, b))), ...met];
    }
  }
}

/** The pairs of areas that touch and have no border, each once. */
function barriersOf({ edges, regions }: Chart) {
  const pairs = edges
    .filter(({ kind, line }) => kind === "barrier" && line.length > 0)
    .map(({ left, right }) => ({ a: regions[left]?.id ?? "", b: regions[right]?.id ?? "", river: false }));
  return [...new Map(pairs.map((pair) => [borderKey(pair.a, pair.b), pair])).values()];
}
