// What makes one kind of table differ from another: who sits where, and where dice and decisions go.
import type { Game } from "../engine/engine";
import type { Question } from "../engine/thinker";
import type { BySide, Choice, GameEvent, Side, View } from "../engine/types";
import type { Seating } from "./seating";
import type { Table } from "./table";

/** `away` is anyone whose decisions come in through `Table.receive`. */
export type Seat = { kind: "human" } | { kind: "computer"; agent: string } | { kind: "away" };

/** What the player has ticked or tapped toward the next step, by the name of each form. */
export type Pending = Record<string, unknown>;

export interface TableSetup {
  seats: BySide<Seat>;
  /** Takes a decision made here, in place of playing it, and has `receive` play it once it stands.
      A rejection is shown to the player, who may decide again. */
  commit?(line: string, table: Table): Promise<void>;
  /** "away": rolls come in through `receive`. A function says which rolls a player will enter through `act`.
      Otherwise they are thrown here. */
  dice?: "away" | ((view: View) => boolean);
  /** Takes an undo in place of making it, and then calls `replace`. False forbids undo. */
  undo?: false | ((table: Table) => Promise<void>);
  /** Takes the place of the engine's word on whether the last step may be taken back. */
  mayUndo?(): boolean;
  /** A computer's decision is played only once this has resolved. */
  announce?(choice: Choice, stop: AbortSignal): Promise<void>;
  /** The player makes even a decision that has only one legal action. */
  manual?: boolean;
  /** A lesson, which judges each order itself and leaves nothing in storage. */
  scripted?: boolean;
  /** No hints, and no playing on from an earlier position, until the game is over. */
  unaided?: boolean;
  /** Who is said to play, when the game leaves this table. By default it is `seats`. */
  seating?(table: Table): Seating | undefined;
  /** What `Table.standIn` and `Table.pending` were when the game was last at a table. */
  resumed?: { standIn?: string; pending?: Pending };
  /** The record, a seat or what is pending has changed. It is called before the change is animated. */
  changed?(table: Table): void;
}

/** What the table needs of its surroundings. */
export interface TableHost {
  open(file: string): Game;
  decide(question: Question): Promise<Choice>;
  hurry(): void;
  /** What to tell the player while that line is played, if it takes so long that `play` must do it. */
  slow(view: View, line: string): string | undefined;
  /** These two work in the background. The first gives the file with one more step. */
  play(file: string, line: string): Promise<string>;
  ask(file: string, question: string): Promise<unknown>;
  seed(): number;
  /** Milliseconds for which to show an event. */
  duration(game: string, event: GameEvent): number;
  close(): void;
}

export const SIDES: readonly Side[] = ["red", "blue"];

export const opponentOf = (side: Side): Side => (side === "red" ? "blue" : "red");
