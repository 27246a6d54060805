// Each side's land, tinted as if by hand, and the frontier between them.

import { useMemo } from "preact/hooks";
import type { Side } from "../../../engine/types";
import type { Point } from "./atlas";
import { type Chart, territory } from "./chart";
import { distance, linePath, ringsPath, thin } from "./geometry";
import { INK, SIDE_WASH } from "./inks";

/** A ring moved in from the edge. Clipping a wide stroke would be more exact, but is slow to paint. */
function inset(ring: Point[], by: number): Point[] {
  const coarse = thin(ring, 3);
  return coarse.map(([x, y], n) => {
    const [before, after] = [coarse.at(n - 1), coarse[(n + 1) % coarse.length]] as [Point, Point];
    const step = by / (distance(before, after) || 1);
    return [x - (after[1] - before[1]) * step, y + (after[0] - before[0]) * step];
  });
}

function Wash({ side, rings }: { side: Side; rings: Point[][] }) {
  const band = (width: number) => ringsPath(rings.map((ring) => inset(ring, width / 2)));
  return (
    <g fill="none" stroke-linejoin="bevel">
      <path d={ringsPath(rings)} fill={SIDE_WASH[side]} fill-rule="evenodd" fill-opacity="0.11" />
      <path d={band(11)} stroke={SIDE_WASH[side]} stroke-width="11" stroke-opacity="0.16" />
      <path d={band(5)} stroke={SIDE_WASH[side]} stroke-width="5" stroke-opacity="0.42" />
      {/* For eyes to which the two tints are one. */}
      {side === "blue" && (
        <path
          d={band(17)}
          stroke={SIDE_WASH.blue}
          stroke-width="3.5"
          stroke-linecap="round"
          stroke-dasharray="0 9"
        />
      )}
    </g>
  );
}

/** `holders` is in the order of the chart's regions. */
export function Holdings({ chart, holders }: { chart: Chart; holders: (Side | null)[] }) {
  return useMemo(() => {
    const frontier = chart.edges.filter(
      ({ kind, left, right, line }) => kind === "open" && line.length && holders[left] !== holders[right],
    );
    return (
      <g>
        {(["red", "blue"] as const).map((side) => (
          <Wash key={side} side={side} rings={territory(chart, (area) => holders[area] === side)} />
        ))}
        <path
          d={frontier.map(({ line }) => linePath(line)).join("")}
          fill="none"
          stroke={INK}
          stroke-width="2"
          stroke-linejoin="round"
        />
      </g>
    );
  }, [chart, holders.join()]);
}
