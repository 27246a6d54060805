// Drawn mountains, woods and grass, scattered inside each area and clear of its name.

import type { Point } from "./atlas";
import type { Chart, Region } from "./chart";
import { bounds, hash, inside, pair, tenths, thin } from "./geometry";
import { FADED_INK, INK, LEAF } from "./inks";
import { letter } from "./lettering";

interface Spot {
  at: Point;
  /** From -1 to 1: what makes this one unlike its neighbours. */
  quirk: number;
}

/** Places on a shaken lattice, north first, where a drawing of this half-width and height fits. */
function scatter(region: Region, [across, down]: Point, [half, tall]: Point): Spot[] {
  const rings = region.rings.map((ring) => thin(ring, 3));
  const box = bounds(rings.flat());
  const name = letter(region).box;
  const spots: Spot[] = [];
  for (let row = Math.floor(box.y / down); row * down < box.y + box.height; row++) {
    for (let column = Math.floor(box.x / across); column * across < box.x + box.width; column++) {
      const x = (column + (row & 1) / 2 + 0.22 * hash(column, row, 1)) * across;
      const y = (row + 0.2 * hash(column, row, 2)) * down;
      const hides =
        x + half / 2 > name.x &&
        x - half / 2 < name.x + name.width &&
        y > name.y &&
        y - tall * 0.7 < name.y + name.height;
      const extremes: Point[] = [
        [x - half, y + 2],
        [x + half, y + 2],
        [x, y - tall],
      ];
      if (hides || !extremes.every((point) => inside(point, rings))) continue;
      spots.push({ at: [x, y], quirk: hash(column, row, 3) });
    }
  }
  return spots;
}

/** Lit from the north-west, as engravers drew them. */
function Peak({ at, quirk }: Spot) {
  const size = 1 + 0.22 * quirk;
  const lean = tenths(3 * Math.sin(quirk * 40));
  return (
    <g transform={`translate(${pair(at)}) scale(${size.toFixed(2)})`}>
      <path d={`M-16 0Q-10-4-7-10L-4-12 ${lean} -20 5-13 8-11Q11-4 17 0`} fill="#eadbb6" />
      <path d={`M${lean} -20 5-13 8-11Q11-4 17 0L3 1 4-5 0-9 1-13Z`} fill="#a58f69" stroke="none" />
      <path
        d={`M${lean} -20 1-13 0-9 4-5M4-12 6-6M7-9 9-2M10-5 12-1M-6-8-8-3M-3-10-4-6`}
        fill="none"
        stroke-width="0.55"
      />
    </g>
  );
}

function Mountains({ region }: { region: Region }) {
  return (
    <g stroke={INK} stroke-width="0.9">
      {scatter(region, [28, 15], [11, 13]).map((spot) => (
        <Peak key={pair(spot.at)} {...spot} />
      ))}
    </g>
  );
}

const BROADLEAF = "m-3.4-2.5a2.7 2.7 0 0 1-.5-4.8a3.9 3.9 0 0 1 7.6-.2a2.7 2.7 0 0 1-.3 5z";
const FIR = "m-4-2 2.2-3.6h-1.2l3-6.4 3 6.4h-1.2l2.2 3.6z";

function Woods({ region }: { region: Region }) {
  const trees = scatter(region, [13, 10.5], [6, 12]).filter(({ quirk }) => quirk > -0.78);
  const each = (shape: (quirk: number) => string) =>
    trees.map(({ at, quirk }) => `M${pair(at)}${shape(quirk)}`).join("");
  return (
    <g stroke="#49522f" stroke-width="0.7">
      <path d={each(() => "m0-3v3.4h4")} fill="none" />
      <path d={each((quirk) => (quirk > 0.55 ? FIR : BROADLEAF))} fill={LEAF} />
      <path
        d={each((quirk) => (quirk > 0.55 ? "m1-7 1 4" : "m2.2-7q1 2.6-1.6 3.2"))}
        fill="none"
        stroke-width="0.5"
      />
    </g>
  );
}

function Grass({ region }: { region: Region }) {
  const tufts = scatter(region, [27, 19], [9, 8]).filter(({ quirk }) => quirk > 0.2);
  const tuft = ({ at, quirk }: Spot) =>
    `M${pair(at)}${quirk > 0.8 ? "m-7 0q5-7 10-2l3 2m-4-2 1 2" : "v-3.2m-1.6 3.2-1.2-2.4m4.4 2.4 1.2-2.4"}`;
  return (
    <path
      d={tufts.map(tuft).join("")}
      fill="none"
      stroke={FADED_INK}
      stroke-width="0.6"
      stroke-opacity="0.7"
    />
  );
}

const ART: Partial<Record<Region["terrain"], typeof Grass>> = {
  open: Grass,
  woods: Woods,
  mountains: Mountains,
};

export function Scenery({ chart }: { chart: Pick<Chart, "regions"> }) {
  return (
    <g stroke-linejoin="bevel">
      {chart.regions.map((region) => {
        const Art = ART[region.terrain];
        return Art && <Art key={region.id} region={region} />;
      })}
    </g>
  );
}
