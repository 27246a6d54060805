// The layers of a war's map, in order, for any `<svg>` whose viewBox is the chart's box.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ArmiesContext, variablesOf } from "../../../ui/armies";
import type { MarnonScenario, MarnonView } from "../types";
import { chartOf } from "./charts";
import { Holdings } from "./Holdings";
import { SERIF } from "./inks";
import { CountryNames, Garrisons, NeutralLand } from "./Neutrals";
import { SeaCrossings } from "./SeaCrossings";
import { Engraving, Ground, Names } from "./Sheet";
import { Supply } from "./Supply";
import { WarContext } from "./Trays";
import { Works } from "./Works";

interface Props {
  scenario: MarnonScenario;
  /** Without it, the holders and the works are as at the start. */
  view?: MarnonView;
  unnamed?: boolean;
  /** Drawn on the land, under all that is engraved. */
  washes?: ComponentChildren;
  /** Drawn over that, but under the names. */
  arrows?: ComponentChildren;
  /** Drawn over everything. */
  children?: ComponentChildren;
}

export function WarMap({ scenario, view, unnamed, washes, arrows, children }: Props) {
  const chart = chartOf(scenario);
  const war = { chart, scenario, view };
  const { title } = scenario;
  const [ground, engraving, names] = useMemo(
    () => [
      <Ground key="ground" chart={chart} />,
      <Engraving key="engraving" chart={chart} title={title} />,
      <Names key="names" chart={chart} />,
    ],
    [chart, title],
  );
  const works = useMemo(
    () => <Works chart={chart} scenario={scenario} view={view} />,
    [chart, scenario, view],
  );
  return (
    <g font-family={SERIF} style={variablesOf(scenario.armies)}>
      <ArmiesContext.Provider value={scenario.armies}>
        <g pointer-events="none">
          {ground}
          <Holdings chart={chart} holders={(view ?? scenario).areas.map(({ holder }) => holder)} />
          <NeutralLand {...war} />
        </g>
        {washes}
        <g pointer-events="none">
          {engraving}
          {works}
          <SeaCrossings {...war} />
          {arrows}
          {!unnamed && names}
          {!unnamed && <Supply {...war} />}
          {!unnamed && <CountryNames {...war} />}
          {view && <Garrisons {...war} />}
        </g>
        <WarContext.Provider value={scenario}>{children}</WarContext.Provider>
      </ArmiesContext.Provider>
    </g>
  );
}
