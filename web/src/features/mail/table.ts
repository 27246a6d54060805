// A table whose other player is reached by e-mail. Its dice are thrown here.

import { signal } from "@preact/signals";
import { heardAtFirst } from "../../screens/afar/News";
import { seatsOf } from "../../screens/afar/seat";
import { fileAfter, follow } from "../../table/follow";
import { openTable } from "../../table/open";
import { opponentOf } from "../../table/setup";
import type { Table } from "../../table/table";
import { friendsOrder, letterOf, type MailGame, stageOf } from "./game";
import type { Outgoing } from "./letter";
import { catchUp, findGame, keepGame } from "./mailbox";
import { STAFF, STAFF_AGENT } from "./orders";

export type Stage = "replaying" | "looking back" | ReturnType<typeof stageOf>;

export class MailTable {
  readonly game;
  readonly table: Table;
  private readonly replaying = signal(true);
  private readonly stopWatching;
  /** An order of the friend's is being played. */
  private obeying = false;
  private closed = false;

  constructor(game: MailGame) {
    this.game = signal(game);
    this.table = openTable(fileAfter(game.file, game.seen), {
      seats: seatsOf(game.side),
      unaided: true,
      mayUndo: () => this.mayUndo(),
      changed: () => this.keepRecord(),
    });
    this.game.value = { ...game, heard: game.heard ?? heardAtFirst(this.table, game.side) };
    // Until the replay is over the table holds less than is stored, and must not overwrite it.
    void follow(this.table, game.file).then(() => {
      this.replaying.value = false;
      this.keepRecord();
      this.obeyFriend();
    });
    this.stopWatching = this.table.position.subscribe(() => this.obeyFriend());
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    this.table.close();
  }

  get stage(): Stage {
    if (this.replaying.value) return "replaying";
    if (this.table.browsing.value) return "looking back";
    return stageOf(this.game.value, this.table.position.value.view);
  }

  get letter(): Outgoing {
    return letterOf(this.game.value, this.table.steps.value.length);
  }

  markSent(): void {
    this.amend({ shared: this.table.steps.value.length, number: this.letter.number });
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
    this.amend({
      file: this.table.game.save(),
      seen: this.table.game.view().steps,
      heard: this.game.value.heard,
    });
  }

  /** Carries out the friend's standing orders. The computer takes their seat for just those left to their staff. */
  private obeyFriend(): void {
    if (this.replaying.value || this.table.browsing.value || this.obeying || this.closed) return;
    const friend = opponentOf(this.game.value.side);
    const order = friendsOrder(this.game.value, this.table.position.value.view);
    const staffed = order === STAFF;
    if (staffed !== (this.table.seats.value[friend].kind === "computer"))
      void this.table.seat(friend, staffed ? { kind: "computer", agent: STAFF_AGENT } : { kind: "away" });
    if (!order || staffed) return;
    this.obeying = true;
    void this.table.receive([order]).then(() => {
      this.obeying = false;
      this.obeyFriend();
    });
  }
}
