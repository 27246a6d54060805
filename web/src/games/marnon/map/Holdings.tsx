// Each side's land, tinted as if by hand, and the frontier between them.

import { useMemo } from "preact/hooks";
import type { Side } from "../../../engine/types";
import { type Chart, territory } from "./chart";
import { linePath } from "./geometry";
import { INK, SIDE_WASH } from "./inks";

// useId repeats itself from one portal to the next.
let clips = 0;

function Wash({ side, path }: { side: Side; path: string }) {
  const id = useMemo(() => `holding-${++clips}`, []);
  return (
    <g>
      <clipPath id={id}>
        <path d={path} clip-rule="evenodd" />
      </clipPath>
      <path d={path} fill={SIDE_WASH[side]} fill-rule="evenodd" fill-opacity="0.11" />
      <g clip-path={`url(#${id})`} fill="none" stroke={SIDE_WASH[side]} stroke-linejoin="round">
        <path d={path} stroke-width="22" stroke-opacity="0.16" />
        <path d={path} stroke-width="9" stroke-opacity="0.42" />
      </g>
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
          <Wash key={side} side={side} path={territory(chart, (area) => holders[area] === side)} />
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
