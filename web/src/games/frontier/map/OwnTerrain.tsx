// Ground of a scenario's own: a wash within its outline, and small drawings round each cell's centre.
import type { Point } from "../../../ui/camera";
import type { FrontierScenario, Ground, Look } from "../types";
import { centreOf, wobble, xy } from "./geometry";
import { outline, shapeOf } from "./outline";
import { drawn, scatter } from "./Scenery";
import "./terrain.css";

/** One path of a look: its class, where its figures stand from the centre, how far they stray, and each one's shape. */
type Layer = [name: string, offsets: number[][], play: number, shape: string | ((spot: Point) => string)];

const round = (across: number, up: number) =>
  `m${-across} 0a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0`;

const CENTRE = [[0, 0]];
// biome-ignore format: a pattern to a line
const [FIVE, BETWEEN, STONES] = [
  [[-22, -24], [24, -20], [0, 6], [-26, 32], [24, 34]],
  [[2, -36], [-33, 3], [33, 8], [-1, 38]],
  [[-34, 2], [-17, -3], [0, 2], [17, -2], [34, 2], [2, -34], [-2, -17], [2, 19], [-2, 35]],
];
const BUSH = "m-11 4a5 5 0 0 1 2-9a6.5 6.5 0 0 1 12-2a6 6 0 0 1 8 11z";
const TRENCH = "m-50 6h11v-14h22v14h34v-14h22v14h11";
const BROKEN_WALLS = [
  "m-14 10v-16l6-9l3 6l3-2v8l5 1v4l6 1l5 3v4z",
  "m-13 10v-7l5-2v-7l5 1l2-11l5 3v5l4-2l4 8v12z",
];

// Each keeps within 50 of the centre, so that it suits a square and a hex alike.
// biome-ignore format: a layer to a line
const LOOK_LAYERS: Record<Look, Layer[]> = {
  rough: [
    ["rocks", FIVE, 6, (spot) => `m-8 4l2-7l${6 + 2 * wobble(spot, 21)}-4l6 4l2 7z`],
    ["pebbles", BETWEEN, 5, "m-6 0h.1m7-3h.1m4 6h.1"],
  ],
  marsh: [
    ["pools", FIVE, 4, "m-15 1h30m-23 5h17"],
    ["reeds", FIVE, 4, "v-15m-3 15l-4-12m10 12l4-12m-13 12l-6-6m18 6l6-6"],
    ["pools", BETWEEN, 3, "m-6 0h12"],
  ],
  ford: [
    ["shallows", FIVE.filter(([x]) => x !== 0), 3, "m-11-3q4-4 7 0t7 0t7 0"],
    ["stones", STONES, 2, round(6.5, 4.5)],
  ],
  scrub: [
    ["bushes", FIVE, 5, BUSH],
    ["twigs", BETWEEN, 4, "v-8m0 8l-5-6m5 6l5-6"],
  ],
  trench: [
    ["spoil", CENTRE, 0, TRENCH],
    ["ditch", CENTRE, 0, TRENCH],
    ["wire", [[0, -35], [0, 33]], 0, "m-30 0h60m-54-4l8 8m0-8l-8 8m20-8l8 8m0-8l-8 8m20-8l8 8m0-8l-8 8"],
  ],
  field: [
    ["furrows", CENTRE, 0, "m-26-37h52m-61 15h70m-78 15h86m-86 15h86m-78 15h70m-61 15h52"],
    ["corn", [[-20, -22], [20, -22], [0, -7], [-28, 8], [28, 8], [-12, 23], [14, 38]], 0, "v-10m0 6l-3-4m3 4l3-4"],
  ],
  ruin: [
    ["walls", [[-23, -22], [24, -20], [-22, 28], [23, 30]], 3, (spot) => BROKEN_WALLS[wobble(spot, 22) > 0 ? 1 : 0] ?? ""],
    ["gaps", [[-23, -22], [24, -20], [-22, 28], [23, 30]], 3, "m-2 10v-6"],
    ["rubble", [[0, 3], [-36, 5], [37, 7]], 3, "m-7 0h5v3h-5zm8-4h4v3h-4zm1 7h5v3h-5z"],
  ],
};

function Patches({ look, shape, centres }: { look: Look; shape: string; centres: Point[] }) {
  return (
    <g class={`fr-own fr-look-${look}`}>
      <path class="fr-wash" d={shape} />
      {LOOK_LAYERS[look].map(([name, offsets, play, figure], index) => (
        <path
          key={index}
          class={`fr-${name}`}
          d={drawn(
            scatter(centres, offsets, play),
            (spot) => `M${xy(spot)}${typeof figure === "string" ? figure : figure(spot)}`,
          )}
        />
      ))}
    </g>
  );
}

export function OwnTerrain({ scenario }: { scenario: FrontierScenario }) {
  return (
    <>
      {scenario.terrains.map(({ name, look }) => {
        const lies = ({ terrain }: Ground) => terrain.includes(name);
        return (
          <Patches
            key={name}
            look={look}
            shape={shapeOf(outline(scenario, lies, { inset: 4, waver: look === "field" ? 0 : 4 }))}
            centres={scenario.ground.filter(lies).map(({ square }) => centreOf(scenario, square))}
          />
        );
      })}
    </>
  );
}

/** One square of a look, for a key or a button. */
export function TerrainSwatch({ look, size = 34 }: { look: Look; size?: number }) {
  return (
    <svg class="fr-swatch" viewBox="-50 -50 100 100" width={size} height={size} aria-hidden="true">
      <Patches look={look} shape="M-50-50h100v100h-100z" centres={[{ x: 0, y: 0 }]} />
    </svg>
  );
}
