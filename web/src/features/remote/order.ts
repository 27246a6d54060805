// What a seat asks of the server, and how to tell from the record whether it was done.
import type { Engine } from "../../engine/engine";
import type { Side, Step } from "../../engine/types";

export interface Order {
  /** A decision in canonical form, or a directive. An undo has none. */
  line?: string;
  /** The verb of a directive. */
  directive?: string;
  /** The order in words, for the player. */
  words: string;
  /** The game as the player saw it: its actions, its revision, and how many like it they had sent. */
  after: number;
  revision: number;
  notes: number;
}

export const notesBy = (side: Side, steps: Step[]) =>
  steps.filter((step) => step.verb === "note" && step.side === side);

/** The directives that do not depend on the position. */
export const isForAnyTime = ({ directive = "" }: Partial<Order>) =>
  ["note", "resign", "rename"].includes(directive);

/** The steps of the record that the order could be mistaken for. */
export const stepsLike = ({ directive, line }: Partial<Order>, side: Side, steps: Step[]) =>
  directive === "note" ? notesBy(side, steps) : steps.filter((step) => step.line === line);

const DIRECTIVES: Record<string, string> = {
  note: "Your note",
  resign: "Your resignation",
  rename: "The new name",
  pick: "Your choice of divisions",
};

/** What a line would be as the game's next step. Throws if it is refused. */
export function readOrder(
  engine: Engine,
  file: string,
  line: string,
): Pick<Order, "line" | "directive" | "words"> {
  return engine.read(file, (game) => {
    // A decision that is on the list need not be played, which for a battle could take seconds.
    if (game.view().actions.includes(line)) return { line, words: game.check(line).order };
    const step = game.play(line);
    if (step.kind === "directive")
      return {
        line: step.line,
        directive: step.verb,
        words: DIRECTIVES[step.verb] ?? "Your word on the result",
      };
    game.seek(step.index);
    return { line: step.line, words: game.check(line).order };
  });
}

export function wasMade(
  engine: Engine,
  file: string,
  side: Side,
  { line, directive, after, notes }: Order,
): boolean {
  const steps = engine.read(file, (game) => game.log());
  const actions = steps.filter((step) => step.kind !== "directive");
  if (!line) return actions.length < after;
  if (!directive) return actions[after]?.line === line && actions[after]?.side === side;
  const since = stepsLike({ directive, line }, side, steps).slice(directive === "resign" ? 0 : notes);
  return since.some((step) => step.line === line);
}
