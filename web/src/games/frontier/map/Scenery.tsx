// The small drawn things: trees, houses, rocks and ripples. Each kind is a few long paths, not many nodes.
import type { Point } from "../../../ui/camera";
import type { GridName } from "../types";
import { polyline, wobble, xy } from "./geometry";

type Props = { centres: Point[] };
type GridProps = Props & { grid: GridName };

/** A point near an offset from a square's centre. */
function near(centre: Point, [x = 0, y = 0]: number[], play: number): Point {
  const spot = { x: centre.x + x, y: centre.y + y };
  return { x: spot.x + play * wobble(spot, 11), y: spot.y + play * wobble(spot, 12) };
}

export const scatter = (centres: Point[], offsets: number[][], play: number) =>
  centres.flatMap((centre) => offsets.map((offset) => near(centre, offset, play)));

export const drawn = (spots: Point[], draw: (spot: Point) => string) => spots.map(draw).join("");

// From the back to the front, so that a nearer tree overlaps a farther one.
// biome-ignore format: a row of trees to a line
const TREE_ROWS: Record<GridName, number[][][]> = {
  squares: [
    [[-30, -33], [3, -36], [32, -30]],
    [[-15, -6], [18, -3]],
    [[-32, 20], [0, 26], [32, 23]],
  ],
  hexes: [
    [[-17, -38], [18, -36]],
    [[-39, -10], [0, -13], [39, -8]],
    [[-22, 14], [23, 16]],
    [[0, 30]],
  ],
};

function crown(spot: Point): string {
  const radius = 13 + 2 * wobble(spot, 13);
  const lobes = Array.from({ length: 8 }, (_, lobe) => {
    const angle = (lobe * 2 * Math.PI) / 7 + wobble(spot, 14);
    return xy({ x: spot.x + radius * Math.cos(angle), y: spot.y + 0.9 * radius * Math.sin(angle) });
  });
  return `M${lobes.join("A6.5 6.5 0 0 1 ")}z`;
}

export function Trees({ grid, centres }: GridProps) {
  const row = (offsets: number[][], index: number) => {
    const spots = scatter(centres, offsets, 4.5);
    return (
      <g key={index}>
        <path
          class="fr-shadow"
          d={drawn(spots, (spot) => `M${xy(spot)}m-5 19a11 3.5 0 1 0 22 0a11 3.5 0 1 0-22 0`)}
        />
        <path class="fr-trunk" d={drawn(spots, (spot) => `M${xy(spot)}v20`)} />
        <path class="fr-crown" d={drawn(spots, crown)} />
        <path
          class="fr-leaves"
          d={drawn(spots, (spot) => `M${xy(spot)}m9-2q1 5-4 6m-1 1q-3 5-8 2m-3-9q1-4 5-3`)}
        />
      </g>
    );
  };
  return <>{TREE_ROWS[grid].map(row)}</>;
}

// In the corners, to leave room for a road.
// biome-ignore format: a grid to a line
const PLOTS: Record<GridName, number[][]> = {
  squares: [[-30, -24], [28, -26], [-29, 32], [29, 30]],
  hexes: [[-22, -32], [23, -33], [-42, 1], [42, 2], [-23, 37], [22, 36]],
};

/** A gable end and a side wall, seen from the south. A few are towers. */
function house(spot: Point) {
  const tower = wobble(spot, 15) > 0.66;
  const [gable, side, height, pitch] = tower ? [13, 6, 22, 13] : [13, 15 + 3 * wobble(spot, 16), 12, 10];
  const start = `M${xy({ x: spot.x - (gable + side) / 2, y: spot.y + (tower ? 14 : 10) })}`;
  return {
    front: `${start}v${-height}l${gable / 2} ${-pitch}l${gable / 2} ${pitch}v${height}z`,
    side: `${start}m${gable} 0v${-height}h${side}v${height}z`,
    roof: `${start}m${gable} ${-height}l${-gable / 2} ${-pitch}h${tower ? 0 : side}L${xy({ x: spot.x + (gable + side) / 2 + 1, y: spot.y + (tower ? 14 : 10) - height })}z`,
    openings: `${start}m${gable / 2} 0v-7${tower ? "m0-8v-4" : "m11 2v-3m6 0v3"}`,
  };
}

export function Houses({ grid, centres }: GridProps) {
  const houses = scatter(centres, PLOTS[grid], 2.5).map(house);
  const parts = ["front", "side", "roof", "openings"] as const;
  return (
    <g class="fr-houses">
      {parts.map((part) => (
        <path key={part} class={`fr-${part}`} d={houses.map((each) => each[part]).join("")} />
      ))}
    </g>
  );
}

const PEAKS = [[[-14, -2]], [[19, 14]], [[-15, 38]]];

export function Crags({ centres }: Props) {
  const row = (offsets: number[][], index: number) => {
    const rocks = scatter(centres, offsets, 4).map((foot) => {
      const height = 36 + 6 * wobble(foot, 17);
      const point = (x: number, up: number) => ({ x: foot.x + x, y: foot.y - up * height });
      const shade = [point(-2, 1), point(9, 0.7), point(14, 0.74), point(27, 0), point(4, -0.08)];
      return {
        lit: `${polyline([point(-27, 0), point(-18, 0.5), point(-12, 0.55), ...shade])}z`,
        dark: `${polyline([...shade, point(-2, 0.3), point(2, 0.55)])}z`,
      };
    });
    return (
      <g key={index} class="fr-crags">
        <path d={rocks.map((rock) => rock.lit).join("")} />
        <path d={rocks.map((rock) => rock.dark).join("")} />
      </g>
    );
  };
  return <>{PEAKS.map(row)}</>;
}

export function Ripples({ centres }: Props) {
  const spots = scatter(
    centres,
    [
      [-26, -18],
      [4, 2],
      [-20, 22],
    ],
    7,
  );
  return <path class="fr-ripples" d={drawn(spots, (spot) => `M${xy(spot)}q4-4 8 0t8 0t8 0`)} />;
}

export function Tufts({ centres }: Props) {
  const spots = scatter(
    centres.filter((centre) => wobble(centre, 18) > 0.25),
    [[0, 0]],
    30,
  );
  return <path class="fr-tufts" d={drawn(spots, (spot) => `M${xy(spot)}l-3-5m6 5v-7m3 7l3-5`)} />;
}
