// A turn pencilled on its map: marches, attacks, retreats and losses.
import type { Side } from "../../../engine/types";
import { distinct, ofType } from "../../../features/report/phrases";
import { SIDES } from "../../../table/setup";
import { Arrow } from "../map/Arrow";
import type { Point } from "../map/atlas";
import { pair } from "../map/geometry";
import { SIDE_INK, TRAY } from "../map/inks";
import { chartOf } from "../map/survey";
import { lossesOf, sizeOf, type Turn } from "./words";

/** Red's losses stand to the left of an area's name, and Blue's to the right. */
function Loss({ centre: [x, y], side, figures }: { centre: Point; side: Side; figures: number }) {
  const { fill, figure, edge, corner } = TRAY[side];
  return (
    <g transform={`translate(${pair([x + (side === "red" ? -32 : 32), y - 25])})`}>
      <rect x="-15" y="-9" width="30" height="18" rx={corner * 1.5} fill={fill} stroke={edge} />
      <path d="M-11-4l8 8M-3-4l-8 8" stroke={figure} stroke-width="2.2" />
      <text x="6" y="4.5" fill={figure} font-size="13" font-weight="bold" text-anchor="middle">
        {figures}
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
      const [figures, centre] = [sizeOf(lost) + lost.leaders.length, chart.region.get(area)?.centre];
      return (
        centre &&
        figures > 0 && <Loss key={`${area} ${side}`} centre={centre} side={side} figures={figures} />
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
