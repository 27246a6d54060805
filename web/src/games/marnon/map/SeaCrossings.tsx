// The sea crossings: a dotted line from shore to shore, and a ship with the number that may cross in a turn.

import { useMemo } from "preact/hooks";
import type { Crossing, MarnonScenario, MarnonView } from "../types";
import type { Point } from "./atlas";
import type { Chart } from "./chart";
import { between, inside, linePath, pair } from "./geometry";
import { INK, PAPER, SEA_INK } from "./inks";

const STEPS = 32;
/** How far a course may bend to keep off the land, the straightest first. */
const BOWS = [0.06, -0.2, 0.2, -0.4, 0.4, -0.7, 0.7];

/** The line from one shore to the other that meets the least land. Ends that touch keep the line's middle. */
export function courseOf(chart: Chart, { from, to }: Crossing): Point[] {
  const ends = [from, to].flatMap((id) => chart.region.get(id) ?? []);
  const [a, b] = ends.map(({ centre }) => centre);
  if (!a || !b) return [];
  const courses = BOWS.map((bow) => {
    const [x, y] = between(a, b);
    const pull: Point = [x + (b[1] - a[1]) * bow, y - (b[0] - a[0]) * bow];
    const line = Array.from({ length: STEPS + 1 }, (_, n) =>
      between(between(a, pull, n / STEPS), between(pull, b, n / STEPS), n / STEPS),
    );
    const away = line.map((point) => !ends.some(({ rings }) => inside(point, rings)));
    const [first, last] = [away.indexOf(true), away.lastIndexOf(true)];
    if (first < 0) return { line: line.slice(STEPS / 2 - 5, STEPS / 2 + 6), aground: STEPS };
    const aground = line.filter((point, n) => away[n] && inside(point, chart.coast)).length;
    return { line: line.slice(Math.max(0, first - 1), last + 2), aground };
  });
  return courses.reduce((best, next) => (next.aground < best.aground ? next : best)).line;
}

export function Ship({ children }: { children?: string }) {
  return (
    <g stroke={INK} stroke-width="1" stroke-linejoin="round">
      <path d="M0 2V-21l7 2-7 2" fill={INK} />
      <path d="M-12-15H12Q14-7 12 0H-12Q-10-7-12-15Z" fill={PAPER} />
      <path d="M-17 2H17L12 9H-12Z" fill="#8d6b45" />
      <text
        x="0.5"
        y="-3.8"
        font-size={children && children.length > 3 ? 8 : 11}
        font-weight="bold"
        text-anchor="middle"
        fill={INK}
        stroke="none"
      >
        {children}
      </text>
    </g>
  );
}

interface Props {
  chart: Chart;
  scenario: MarnonScenario;
  view?: MarnonView;
}

export function SeaCrossings({ chart, scenario: { crossings }, view }: Props) {
  const courses = useMemo(() => crossings.map((crossing) => courseOf(chart, crossing)), [chart, crossings]);
  return (
    <g>
      {crossings.map(({ from, to, limit }, n) => {
        const line = courses[n] ?? [];
        const middle = line[line.length >> 1];
        const left = view?.mover ? view.crossings[n]?.left[view.mover] : limit;
        return (
          middle && (
            <g key={`${from} ${to}`} data-crossing={`${from} ${to}`}>
              <g fill="none" stroke-linecap="round">
                <path d={linePath(line)} stroke={SEA_INK} stroke-width="2.6" stroke-dasharray="0.1 6" />
                <path
                  d={`M${pair(line[0] as Point)}h0M${pair(line.at(-1) as Point)}h0`}
                  stroke={INK}
                  stroke-width="6"
                />
              </g>
              <g transform={`translate(${pair(middle)})`}>
                <Ship>{left === limit ? `${limit}` : `${left}/${limit}`}</Ship>
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}
