// The campaign's diary: each battle, and the way to its replay.

import { useSignal } from "@preact/signals";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Account } from "./Account";
import { battlesOf } from "./battles";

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
  const battles = battlesOf(table.steps.value);
  const replay = (start: number) => () => {
    onClose();
    void table.browse(start);
  };
  return (
    <Dialog title="Campaign diary" onClose={onClose}>
      {battles.length === 0 && <p class="soft">No battle has been fought yet.</p>}
      <ol class="diary">
        {battles.map(({ title, turn, start, end }) => (
          <li key={start}>
            <span class="caption">Turn {turn}</span>
            {end ? <Account battle={end} scenario={table.scenario} heading="h3" /> : <h3>{title}</h3>}
            <Button onClick={replay(start)}>
              {end?.how === "table" ? "See the map" : "Replay"}
              <span class="unseen">: {title}</span>
            </Button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
