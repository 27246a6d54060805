// Runs a lesson's beats at a table: it holds the pupil to the script, and plays the dice and the enemy.
import { signal } from "@preact/signals";
import type { Beat, Lesson } from "../shell/games";
import type { Seat, Table, TableSetup } from "./table";

/** Where a lesson stands as a beat begins. */
export interface Place {
  at: number;
  file: string;
}

export class Tutor {
  readonly table: Table;
  /** The beat in hand; the count of beats once the lesson is over. */
  readonly at = signal(0);
  /** Its steps have been played, and its words wait to be read. */
  private readonly played = signal(false);

  constructor(
    readonly lesson: Lesson,
    open: (file: string, setup: TableSetup) => Table,
    from: Place = { at: 0, file: lesson.file },
    private readonly reached?: (place: Place) => void,
  ) {
    const seat = (side: string): Seat => ({ kind: side === lesson.side ? "human" : "away" });
    this.table = open(from.file, {
      seats: { red: seat("red"), blue: seat("blue") },
      dice: "away",
      undo: false,
      manual: true,
      scripted: true,
      unaided: true,
      commit: (line) => this.judge(line),
    });
    void this.enter(from.at);
  }

  get beat(): Beat | undefined {
    return this.lesson.beats[this.at.value];
  }

  /** The latest beat that has words. */
  get spoken(): Beat | undefined {
    return this.lesson.beats.slice(0, this.at.value + 1).findLast((beat) => beat.say);
  }

  get awaitsNext(): boolean {
    return this.beat !== undefined && !this.beat.expect && (!this.beat.play || this.played.value);
  }

  next(): Promise<void> {
    this.table.refusal.value = null;
    return this.enter(this.at.value + 1);
  }

  private async enter(at: number): Promise<void> {
    this.played.value = false;
    this.at.value = at;
    this.reached?.({ at, file: this.table.game.save() });
    const { play, expect, say } = this.beat ?? {};
    this.table.suggestion.value = expect ?? null;
    if (!play) return;
    await this.table.receive(play);
    if (say && this.lesson.beats[at + 1]?.say) this.played.value = true;
    else await this.next();
  }

  private async judge(line: string): Promise<void> {
    const { expect, accept, nudge } = this.beat ?? {};
    if (!expect) throw new Error("first press the button under the lesson.");
    if (line !== expect && !accept?.includes(line))
      throw new Error(
        nudge ?? `the lesson has another order in mind. ${this.table.game.check(expect).order}.`,
      );
    await this.table.receive([line]);
    await this.next();
  }
}
