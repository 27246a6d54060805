// The printed map, which never changes in a war. The holders' colours go between its two layers.

import type { ComponentChildren } from "preact";
import type { Terrain } from "../types";
import type { Label, LabelKind, Point } from "./atlas";
import type { Chart } from "./chart";
import { linePath, pair, ringsPath, thin } from "./geometry";
import { FADED_INK, HALO, INK, PAPER, RIVER, SEA, SEA_INK } from "./inks";
import { isTown, letter } from "./lettering";
import type { EdgeKind } from "./mesh";
import { Ornaments } from "./Ornaments";
import { Scenery } from "./Scenery";

/** How far each water-line stands off the shore, the furthest first, with its ink and the water inside it. */
const WATER_LINES = [
  [24, "#b7c8be", "#d6e0d2"],
  [16, "#a3b9b3", "#d1ddd1"],
  [10, "#8fabaa", "#cbdad0"],
  [5.5, "#7c9d9e", "#c4d6ce"],
  [2.5, "#6a9092", "#bdd2cc"],
] as const;
const GROUND_TINT: Partial<Record<Terrain, string>> = { woods: "#dfe0b2", mountains: "#e6d5ae" };
const BEYOND = "#e4d9bd";
const PATCH = 250;

/** One path for each patch of the sheet. A browser paints in tiles, and can skip only whole paths. */
function patches(lines: Point[][]): ComponentChildren {
  const paths = new Map<string, string>();
  for (const line of lines) {
    const patch = `${line[0]?.map((axis) => Math.floor(axis / PATCH))}`;
    paths.set(patch, (paths.get(patch) ?? "") + linePath(line));
  }
  return [...paths].map(([patch, path]) => <path key={patch} d={path} />);
}

const linesOf = (chart: Chart, kind: EdgeKind) =>
  chart.edges.filter((edge) => edge.kind === kind && edge.line.length).map(({ line }) => line);

/** Each line is a wide stroke of ink along the coast, with a slightly narrower one of water over it. */
function WaterLining({ chart }: { chart: Chart }) {
  const shore = linesOf(chart, "coast").map((line) => [...thin(line, 3), ...line.slice(-1)]);
  return (
    <g fill="none" stroke-linejoin="round" stroke-linecap="round">
      {WATER_LINES.map(([off, ink, water]) => (
        <g key={off}>
          <g stroke={ink} stroke-width={2 * off + 1.2}>
            {patches(shore)}
          </g>
          <g stroke={water} stroke-width={2 * off}>
            {patches(shore)}
          </g>
        </g>
      ))}
    </g>
  );
}

function Graticule({ chart: { box } }: { chart: Chart }) {
  const every = (start: number, length: number) =>
    Array.from({ length: Math.floor(length / 200) }, (_, n) => Math.round(start + 108 + 200 * n));
  const meridians = every(box.x, box.width).map((x) => `M${x} ${box.y}v${box.height}`);
  const parallels = every(box.y, box.height).map((y) => `M${box.x} ${y}h${box.width}`);
  return (
    <path
      d={[...meridians, ...parallels].join("")}
      stroke={SEA_INK}
      stroke-width="0.5"
      stroke-opacity="0.45"
    />
  );
}

export function Ground({ chart }: { chart: Chart }) {
  const island = chart.surround === "sea";

  return (
    <g>
      <rect {...chart.box} fill={island ? SEA : BEYOND} />
      {island && <WaterLining chart={chart} />}
      <Graticule chart={chart} />
      {/* A ring inside another is a lake. */}
      {!island && chart.coast.map((ring) => <path key={ring[0]} d={ringsPath([ring])} fill="#bdd2cc" />)}
      <path d={ringsPath(chart.coast)} fill={PAPER} fill-rule="evenodd" />
      {chart.regions.map(
        ({ id, terrain, path }) =>
          GROUND_TINT[terrain] && <path key={id} d={path} fill={GROUND_TINT[terrain]} fill-rule="evenodd" />,
      )}
    </g>
  );
}

