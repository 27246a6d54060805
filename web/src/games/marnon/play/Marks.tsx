// What is drawn on the map for the player who is deciding: targets, engineers' tasks and recruits.

import { percent } from "../../../ui/format";
import { leaderName, surname } from "../force";
import type { Point } from "../map/atlas";
import { borderKey, type Chart } from "../map/chart";
import { pair } from "../map/geometry";
import { GOLD, INK, PAPER, SEA_INK, SIDE_INK, TRAY } from "../map/inks";
import { clip, isTown, letter } from "../map/lettering";
import { WarFigure } from "../map/WarFigure";
import { Bridge, STAR_FORT, townSite } from "../map/Works";
import type { AreaId, RaiseChoice, Task } from "../types";
import type { Orders, Target } from "./useOrders";
import type { War } from "./war";

interface Props {
  war: War;
  chart: Chart;
  orders: Orders;
}

/** The areas that can be chosen, lit from below and edged in gold. */
export function Washes({ chart, orders }: Props) {
  const lit = [...orders.targets, ...orders.towns.filter(({ problem }) => !problem)];
  const path = (area: AreaId | null | undefined) => chart.region.get(area ?? "")?.path;
  return (
    <g fill-rule="evenodd" stroke-linejoin="round">
      <g pointer-events="none">
        {lit.map(({ area }) => (
          <path key={area} d={path(area)} fill="#fff3b0" fill-opacity="0.45" stroke={GOLD} stroke-width="5" />
        ))}
        {orders.pointed && (
          <path d={path(orders.pointed)} fill="#fff" fill-opacity="0.22" stroke={INK} stroke-width="2.5" />
        )}
      </g>
      {chart.regions.map(({ id, path }) => (
        <path key={id} d={path} data-area={id} fill="none" pointer-events="fill" />
      ))}
    </g>
  );
}

function badgeSite(chart: Chart, area: AreaId): Point {
  const region = chart.region.get(area);
  if (!region) return [0, 0];
  const [x, y] = townSite(region.centre);
  // Above a town's roofs, or else above the name.
  return [x, isTown(region) ? y - 22 : letter(region).box.y - 12];
}

const SWORDS = "M-5-5 5 5M5-5-5 5M1.5 5 5 1.5M-1.5 5-5 1.5";
const CHEVRONS = ["M-4.5-2.5 0 2.5 4.5-2.5", "M-4.5-5 0-.5 4.5-5M-4.5 0 0 4.5 4.5 0"];

/** One chevron for a step and two for two, or crossed swords with the chance of taking the area. */
function Badge({ target: { odds, route, cost } }: { target: Target }) {
  const words = [odds && percent(odds.taken), cost > 1 && `${cost} act.`].filter(Boolean).join(" · ");
  const width = words ? 27 + words.length * 7.6 : 21;
  const ink = odds ? PAPER : INK;
  return (
    <g transform={`translate(${-width / 2} 0)`}>
      <rect
        y="-10.5"
        width={width}
        height="21"
        rx="10.5"
        fill={odds ? INK : GOLD}
        stroke={odds ? GOLD : INK}
        stroke-width="1.3"
      />
      <path
        d={odds ? SWORDS : CHEVRONS[route.length - 2]}
        transform="translate(10.5 0)"
        fill="none"
        stroke={ink}
        stroke-width="1.9"
        stroke-linecap="round"
      />
      <text x="20" y="4.3" font-size="12" font-weight="bold" fill={ink}>
        {words}
      </text>
    </g>
  );
}

function TaskMark({ chart, orders, task }: Props & { task: Task }) {
  const from = orders.unit?.area ?? task.area;
  const crossing = chart.crossings.get(borderKey(from, task.area));

  return (
    <g data-action={task.action} transform={`translate(${pair(crossing?.at ?? badgeSite(chart, from))})`}>
      <title>{crossing ? "Build a bridge here" : "Add a stage of works"}</title>
      <circle r="15" fill={GOLD} stroke={INK} stroke-width="1.3" />
      {crossing ? (
        <g transform="scale(0.8)">
          <path d="M0-17V17" transform={`rotate(${crossing.angle})`} stroke={SEA_INK} stroke-width="7" />
          <Bridge at={[0, 0]} angle={crossing.angle} />
        </g>
      ) : (
        <path d={STAR_FORT} transform="scale(0.4 0.58)" fill={PAPER} stroke={INK} stroke-width="3" />
      )}
    </g>
  );
}

const RECRUIT = 38;

/** The figures that the chosen town can raise, with their prices, laid out above it. */
function Recruits({ war, chart, area, choices }: Props & { area: AreaId; choices: RaiseChoice[] }) {
  const side = war.deciding ?? "red";
  const { box } = chart;
  const [x, y] = badgeSite(chart, area);
  const width = choices.length * RECRUIT + 4;
  const left = Math.max(box.x + 4, Math.min(x - width / 2, box.x + box.width - width - 4));
  return (
    <g
      transform={`translate(${pair([left, Math.max(box.y + 4, y - 64)])})`}
      text-anchor="middle"
      font-weight="bold"
    >
      <path
        d={`M0 0H${width}V48H${x - left + 7}l-7 9-7-9H0Z`}
        fill={PAPER}
        stroke={SIDE_INK[side]}
        stroke-width="1.5"
      />
      {choices.map(({ action, kind, leader, cost, problem }, n) => (
        <g
          key={action}
          data-action={action}
          data-meaning={action}
          transform={`translate(${4 + n * RECRUIT} 4)`}
          opacity={problem ? 0.35 : 1}
          style={{ color: TRAY[side].figure }}
        >
          <rect width={RECRUIT - 4} height="40" rx="3" fill={TRAY[side].fill} stroke={TRAY[side].edge} />
          <WarFigure side={side} kind={kind} x={17} y={15} size={24} />
          <text x="17" y="36.5" font-size="9" fill="currentColor">
            {leader ? clip(surname(leaderName(war.scenario, side, leader)), 6) : `${cost} CU`}
          </text>
        </g>
      ))}
    </g>
  );
}

export function Marks(props: Props) {
  const { chart, orders } = props;
  return (
    <g class="war-marks">
      {orders.targets.map((target) => (
        <g
          key={target.area}
          data-area={target.area}
          data-target={target.kind}
          transform={`translate(${pair(badgeSite(chart, target.area))})`}
        >
          <Badge target={target} />
        </g>
      ))}
      {orders.tasks.map((task) => (
        <TaskMark key={task.action} {...props} task={task} />
      ))}
      {orders.town && !orders.town.problem && <Recruits {...props} {...orders.town} />}
    </g>
  );
}
