import type { Engine } from "../../web/src/engine/engine";
import thinker from "../../web/src/engine/thinker";
import type { TableHost, TableSetup } from "../../web/src/table/setup";
import { Table } from "../../web/src/table/table";

/** A table as the page opens one, but with counted seeds, no Worker and no animation. */
export function testTable(
  engine: Engine,
  file: string,
  setup: TableSetup,
  changes: Partial<TableHost> = {},
): Table {
  let seed = 0;
  const room = {
    ...thinker(engine),
    open: (text: string) => engine.open(text),
    seed: () => ++seed,
    slow: () => undefined,
    duration: () => 0,
    close() {},
  };
  return new Table({ ...room, ...changes }, file, setup);
}

export const linesOf = (table: Table) => table.steps.value.map((step) => step.line);
