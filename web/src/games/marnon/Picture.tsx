// A still picture of a war: for the start screen, the rulebook, the lab and reports.

import type { PictureProps } from "../../shell/games";
import { ungrouped } from "./groups";
import { ActionArrows } from "./map/Arrow";
import { chartOf } from "./map/charts";
import { Trays } from "./map/Trays";
import { WarMap } from "./map/WarMap";
import type { MarnonScenario, MarnonView } from "./types";

const HEAT = "#6b1f7a";

export function Picture({
  scenario,
  view,
  label,
  small,
  heat,
  actions,
  children,
}: PictureProps<MarnonScenario, MarnonView>) {
  const chart = chartOf(scenario);
  const { x, y, width, height } = chart.box;
  const washes = chart.regions.map(
    ({ id, path }) =>
      !!heat?.[id] && (
        <path key={id} d={path} fill={HEAT} fill-rule="evenodd" opacity={0.08 + 0.62 * heat[id]} />
      ),
  );
  return (
    <svg
      viewBox={`${x} ${y} ${width} ${height}`}
      width="100%"
      role="img"
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      <WarMap
        scenario={scenario}
        view={view}
        unnamed={small}
        washes={washes}
        arrows={actions && <ActionArrows chart={chart} actions={actions} />}
      >
        {view && <Trays chart={chart} groups={view.areas.map(ungrouped)} />}
        {children}
      </WarMap>
    </svg>
  );
}
