// A game before it begins: its map, its briefing and orders, who plays, and then Begin.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { reasonOf } from "../../engine/wasm";
import { ArmyChoice } from "../../features/armies/ArmyChoice";
import { type Turnout, turnedOut } from "../../features/armies/statements";
import { FeatureParts, type RouteProps } from "../../shell/features";
import { gameModule } from "../../shell/games";
import { notify } from "../../shell/notices";
import { keepInHistory } from "../../shell/router";
import { startGame, titleOf } from "../../table/local";
import { seatingOf, withoutSeating, withSeating } from "../../table/seating";
import { scenarioUnder, secrecyAt, viewUnder } from "../../table/secrets";
import { useScreenArmies } from "../../ui/armies";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Briefing, Orders } from "../Briefing";
import { Lost } from "../Lost";
import { type Lineup, LineupForm, lineupOf, seatingFor } from "./Lineup";
import "./scenario.css";

/** A shipped scenario by its name, or any game file that was handed over. */
export function ScenarioScreen({ path: [name], data }: RouteProps) {
  const file = useMemo(
    () => (typeof data === "string" ? data : engine.scenarios().find((each) => each.name === name)?.text),
    [name, data],
  );
  if (file === undefined)
    return <Lost title="No such scenario">Choose one at the start, or open its file again.</Lost>;
  return <Offered opened={file} />;
}

function Offered({ opened }: { opened: string }) {
  const original = useMemo(() => withoutSeating(opened), []);
  const chosen = useSignal(original);
  const turnout = useSignal<Turnout>({});
  const file = useMemo(() => turnedOut(engine, chosen.value, turnout.value), [chosen.value, turnout.value]);
  const read = useMemo(
    () => engine.read(file, (game) => ({ whole: game.describe(), ...game.position() })),
    [file],
  );
  const lineup = useSignal(
    lineupOf(seatingOf(opened), read.view.actionCount > 0 && read.view.toAct === "blue" ? "blue" : "red"),
  );
  function change(nextFile: string, next: Lineup) {
    chosen.value = nextFile;
    lineup.value = next;
    keepInHistory(withSeating(turnedOut(engine, nextFile, turnout.value), seatingFor(next)));
  }
  function changeArmies(next: Turnout) {
    try {
      engine.open(turnedOut(engine, chosen.value, next)).close();
      turnout.value = next;
      change(chosen.value, lineup.value);
    } catch (error) {
      notify(`That army cannot be used here. ${reasonOf(error)}`, "problem");
    }
  }
  const { seats, umpiring } = seatingFor(lineup.value);
  const secrecy = secrecyAt({ seats, umpiring }, read.view.result !== null);
  const [whole, scenario, view] = useMemo(
    () =>
      [
        scenarioUnder(secrecy, read.whole),
        scenarioUnder(secrecy, read.scenario),
        viewUnder(secrecy, read.view),
      ] as const,
    [read, `${secrecy}`],
  );
  useScreenArmies(whole.armies);
  const { Picture } = gameModule(view.game);
  return (
    <Page title={titleOf(whole)}>
      <div class="scenario">
        <div class="scenario-picture">
          <Picture scenario={scenario} view={view} label={`The map of ${titleOf(whole)}`} />
        </div>
        <Briefing scenario={whole} ordersApart />
        <div class="scenario-form stack">
          {view.actionCount > 0 && (
            <p>
              Play goes on from {scenario.roundName} {Math.max(view.round, 1)}. {view.prompt}
            </p>
          )}
          <FeatureParts
            part="ScenarioChoices"
            original={original}
            file={file}
            scenario={whole}
            onChange={(next: string) => change(next, lineup.value)}
          />
          <ArmyChoice scenario={whole} onChange={changeArmies} />
          <LineupForm scenario={whole} value={lineup.value} onChange={(next) => change(chosen.value, next)} />
          {/* Below the choice of side, which changes them, so that it keeps still. */}
          <Orders scenario={whole} />
          <Button kind="primary" class="begin" onClick={() => startGame(file, seats, { umpiring })}>
            Begin
          </Button>
          <div class="row scenario-extras">
            <FeatureParts part="ScenarioButtons" file={file} scenario={whole} side={lineup.value.side} />
          </div>
        </div>
      </div>
    </Page>
  );
}
