// The event on show, drawn on the map.

import { Arrow } from "../map/Arrow";
import type { Point } from "../map/atlas";
import type { Chart } from "../map/chart";
import { pair } from "../map/geometry";
import { INK, PAPER, SIDE_INK } from "../map/inks";
import { Tray, traySite } from "../map/Trays";
import type { AreaId, MarnonEvent } from "../types";

const CROSS = "M-13 2 13 27M13 2-13 27";

export function Effect({ chart, event, ms }: { chart: Chart; event: MarnonEvent; ms: number }) {
  const { side } = event;
  const site = (area: AreaId): Point => traySite(chart.region.get(area)?.centre ?? [0, 0]);
  const at = (area: AreaId) => `translate(${pair(site(area))})`;
  const timing = { "--ms": `${ms}ms` };
  if (event.type === "losses" || event.type === "raise" || event.type === "reinforcement")
    return (
      <g transform={at(event.area)}>
        <g class={event.type === "losses" ? "war-lost" : "war-raised"} style={timing}>
          <Tray side={side} force={event.force} />
          {event.type === "losses" && <path d={CROSS} stroke={PAPER} stroke-width="5" />}
          {event.type === "losses" && <path d={CROSS} stroke={INK} stroke-width="2.5" />}
        </g>
      </g>
    );
  if (!side) return null;
  switch (event.type) {
    case "march":
    case "enter":
    case "retreat": {
      const [from, to] = [site(event.from), site(event.to)];
      const start = { "--x": `${from[0] - to[0]}px`, "--y": `${from[1] - to[1]}px` };
      return (
        <g>
          <Arrow
            chart={chart}
            route={[event.from, event.to]}
            colour={SIDE_INK[side]}
            kind={event.type === "retreat" ? "retreat" : "march"}
          />
          <g transform={at(event.to)}>
            <g class="war-marching" style={{ ...timing, ...start }}>
              <Tray side={side} force={event.force} />
            </g>
          </g>
        </g>
      );
    }
    case "capture":
    case "works":
    case "bridge": {
      const area = event.type === "bridge" ? event.from : event.area;
      return <path class="war-flash" style={timing} d={chart.region.get(area)?.path} fill={SIDE_INK[side]} />;
    }
    default:
      return null;
  }
}
