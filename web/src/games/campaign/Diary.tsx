// The campaign's diary: each attack, and the way to its replay.

import { useSignal } from "@preact/signals";
import { gameModule } from "../../shell/games";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Account } from "./Account";
import { attacksOf, type DiaryEntry } from "./battles";

export function DiaryButton({ table }: { table: Table }) {
  const open = useSignal(false);
  const show = (value: boolean) => () => {
    open.value = value;
  };
  if (table.scenario.game !== "campaign") return null;
  return (
    <>
      <Button onClick={show(true)}>Campaign diary</Button>
      {open.value && <Diary table={table} onClose={show(false)} />}
    </>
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
    <Dialog title="Campaign diary" onClose={onClose}>
      {attacks.length === 0 && <p class="soft">No attack has been made yet.</p>}
      <ol class="diary">{attacks.map(entry)}</ol>
    </Dialog>
  );
}
