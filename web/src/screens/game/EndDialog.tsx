// The result of a game, and the ways on from it.

import type { ComponentChildren } from "preact";
import { engine } from "../../engine/client";
import type { Side } from "../../engine/types";
import { withCommentary } from "../../features/report/commentary";
import { FeatureParts } from "../../shell/features";
import { gameModule } from "../../shell/games";
import { href } from "../../shell/router";
import { fileOf, setUpGame } from "../../table/local";
import { SIDES, type Table } from "../../table/table";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SideMark } from "../../ui/SideMark";
import { Disclosures } from "./Disclosures";
import { saveToFile } from "./Menu";

function verdict(table: Table): string {
  const { view } = table.position.value;
  if (view.result === null || view.result === "draw") return "A draw";
  if (table.players.length !== 1) return "The day is decided";
  return table.players[0] === view.result ? "Victory" : "Defeat";
}

function diceThrown(faces: number[]): string {
  const dice = faces.reduce((sum, times) => sum + times, 0);
  const pips = faces.reduce((sum, times, index) => sum + times * (index + 1), 0);
  return dice === 0 ? "none" : `${dice}, averaging ${(pips / dice).toFixed(1)}`;
}

interface Props {
  table: Table;
  ending: ComponentChildren;
  onClose(): void;
}

export function EndDialog({ table, ending, onClose }: Props) {
  const { scenario, view } = table.position.value;
  const { Summary } = gameModule(view.game);
  const stepThrough = () => {
    onClose();
    void table.browse(0);
  };
  // Points that did not decide the game would only seem to contradict its result.
  const onPoints = view.ending === "score" || view.ending === "tie";
  const loser = view.result === "draw" ? "Drawn" : view.ending === "resigned" ? "Resigned" : "Beaten";
  const standing = (name: Side) => (view.result === name ? "Victory" : loser);
  const side = (name: Side) => (
    <div key={name} class={view.result === name ? "winner" : ""}>
      <span>
        <SideMark side={name} flagged /> {scenario.sides[name]}
      </span>
      {onPoints ? <b>{view.score[name]}</b> : <i>{standing(name)}</i>}
      <small class="soft">Dice thrown: {diceThrown(view.thrown[name])}</small>
    </div>
  );
  return (
    <Dialog title={verdict(table)} onClose={onClose}>
      <p class="end-reason">{view.prompt}</p>
      <div class="end-score">{SIDES.map(side)}</div>
      {Summary && <Summary scenario={scenario} view={view} />}
      <Disclosures table={table} />
      {ending}{" "}
      <div class="row">
        {!ending && (
          <Button kind="primary" onClick={() => setUpGame(withCommentary(engine, fileOf(table, 0), []))}>
            Play again
          </Button>
        )}
        <Button onClick={stepThrough}>Step through</Button>
        <FeatureParts part="EndButtons" table={table} />
        <Button onClick={() => saveToFile(table)}>Save to a file</Button>
        <LinkButton href={href()}>All scenarios</LinkButton>
      </div>
    </Dialog>
  );
}