function Lines({ chart }: { chart: Chart }) {
  const of = (kind: EdgeKind) => patches(linesOf(chart, kind));
  return (
    <g fill="none" stroke={INK} stroke-linejoin="bevel">
      <g stroke-width="1.15" stroke-dasharray="4.5 2.5" stroke-opacity="0.7">
        {of("open")}
      </g>
      <g stroke={SEA_INK} stroke-width="1.3">
        {patches(chart.streams)}
      </g>
      <g stroke-width={chart.surround === "sea" ? 1.4 : 1}>{of("coast")}</g>
      <g stroke="#35616b" stroke-width="7" stroke-linecap="round">
        {of("river")}
      </g>
      <g stroke={RIVER} stroke-width="5.2" stroke-linecap="round">
        {of("river")}
      </g>
      <g stroke-width="9" stroke-dasharray="1.2 3">
        {of("barrier")}
      </g>
      <g stroke-width="3">{of("barrier")}</g>
    </g>
  );
}

/** Joins the neighbours that the picture cannot set side by side. A river in the way is drawn across the road. */
function Roads({ chart }: { chart: Chart }) {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      {[...chart.crossings].map(
        ([key, { road, kind, at, angle }]) =>
          road && (
            <g key={key}>
              <path d={linePath(road)} stroke={INK} stroke-width="4" />
              <path
                d={[road[0], road.at(-1)].map((end) => `M${end && pair(end)}h0`).join("")}
                stroke={INK}
                stroke-width="8"
              />
              <path d={linePath(road)} stroke="#e9c98a" stroke-width="2.4" />
              {kind !== "open" && (
                <g transform={`translate(${pair(at)}) rotate(${angle})`}>
                  <path d="M0-14q4 7 0 14t0 14" stroke="#35616b" stroke-width="7" />
                  <path d="M0-14q4 7 0 14t0 14" stroke={RIVER} stroke-width="5.2" />
                </g>
              )}
            </g>
          ),
      )}
    </g>
  );
}

const LABEL_STYLE: Record<LabelKind, object> = {
  sea: { "font-size": 17, "font-style": "italic", "letter-spacing": 2.5, fill: "#35616b" },
  river: { "font-size": 10.5, "font-style": "italic", "letter-spacing": 0.8, fill: "#27545f" },
  land: { "font-size": 25, "letter-spacing": 13, fill: FADED_INK, "fill-opacity": 0.85 },
  hills: { "font-size": 10, "letter-spacing": 3, fill: INK, ...HALO },
};

function Legend({ kind, at, angle, text }: Label) {
  return (
    <text transform={`translate(${pair(at)}) rotate(${angle})`} {...LABEL_STYLE[kind]}>
      {kind === "land" || kind === "hills" ? text.toUpperCase() : text}
    </text>
  );
}

export function Names({ chart }: { chart: Chart }) {
  return (
    <g fill={INK} text-anchor="middle" {...HALO}>
      {chart.regions.map((region) => {
        const { lines, size, top } = letter(region);
        const face = isTown(region) ? { "font-weight": "bold" } : { "font-style": "italic" };
        return (
          <text key={region.id} font-size={size} {...face}>
            {lines.map((line, n) => (
              <tspan key={line} x={region.centre[0]} y={top + n * size}>
                {line}
              </tspan>
            ))}
          </text>
        );
      })}
    </g>
  );
}

export function Engraving({ chart, title }: { chart: Chart; title: string }) {
  return (
    <g>
      <Lines chart={chart} />
      <Scenery chart={chart} />
      <Roads chart={chart} />
      <g text-anchor="middle">
        {chart.labels.map((label) => (
          <Legend key={`${label.at} ${label.text}`} {...label} />
        ))}
      </g>
      <Ornaments chart={chart} title={title} />
    </g>
  );
}
