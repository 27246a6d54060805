// What surrounds the land on an atlas page: the graduated frame, the compass and the cartouche.

import type { Box } from "../../../ui/camera";
import type { Point } from "./atlas";
import type { Chart } from "./chart";
import { inside, pair } from "./geometry";
import { INK, PAPER, RUBRIC } from "./inks";
import { balance, clip } from "./lettering";

const COMPASS: Point = [48, 58];
const CARTOUCHE: Point = [112, 56];

/** The first corner of the sheet where something of this half-size lies wholly off the land. */
function freeCorner(chart: Chart, [wide, tall]: Point, order: Point[], taken: Point | null): Point | null {
  const { x, y, width, height } = chart.box;
  const shore = chart.coast.flat();
  const corners = order.map(
    ([east, south]): Point => [
      x + width / 2 + east * (width / 2 - wide - 16),
      y + height / 2 + south * (height / 2 - tall - 16),
    ],
  );
  const covers = (at: Point, other: Point, spare: number) =>
    Math.abs(other[0] - at[0]) < wide + spare && Math.abs(other[1] - at[1]) < tall + spare;
  const free = (at: Point) =>
    !inside(at, chart.coast) &&
    !(taken && covers(at, taken, CARTOUCHE[0])) &&
    !shore.some((point) => covers(at, point, 0));
  return corners.find(free) ?? null;
}

function Compass({ at }: { at: Point }) {
  const ray = (angle: number, length: number) => (
    <g key={angle} transform={`rotate(${angle})`}>
      <path d={`M0 0 0-${length} 5.5-5.5Z`} fill={angle ? INK : RUBRIC} />
      <path d={`M0 0 0-${length}-5.5-5.5Z`} fill={PAPER} />
    </g>
  );
  return (
    <g transform={`translate(${pair(at)})`} stroke={INK} stroke-width="0.7" stroke-linejoin="round">
      <circle r="31" fill={PAPER} fill-opacity="0.6" />
      <circle r="28.5" fill="none" stroke-width="4" pathLength="128" stroke-dasharray="0.5 1.5" />
      <circle r="26" fill="none" />
      {[45, 135, 225, 315].map((angle) => ray(angle, 27))}
      {[0, 90, 180, 270].map((angle) => ray(angle, 43))}
      <circle r="2.4" fill={PAPER} />
      <text y="-47" font-size="13" stroke="none" fill={INK} text-anchor="middle">
        N
      </text>
    </g>
  );
}

const plaque = (x: number, y: number, bite: number) => {
  const arc = `A${bite} ${bite} 0 0 0`;
  return `M${bite - x} ${-y}H${x - bite}${arc} ${x} ${bite - y}V${y - bite}${arc} ${x - bite} ${y}H${bite - x}${arc} ${-x} ${y - bite}V${bite - y}${arc} ${bite - x} ${-y}Z`;
};

function Cartouche({ at, title }: { at: Point; title: string }) {
  const lines = balance(title, 15).map((line) => clip(line, 30));
  const size = Math.min(20, 300 / Math.max(...lines.map((line) => line.length)));
  const [x, y] = [CARTOUCHE[0] - 4, CARTOUCHE[1] - 4];
  return (
    <g transform={`translate(${pair(at)})`} fill={INK} text-anchor="middle">
      <path d={plaque(x, y, 11)} transform="translate(2.5 3)" opacity="0.22" />
      <path d={plaque(x, y, 11)} fill={PAPER} stroke={INK} stroke-width="1.6" />
      <path d={plaque(x - 4, y - 4, 11)} fill="none" stroke={INK} stroke-width="0.6" />
      <text y="-29" font-size="8.5" letter-spacing="2">
        THE SEAT OF WAR
      </text>
      {lines.map((line, n) => (
        <text
          key={line}
          y={7 + (n - (lines.length - 1) / 2) * (size + 3)}
          font-size={size}
          font-style="italic"
        >
          {line}
        </text>
      ))}
      {[1, -1].map((way) => (
        <path
          key={way}
          transform={`translate(0 35) scale(${way} 1)`}
          d="M7 0C16-7 24 6 36 1 42-2 39-6 36-4M36 1Q50 3 66 0"
          fill="none"
          stroke={INK}
          stroke-width="0.8"
        />
      ))}
      <path d="M0 31 4 35 0 39-4 35Z" fill={RUBRIC} />
    </g>
  );
}

function Frame({ box }: { box: Box }) {
  const inset = (by: number) => ({
    x: box.x + by,
    y: box.y + by,
    width: box.width - 2 * by,
    height: box.height - 2 * by,
  });
  return (
    <g fill="none" stroke={INK}>
      <rect {...inset(5)} stroke={PAPER} stroke-width="10" />
      <rect {...inset(1.2)} stroke-width="2.4" />
      <rect {...inset(6)} stroke-width="0.6" />
      <rect {...inset(8)} stroke-width="1.6" stroke-dasharray="25 25" />
      <rect {...inset(10)} stroke-width="0.6" />
    </g>
  );
}

const CORNERS: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export function Ornaments({ chart, title }: { chart: Chart; title: string }) {
  const cartouche = title ? (chart.cartouche ?? freeCorner(chart, CARTOUCHE, CORNERS, chart.compass)) : null;
  const compass =
    chart.compass ?? freeCorner(chart, COMPASS, [...CORNERS.slice(2), ...CORNERS.slice(0, 2)], cartouche);
  return (
    <g>
      <Frame box={chart.box} />
      {compass && <Compass at={compass} />}
      {cartouche && <Cartouche at={cartouche} title={title} />}
    </g>
  );
}
