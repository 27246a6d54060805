// A still picture of a battle's position.

import type { PictureProps } from "../../../shell/games";
import { ArmiesContext, variablesOf } from "../../../ui/armies";
import type { FrontierScenario, FrontierView } from "../types";
import { Ground, marginOf } from "./Ground";
import { at, boxOf, centreOf, tiles } from "./geometry";
import { Labels } from "./Labels";
import { ActionMark, HeldPlaces, Missions, ObjectiveSquares, Pennants, Zone } from "./Markers";
import { Tray } from "./Tray";

const HOTTEST = 0.7;

export function Picture({
  scenario,
  view,
  label,
  small,
  heat = {},
  actions = [],
  children,
}: PictureProps<FrontierScenario, FrontierView>) {
  const { x, y, width, height } = boxOf(scenario, marginOf(small));
  const objectives = view?.objectives ?? scenario.objectives;
  const deploying = !small && view?.phase === "deploy";
  return (
    <svg
      viewBox={`${x} ${y} ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      style={variablesOf(scenario.armies)}
    >
      <ArmiesContext.Provider value={scenario.armies}>
        <Ground scenario={scenario} small={small} />
        {Object.entries(heat).map(([square, warmth]) => (
          <path key={square} class="fr-heat" d={tiles(scenario, [square])} fill-opacity={warmth * HOTTEST} />
        ))}
        {deploying && <Zone board={scenario} side="red" squares={scenario.deploy.red} />}
        {deploying && <Zone board={scenario} side="blue" squares={scenario.deploy.blue} />}
        <ObjectiveSquares board={scenario} objectives={objectives} />
        {!small && <Missions scenario={scenario} waiting={view?.waiting ?? scenario.arrivals} />}
        {view?.pieces.map((piece) => (
          <g key={piece.id} transform={at(centreOf(scenario, piece.square))}>
            <Tray unit={piece} facing={piece.facing} hit={piece.hit} onBoard={!small} />
          </g>
        ))}
        <Pennants board={scenario} objectives={objectives} pieces={view?.pieces} />

        {actions.map((action, index) => (
          <ActionMark key={index} board={scenario} action={action} />
        ))}
        {!small && <Labels scenario={scenario} pieces={view?.pieces} />}
        {!small && <HeldPlaces board={scenario} events={view?.events} />}
        {children}
      </ArmiesContext.Provider>
    </svg>
  );
}
