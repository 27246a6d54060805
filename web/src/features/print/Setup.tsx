// The pages that the players keep beside them: the set-up map and the orders of battle.

import type { Position } from "../../engine/engine";
import { Briefing } from "../../screens/Briefing";
import { gameModule } from "../../shell/games";
import { titleOf } from "../../table/local";
import { SIDES } from "../../table/table";
import { wearsUsualColours } from "../../ui/armies";
import { capital } from "../../ui/format";
import { SideMark } from "../../ui/SideMark";
import { Boxes, PrintPage } from "./PrintPage";
import { printerOf } from "./printer";

export function SetupMap({ scenario, view }: Position) {
  const { Picture } = gameModule(scenario.game);
  return (
    <PrintPage title="Setting up" of={titleOf(scenario)} flowing>
      <div class="print-setup">
        <Picture scenario={scenario} view={view} label="The set-up map, with north at the top" />
      </div>
      <Briefing scenario={scenario} />
    </PrintPage>
  );
}

export function Orders({ scenario, view }: Position) {
  const { Roster, terms } = printerOf(scenario.game);
  return (
    <PrintPage title="Orders of battle" of={titleOf(scenario)} flowing>
      <p>
        <b>{capital(scenario.roundName)}</b>{" "}
        <Boxes number={scenario.limit} ticked={view.round - 1} numbered />
      </p>
      {SIDES.map((side) => (
        <div key={side} class="print-roster">
          <h3>
            <SideMark side={side} flagged /> {scenario.sides[side]}{" "}
            {wearsUsualColours(scenario.armies, side) && <small>({capital(side)})</small>}
          </h3>
          <Roster scenario={scenario} view={view} side={side} />
        </div>
      ))}
      <p>{terms({ scenario, view }).join(" ")}</p>
      {scenario.groundChanges.map(
        ({ name, title, text, holds }) =>
          !holds && (
            <p key={name}>
              <b>After the event "{title}", change the map.</b> {text}
            </p>
          ),
      )}
    </PrintPage>
  );
}
