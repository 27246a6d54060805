// The chart of a scenario, drawn once however many screens show it.

import type { MarnonScenario } from "../types";
import { type Chart, type ChartInput, drawChart } from "./chart";

const CHARTS_KEPT = 8;

const byScenario = new WeakMap<MarnonScenario, Chart>();
const recent = new Map<string, Chart>();

export function chartInputOf({ areas, crossings, atlas }: MarnonScenario): ChartInput {
  const borders = areas.flatMap(({ id, links, rivers }) =>
    [...links, ...rivers].filter((other) => id < other).map((b) => ({ a: id, b, river: rivers.includes(b) })),
  );
  return {
    areas: areas.map(({ id, name, terrain }) => ({ id, name, terrain })),
    borders,
    overseas: crossings.map(({ from, to }) => [from, to]),
    atlas,
  };
}

export function chartOf(scenario: MarnonScenario): Chart {
  const known = byScenario.get(scenario);
  if (known) return known;
  const input = chartInputOf(scenario);
  const key = JSON.stringify(input);
  const chart = recent.get(key) ?? drawChart(input);
  recent.delete(key);
  recent.set(key, chart);
  for (const old of [...recent.keys()].slice(0, -CHARTS_KEPT)) recent.delete(old);
  byScenario.set(scenario, chart);
  return chart;
}
