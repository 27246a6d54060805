// A turn pencilled on its map: marches, attacks, retreats and losses.
import type { Side } from "../../../engine/types";
import { distinct, ofType } from "../../../features/report/phrases";
import { SIDES } from "../../../table/setup";
import { Arrow } from "../map/Arrow";
import type { Region } from "../map/chart";
import { chartOf } from "../map/charts";
import { pair } from "../map/geometry";
import { SIDE_INK, TRAY } from "../map/inks";
import { lossesOf, sizeOf, type Turn } from "./words";

/** It stands above an area's name and its town: Red's to the left, and Blue's to the right. */
function Loss({ region, side, figures }: { region: Region; side: Side; figures: number }) {
  const { fill, figure, edge, corner } = TRAY[side];
  const [x, y] = region.centre;
  const above = region.terrain === "town" || region.terrain === "fortress" ? 52 : 30;
  return (
    <g transform={`translate(${pair([x + (side === "red" ? -15 : 15), y - above])})`}>
      <rect x="-14" y="-8" width="28" height="16" rx={corner * 1.5} fill={fill} stroke={edge} />
      <text y="4.5" fill={figure} font-size="12" font-weight="bold" text-anchor="middle">
        −{figures}
      </text>
    </g>
  );
}

export function Marks({ scenario, events }: Turn) {
  const chart = chartOf(scenario);
  const moves = (["march", "retreat", "attack"] as const).flatMap((kind) =>
    ofType(events, kind).map(
      ({ side, from, to }) => [`${kind} ${side} ${from} ${to}`, { kind, side, from, to }] as const,
    ),
  );
  const losses = ofType(events, "losses");
  const tolls = distinct(losses.map(({ area }) => area)).flatMap((area) =>
    SIDES.map((side) => {
      const lost = lossesOf(
        losses.filter((loss) => loss.area === area),
        side,
      );
      const [figures, region] = [sizeOf(lost) + lost.leaders.length, chart.region.get(area)];
      return (
        region &&
        figures > 0 && <Loss key={`${area} ${side}`} region={region} side={side} figures={figures} />
      );
    }),
  );
  return (
    <>
      {[...new Map(moves)].map(([key, { kind, side, from, to }]) => (
        <Arrow key={key} chart={chart} route={[from, to]} kind={kind} colour={SIDE_INK[side ?? "red"]} />
      ))}
      {tolls}
    </>
  );
}
