// The figures on the map: a tray for each group, with its leaders' names and a count under each kind.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Side } from "../../../engine/types";
import { kindsIn, named, notation, surname } from "../force";
import type { Group } from "../groups";
import type { Force, Kind, MarnonScenario } from "../types";
import type { Point } from "./atlas";
import type { Chart } from "./chart";
import { pair } from "./geometry";
import { GOLD, INK, NEUTRAL_TRAY, PAPER, TRAY } from "./inks";
import { breadth, clip } from "./lettering";
import { WarFigure } from "./WarFigure";

export const HEIGHT = 29;
const COLUMN = 18;
const TAB = 22;
const GAP = 3;
/** The room under an area's name. */
const ROOM: Point = [104, 54];

/** The war whose map is being drawn, which has its leaders' names. */
export const WarContext = createContext<MarnonScenario | null>(null);

/** Gives a force with the words that stand under its standards. */
export function useLabels(): (side: Side | null, force: Force) => Force {
  const scenario = useContext(WarContext);
  return (side, force) => ({
    ...force,
    leaders: (scenario ? named(scenario, side, force) : force).leaders.map((name) => clip(surname(name), 9)),
  });
}

const sizeOf = (label: string) => (breadth(label) > 3 ? 7 : 9.5);
const tabOf = (label: string) => Math.max(TAB, breadth(label) * 4.4 + 3);
const tabsOf = (labels: string[]) => labels.reduce((sum, label) => sum + tabOf(label), 0);
const widthOf = (force: Force) => tabsOf(force.leaders) + kindsIn(force).length * COLUMN + 2;

interface TrayProps {
  /** null for neutrals. */
  side: Side | null;
  force: Force;
  spent?: boolean;
  /** The whole tray is picked out, or one kind of figure on it. */
  chosen?: Kind | boolean;
}

/** Its origin is the middle of its top edge. */
export function Tray({ side, force: figures, spent, chosen }: TrayProps) {
  const force = useLabels()(side, figures);
  const { fill, figure, edge, corner } = side ? TRAY[side] : NEUTRAL_TRAY;
  const width = widthOf(force);
  const base = { x: 0, width, height: HEIGHT, rx: corner };
  const column = (n: number) => 1 + tabsOf(force.leaders) + n * COLUMN;
  const halo = { fill: "none", stroke: GOLD, "stroke-width": 3, rx: corner + 1, y: -2, height: HEIGHT + 4 };
  return (
    <g
      transform={`translate(${-width / 2} 0)`}
      style={{ color: figure }}
      fill={figure}
      text-anchor="middle"
      font-weight="bold"
    >
      {!spent && side && <rect {...base} x="1.2" y="2" fill={INK} opacity="0.4" />}
      <rect
        {...base}
        fill={fill}
        stroke={edge}
        stroke-width="1.2"
        stroke-dasharray={side ? undefined : "3 2"}
      />
      {force.leaders.map((leader, n) => (
        <g key={n} transform={`translate(${tabsOf(force.leaders.slice(0, n)) + tabOf(leader) / 2 + 0.5} 0)`}>
          {/* A standard, since one more horseman over a numeral reads as cavalry. */}
          <path d="M-6.5 17.5V2.5H-5v1H8L4.5 7.5 8 11.5H-5v6z" />
          <text y="26.5" font-size={sizeOf(leader)}>
            {leader}
          </text>
          {kindsIn(force).length > 0 && (
            <path d={`M${tabOf(leader) / 2} 3v23`} stroke={figure} stroke-width="0.6" />
          )}
        </g>
      ))}
      {kindsIn(force).map((kind, n) => (
        <g key={kind} data-kind={kind} transform={`translate(${column(n) + COLUMN / 2} 0)`}>
          <rect x={-COLUMN / 2} width={COLUMN} height={HEIGHT} fill="transparent" />
          <WarFigure side={side ?? undefined} kind={kind} x={0} y={9.5} size={17} />
          <text y="27" font-size="11">
            {force[kind]}
          </text>
        </g>
      ))}
      {spent && <rect {...base} fill={PAPER} opacity="0.42" />}
      {spent && (
        <g transform={`translate(${width - 1} 1)`} stroke={INK}>
          <circle r="5" fill={PAPER} stroke-width="0.8" />
          <path d="M-2.6 0l1.8 2.2 3.4-4.4" fill="none" stroke-width="1.4" />
        </g>
      )}
      {chosen === true && <rect {...halo} x="-2" width={width + 4} />}
      {typeof chosen === "string" && (
        <rect {...halo} x={column(kindsIn(force).indexOf(chosen)) - 1.5} width={COLUMN + 3} />
      )}
    </g>
  );
}

/** Where an area's first row of trays begins. */
export const traySite = ([x, y]: Point): Point => [x, y + 7];

/** Rows of trays, shrunk until they fit under the area's name. */
function arrange(forces: Force[]): { scale: number; spots: Point[] } {
  const rows: number[][] = [];
  const span = (row: number[]) => row.reduce((sum, width) => sum + width + GAP, -GAP);
  const room = ROOM[0] * Math.max(1.2, Math.sqrt(forces.length / 2.5));
  for (const width of forces.map(widthOf)) {
    const row = rows.at(-1);
    if (row && span([...row, width]) <= room) row.push(width);
    else rows.push([width]);
  }
  const spots = rows.flatMap((row, n) =>
    row.map(
      (width, place): Point => [
        span(row.slice(0, place)) + GAP + (width - span(row)) / 2,
        n * (HEIGHT + GAP),
      ],
    ),
  );
  return {
    spots,
    scale: Math.min(1, ROOM[0] / Math.max(...rows.map(span)), ROOM[1] / (rows.length * (HEIGHT + GAP))),
  };
}

interface Props {
  chart: Chart;
  /** For each area, in the chart's order. */
  groups: Group[][];
  chosen?(group: Group): TrayProps["chosen"];
}

export function Trays({ chart, groups, chosen }: Props) {
  const labelled = useLabels();
  return (
    <g>
      {chart.regions.map(({ id, centre }, area) => {
        const here = groups[area];
        if (!here?.length) return null;
        const { scale, spots } = arrange(here.map(({ side, force }) => labelled(side, force)));
        return (
          <g key={id} data-area={id} transform={`translate(${pair(traySite(centre))}) scale(${scale})`}>
            {here.map((group, n) => (
              <g
                key={`${notation(group.force)} ${group.spent}`}
                data-group={n}
                data-side={group.side}
                data-force={notation(group.force)}
                data-spent={group.spent || undefined}
                transform={`translate(${pair(spots[n] as Point)})`}
              >
                <Tray {...group} chosen={chosen?.(group)} />
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
}
