// What people have built: towns, star forts and bridges, with the flags and the war aims.

import type { Side } from "../../../engine/types";
import { useArmies } from "../../../ui/armies";
import { Flag as OwnFlag } from "../../../ui/Flag";
import type { AreaId, MapArea, MarnonScenario, MarnonView } from "../types";
import type { Point } from "./atlas";
import { borderKey, type Chart } from "./chart";
import { around, pair, ringsPath } from "./geometry";
import { GOLD, INK, PAPER, TRAY } from "./inks";
import { isTown, letter } from "./lettering";

const ROOF = "#b9694a";

/** Five bastions, seen a little from the south. */
export const STAR_FORT = ringsPath([
  [0, 1, 2, 3, 4].flatMap((bastion) =>
    (
      [
        [-0.36, 17],
        [-0.33, 22],
        [0, 30],
        [0.33, 22],
        [0.36, 17],
      ] as Point[]
    ).map(([turn, reach]): Point => {
      const [x, y] = around([0, 0], reach, (bastion * 2 * Math.PI) / 5 - Math.PI / 2 + turn);
      return [x, y * 0.64];
    }),
  ),
]);

/** Where a town's drawing stands, above its name. */
export const townSite = ([x, y]: Point): Point => [x, y - 25];

function Houses() {
  return (
    <g stroke={INK} stroke-width="0.8" stroke-linejoin="round">
      <path
        d="M-3 6V-9h6V6ZM3 6V-2h11V6ZM-15 7V0h11V7ZM-20 10V4h9v6ZM-6 11V5h11v6ZM9 10V4h10v6Z"
        fill="#fffaf0"
      />
      <path
        d="M-4-9 0-20 4-9ZM3-2V-6h9l3 4ZM-16 0l3-4h7l3 4ZM-21 4l2.5-3.5h6L-10 4ZM-7 5l3-4h7l3 4ZM8 4l3-3.5h6L20 4Z"
        fill={ROOF}
      />
      <path d="M0-6v2.5M-.5 8v3M-16 6.5v1.5M14 6.5v1.5M-22 11h44" fill="none" />
    </g>
  );
}

/** Red flies a square flag and Blue a swallow-tail. A capital's has a star. */
function Flag({ side, capital }: { side: Side; capital: boolean }) {
  const { fill, edge, figure } = TRAY[side];
  const own = useArmies()?.[side].flag;
  return (
    <g transform="translate(-34 6)" stroke={edge} stroke-width="0.9" stroke-linejoin="round">
      {own ? (
        <g transform="translate(0 -28) scale(0.32)">
          <OwnFlag flag={own} side={side} />
        </g>
      ) : (
        <path d={side === "red" ? "M0-27h15v11H0Z" : "M0-27h18l-5 5.5 5 5.5H0Z"} fill={fill} />
      )}
      <path d="M0 0v-29" stroke={INK} stroke-width="1.2" />
      {capital && (
        <path
          d="m7-26 1.1 3.2h3.3l-2.7 2 1 3.2-2.7-2-2.7 2 1-3.2-2.7-2h3.3Z"
          {...(own ? { fill: GOLD, transform: "translate(-7 -11)" } : { fill: figure, stroke: "none" })}
        />
      )}
    </g>
  );
}

interface TownProps {
  fortified: boolean;
  /** The share of a fortress that has been built. */
  progress: number;
}

export function Town({ fortified, progress }: TownProps) {
  return (
    <g stroke={INK} stroke-linejoin="round">
      {fortified && <path d={STAR_FORT} transform="translate(0 2.5)" fill="#8d7b5a" stroke-width="1" />}
      {fortified && <path d={STAR_FORT} fill="#ddcda5" stroke-width="1.5" />}
      {progress > 0 && <path d={STAR_FORT} fill="none" stroke-width="0.8" stroke-dasharray="2 2" />}
      {progress > 0 && (
        <path
          d={STAR_FORT}
          fill="none"
          stroke-width="2.6"
          pathLength="1"
          stroke-dasharray={`${progress} 1`}
        />
      )}
      <g transform={fortified || progress > 0 ? "translate(0 -1) scale(0.72)" : undefined}>
        <Houses />
      </g>
    </g>
  );
}

function Points({ at, points }: { at: Point; points: number }) {
  return (
    <g transform={`translate(${pair(at)})`}>
      <path d="M-7-7H7V2Q7 7 0 10-7 7-7 2Z" fill="#fffaf0" stroke={INK} stroke-width="1" />
      <text y="3.8" font-size={points > 9 ? 9 : 11} font-weight="bold" text-anchor="middle" fill={INK}>
        {points}
      </text>
    </g>
  );
}

export function Bridge({ at, angle }: { at: Point; angle: number }) {
  return (
    <g transform={`translate(${pair(at)}) rotate(${Math.round(angle)})`}>
      <path d="M-9-4H9V4H-9Z" fill={PAPER} />
      <path d="M-12-7.5-8-4H8L12-7.5M-12 7.5-8 4H8L12 7.5" fill="none" stroke={INK} stroke-width="1.8" />
    </g>
  );
}

interface Props {
  chart: Chart;
  scenario: MarnonScenario;
  view?: MarnonView;
}

function Place({ chart, scenario, view, area, index }: Props & { area: MapArea; index: number }) {
  const region = chart.regions[index];
  if (!region) return null;
  if (!isTown(area)) {
    const { box } = letter(region);
    return area.points ? <Points at={[region.centre[0], box.y - 8]} points={area.points} /> : null;
  }
  const now = view?.areas[index];
  const holder = now ? now.holder : area.holder;
  const fortified = now?.fortified ?? area.terrain === "fortress";
  const works = fortified ? 0 : (now?.works ?? 0);
  return (
    <g transform={`translate(${pair(townSite(region.centre))})`}>
      <Town fortified={fortified} progress={works / scenario.worksNeeded} />
      {holder && <Flag side={holder} capital={Object.values(scenario.capitals).includes(area.id)} />}
      {area.points > 0 && <Points at={[31, -13]} points={area.points} />}
      {works > 0 && (
        <text x="30" y="8" font-size="10" font-weight="bold" fill={INK}>
          {works}/{scenario.worksNeeded}
        </text>
      )}
    </g>
  );
}

export function Works(props: Props) {
  const built = new Set(props.view?.bridges.map(([a, b]: [AreaId, AreaId]) => borderKey(a, b)));
  return (
    <g>
      {[...props.chart.crossings].map(
        ([key, { kind, at, angle }]) =>
          (kind === "bridged" || built.has(key)) && <Bridge key={key} at={at} angle={angle} />,
      )}
      {props.scenario.areas.map((area, index) => (
        <Place key={area.id} {...props} area={area} index={index} />
      ))}
    </g>
  );
}
