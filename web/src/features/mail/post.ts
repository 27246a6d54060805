// A table whose other player is reached by e-mail. Its dice are thrown here.

import { signal } from "@preact/signals";
import { seatsOf } from "../../screens/afar/parts";
import { fileAfter, follow } from "../../table/follow";
import { openTable } from "../../table/open";
import { opponentOf } from "../../table/setup";
import type { Table } from "../../table/table";
import { writeLetter } from "./letter";
import { catchUp, findGame, keepGame, type MailGame } from "./mailbox";
import { mayDecideFor } from "./reply";

const STAFF_AGENT = "veteran";

/** `playing` until the friend has to decide or the game is over; then `unsent`, and then `sent`. */
export type Stage = "replaying" | "looking back" | "playing" | "unsent" | "sent";

export class Post {
  readonly game;
  readonly table: Table;
  private readonly replaying = signal(true);
  private readonly stopWatching;
  private closed = false;

  constructor(game: MailGame) {
    this.game = signal(game);
    this.table = openTable(fileAfter(game.file, game.seen), {
      seats: seatsOf(game.side),
      unaided: true,
      mayUndo: () => this.mayUndo(),
      changed: () => this.keepRecord(),
    });
    // Until the replay is over the table holds less than is stored, and must not overwrite it.
    void follow(this.table, game.file).then(() => {
      this.replaying.value = false;
      this.keepRecord();
      this.seatFriend();
    });
    this.stopWatching = this.table.position.subscribe(() => this.seatFriend());
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    this.table.close();
  }

  get stage(): Stage {
    if (this.replaying.value) return "replaying";
    if (this.table.browsing.value) return "looking back";
    const { view } = this.table.position.value;
    const { side, shared, friendsStaff } = this.game.value;
    const friend = opponentOf(side);
    const due = view.toAct === null || (view.toAct === friend && !mayDecideFor(friend, view, friendsStaff));
    if (!due) return "playing";
    return view.steps > shared ? "unsent" : "sent";
  }

  get letter(): string {
    const { file, side, staff } = this.game.value;
    return writeLetter({ file, from: side, staff });
  }

  markSent(): void {
    this.amend({ shared: this.table.steps.value.length });
  }

  amend(news: Partial<MailGame>): void {
    if (this.closed) return;
    const known = this.game.value;
    const stored = findGame(known) ?? known;
    // Another tab has played or sent since this one looked. Its game may be the one that the friend has.
    if (stored.file !== known.file || stored.shared !== known.shared) {
      this.closed = true;
      catchUp(stored, news.file ?? known.file);
      return;
    }
    const game = { ...stored, ...news, at: Date.now() };
    keepGame(game);
    this.game.value = game;
  }

  private mayUndo(): boolean {
    const { view } = this.table.position.value;
    return view.canUndo[this.game.value.side] && view.steps > this.game.value.shared;
  }

  private keepRecord(): void {
    if (this.replaying.value || this.closed) return;
    this.amend({ file: this.table.game.save(), seen: this.table.game.view().steps });
  }

  /** The computer takes the friend's seat for just those decisions that it may make. */
  private seatFriend(): void {
    const { side, friendsStaff } = this.game.value;
    const friend = opponentOf(side);
    const staffed = mayDecideFor(friend, this.table.position.value.view, friendsStaff);
    if (
      this.replaying.value ||
      this.table.browsing.value ||
      staffed === (this.table.seats.value[friend].kind === "computer")
    )
      return;
    void this.table.seat(friend, staffed ? { kind: "computer", agent: STAFF_AGENT } : { kind: "away" });
  }
}
