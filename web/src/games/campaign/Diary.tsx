// The campaign's diary: each attack, and the way to its replay.

import { gameModule } from "../../shell/games";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { Account } from "./Account";
import { attacksOf, type DiaryEntry } from "./battles";

export function DiaryButton({ table }: { table: Table }) {
  if (table.scenario.game !== "campaign") return null;
  return (
    <DialogButton label="Campaign diary">{(close) => <Diary table={table} onClose={close} />}</DialogButton>
  );
}

function Diary({ table, onClose }: { table: Table; onClose(): void }) {
  const attacks = attacksOf(table.steps.value);
  const replay = (start: number) => () => {
    onClose();
    void table.browse(start);
  };
  const entry = ({ attack, title: named, turn, start, end }: DiaryEntry) => {
    const title = named ?? `The attack on ${gameModule("campaign").placeName?.(table.scenario, attack.to)}`;
    return (
      <li key={start}>
        <span class="caption">Turn {turn}</span>
        {end ? (
          <Account title={title} battle={end} scenario={table.scenario} heading="h3" />
        ) : (
          <h3>{title}</h3>
        )}
        <Button onClick={replay(start)}>
          {named && end?.how !== "table" ? "Replay" : "See the map"}
          <span class="unseen">: {title}</span>
        </Button>
      </li>
    );
  };
  return (
    <>
      {attacks.length === 0 && <p class="soft">No attack has been made yet.</p>}
      <ol class="diary bare-list">{attacks.map(entry)}</ol>
    </>
  );
}
