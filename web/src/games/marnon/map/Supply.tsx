// Beside an area's name: a coin with its revenue, and a tag with the turn when troops are next due there.

import type { MarnonScenario, MarnonView } from "../types";
import type { Chart } from "./chart";
import { pair } from "./geometry";
import { GOLD, INK, TRAY } from "./inks";
import { isTown, letter } from "./lettering";

interface Props {
  chart: Chart;
  scenario: MarnonScenario;
  view?: MarnonView;
}

export function Supply({ chart, scenario, view }: Props) {
  const due = [...(view ?? scenario).reinforcements].sort((a, b) => a.turn - b.turn);
  return (
    <g font-size="9" font-weight="bold" text-anchor="middle">
      {scenario.areas.map(({ id, revenue }, index) => {
        const [region, next] = [chart.regions[index], due.find(({ area }) => area === id)];
        if (!region || !(revenue || next)) return null;
        const { box } = letter(region);
        const [x, y] = [region.centre[0], box.y + box.height - 7];
        // A town's bold name runs past its box.
        const reach = box.width * (isTown(region) ? 0.64 : 0.54);
        return (
          <g key={id}>
            {revenue > 0 && (
              <g transform={`translate(${pair([x + reach + 9, y])})`}>
                <circle r="7" fill={GOLD} stroke={INK} stroke-width="0.9" />
                <text y="3.2" fill={INK}>
                  {revenue}
                </text>
              </g>
            )}
            {next && (
              <g transform={`translate(${pair([x - reach - 13, y])})`}>
                <path
                  d="M-9-6H5l6 6-6 6H-9Z"
                  fill={TRAY[next.side].fill}
                  stroke={TRAY[next.side].edge}
                  stroke-width="0.9"
                />
                <text x="-0.5" y="3.2" fill={TRAY[next.side].figure}>
                  {next.turn}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
