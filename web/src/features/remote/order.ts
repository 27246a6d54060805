// What a seat asks of the server, and how to tell from the record whether it was done.
import type { Engine } from "../../engine/engine";
import type { Side } from "../../engine/types";

export interface Order {
  /** A decision in canonical form, a note or a resignation. An undo has none. */
  line?: string;
  /** The same, for the player. */
  words: string;
  /** The game as the player saw it: its actions, its revision, and how many notes they had written. */
  after: number;
  revision: number;
  notes: number;
}

/** Notes and resignations do not depend on the position. */
export const isAnytime = (line = "") => /^(note|resign) /.test(line);

export function wasMade(engine: Engine, file: string, side: Side, { line, after, notes }: Order): boolean {
  return engine.read(file, (game) => {
    const steps = game.log();
    const actions = steps.filter((step) => step.kind !== "directive");
    if (!line) return actions.length < after;
    if (!isAnytime(line)) return actions[after]?.line === line && actions[after]?.side === side;
    if (!line.startsWith("note ")) return steps.some((step) => step.line === line);
    const spelt = game.play(line).line;
    const own = steps.filter((step) => step.line.startsWith(`note ${side} `));
    return own.slice(notes).some((step) => step.line === spelt);
  });
}
