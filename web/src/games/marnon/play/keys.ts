// The keyboard on the map: a cursor that moves from area to area.

import type { Point } from "../map/atlas";
import type { Chart } from "../map/chart";
import { distance } from "../map/geometry";
import type { AreaId } from "../types";
import type { Orders } from "./useOrders";

export const KEYS_HELP =
  "Arrow keys move from area to area, and Enter chooses. N goes to the next force, T to the next marked area, Escape puts a force down, E ends your part of the turn, and W tells the whole map.";

const WAYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest area in that direction, preferring those that lie straight ahead. */
export function areaToward(chart: Chart, from: AreaId, [east, south]: Point): AreaId {
  const here = chart.region.get(from)?.centre ?? [0, 0];
  let [best, least] = [from, Number.POSITIVE_INFINITY];
  for (const { id, centre } of chart.regions) {
    const far = distance(here, centre);
    const ahead = ((centre[0] - here[0]) * east + (centre[1] - here[1]) * south) / far;
    if (ahead > 0.3 && far / ahead < least) [best, least] = [id, far / ahead];
  }
  return best;
}

const after = <T>(list: T[], current: T | null) => list[(list.indexOf(current as T) + 1) % list.length];

/** False if the key means nothing here. */
export function pressKey(key: string, chart: Chart, orders: Orders): boolean {
  const { pointed, units, unit, targets, towns } = orders;
  const marked = [...targets, ...towns].map(({ area }) => area);
  const start = unit?.area ?? marked[0] ?? units[0]?.area ?? chart.regions[0]?.id ?? null;
  const way = WAYS[key];
  if (way) orders.point(pointed ? areaToward(chart, pointed, way) : start);
  else if (key === "Enter" || key === " ") {
    if (pointed) orders.press(pointed);
    else orders.point(start);
  } else if (key.toLowerCase() === "n" && units.length) {
    const next = after(units, unit) ?? null;
    orders.pick(next);
    orders.point(next?.area ?? null);
  } else if (key.toLowerCase() === "t" && marked.length) orders.point(after(marked, pointed) ?? null);
  else if (key === "Escape" && (unit || orders.riding)) orders.pick(null);
  else return false;
  return true;
}
