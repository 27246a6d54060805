// Brings a table up to a record that was made elsewhere.
import { engine } from "../engine/client";
import type { Table } from "./table";

/** The file as it stood after so many steps. */
export function fileAfter(file: string, steps: number): string {
  return engine.read(file, (game) => {
    game.seek(Math.min(steps, game.view().steps));
    game.rewind();
    return game.save();
  });
}

/** Animates whatever is new in `file`. Steps that it no longer has are dropped. */
export function follow(table: Table, file: string): Promise<void> {
  const shown = table.game.save();
  if (shown === file) return Promise.resolve();
  const added = file.startsWith(shown) ? file.slice(shown.length).trimEnd().split("\n") : [];
  // Most news is a few plain steps. A battle's header, a comment or `play` needs the file to be read whole.
  if (added.length > 0 && !added.some((line) => /^(battle |#|play$)/.test(line))) return table.receive(added);
  const before = table.steps.value;
  const changed = engine
    .read(file, (game) => game.log())
    .findIndex((step) => step.line !== before[step.index]?.line);
  return table.replace(file, changed < 0 ? undefined : changed);
}
