// Neutral countries: their tint, their names and their garrisons.

import { useMemo } from "preact/hooks";
import { isEmpty } from "../force";
import type { MarnonScenario, MarnonView } from "../types";
import type { Point } from "./atlas";
import { type Chart, type Region, territory } from "./chart";
import { distance, mean, pair, ringsPath } from "./geometry";
import { HALO, NEUTRAL_INK } from "./inks";
import { balance } from "./lettering";
import { HEIGHT, Tray, traySite } from "./Trays";

interface Props {
  chart: Chart;
  scenario: MarnonScenario;
  view?: MarnonView;
}

/** The areas that are still neutral, by their country's name, which may be empty. */
function countriesOf({ scenario, view }: Props): [string, number[]][] {
  const countries = new Map<string, number[]>();
  scenario.areas.forEach((area, index) => {
    const { holder, neutral } = view?.areas[index] ?? area;
    const name = area.country ?? "";
    if (!holder && (neutral || name)) countries.set(name, [...(countries.get(name) ?? []), index]);
  });
  return [...countries];
}

export function NeutralLand(props: Props) {
  const countries = countriesOf(props);
  return useMemo(
    () => (
      <g
        fill={NEUTRAL_INK}
        fill-opacity="0.13"
        fill-rule="evenodd"
        stroke={NEUTRAL_INK}
        stroke-width="5"
        stroke-opacity="0.5"
        stroke-dasharray="11 5"
      >
        {countries.map(([name, areas]) => (
          <path key={name} d={ringsPath(territory(props.chart, (area) => areas.includes(area)))} />
        ))}
      </g>
    ),
    [props.chart, JSON.stringify(countries)],
  );
}

/** It stands in the most central of the country's areas, below any figures. */
function CountryName({ name, regions }: { name: string; regions: Region[] }) {
  const middle = mean(regions.map(({ centre }) => centre));
  const { centre } = regions.reduce((a, b) =>
    distance(b.centre, middle) < distance(a.centre, middle) ? b : a,
  );
  const [x, y] = traySite(centre);
  return (
    <text
      font-size="8.5"
      font-weight="bold"
      letter-spacing="1"
      text-anchor="middle"
      fill={NEUTRAL_INK}
      {...HALO}
    >
      {balance(name.toUpperCase(), 16).map((line, n) => (
        <tspan key={line} x={x} y={y + HEIGHT + 11 + 9 * n}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

export function CountryNames(props: Props) {
  const regionsOf = (areas: number[]) => areas.flatMap((area) => props.chart.regions[area] ?? []);
  return (
    <g>
      {countriesOf(props).map(
        ([name, areas]) => name && <CountryName key={name} name={name} regions={regionsOf(areas)} />,
      )}
    </g>
  );
}

/** Without a view, they are as at the start. */
export function Garrisons({ chart, scenario, view }: Props) {
  const areas = view?.areas ?? scenario.areas.map(({ id, side, force }) => ({ id, side, ...force }));
  return (
    <g>
      {areas.map(
        (area, index) =>
          !area.side &&
          !isEmpty(area) && (
            <g
              key={area.id}
              data-neutral={area.id}
              transform={`translate(${pair(traySite(chart.regions[index]?.centre as Point))})`}
            >
              <Tray side={null} force={area} />
            </g>
          ),
      )}
    </g>
  );
}
