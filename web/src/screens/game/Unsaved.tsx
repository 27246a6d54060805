// The warning on a game that storage would not take.
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { saveToFile } from "./Menu";

export function Unsaved({ table, reason }: { table: Table; reason: string }) {
  return (
    <div class="row problem" role="alert">
      {reason} The game will be lost when this tab closes.
      <Button onClick={() => saveToFile(table)}>Save to a file</Button>
    </div>
  );
}
