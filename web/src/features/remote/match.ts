// A table whose record is the server's. Nothing is shown until the server has stored it.
import { computed, effect, signal } from "@preact/signals";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { heardAtFirst } from "../../screens/afar/News";
import { seatsOf, stepsPlayedBy } from "../../screens/afar/seat";
import { fileAfter, follow } from "../../table/follow";
import { openTable } from "../../table/open";
import type { Pending } from "../../table/setup";
import type { Table } from "../../table/table";
import { auditDice } from "./audit";
import { Feed } from "./feed";
import { isForAnyTime, type Order, readOrder, stepsLike } from "./order";
import { resumeOrder, sendOrder, tellRefusal, waitingOrder } from "./outbox";
import { applyUpdate, fileOf, type Status, type Update } from "./protocol";
import { amendSeat, type HeldSeat } from "./seats";

export class Match {
  /** Both are set once the server has sent the game. */
  readonly table = signal<Table | null>(null);
  readonly status = signal<Status | null>(null);
  /** The table is showing what happened while the player was away. */
  readonly replaying = signal(false);
  /** Why the game cannot be shown. */
  readonly failure = signal<string | null>(null);
  /** What the player has done that the server has not yet stored. */
  readonly unsent = computed(() => (this.seat ? waitingOrder(this.seat) : undefined));
  /** How many items of news the player has put away. */
  readonly heard = signal(0);
  readonly feed: Feed;
  commitment: string | undefined;

  private lines: string[] = [];
  /** The file that the table has, or is on its way to. */
  private shown = "";
  private showing = Promise.resolve();
  private sending: Promise<unknown> = Promise.resolve();
  private readonly closed = new AbortController();
  /** Each is called at the next update. */
  private listeners: (() => void)[] = [];
  /** What the seat has stored of the table's forms. */
  private kept: Pending | undefined;
  private stopWatchingTable = () => {};

  /** With no seat, it watches. */
  constructor(
    readonly id: string,
    readonly seat: HeldSeat | null,
  ) {
    this.commitment = seat?.commitment;
    if (seat) resumeOrder(seat);
    this.feed = new Feed(id, (update) => this.take(update));
    document.addEventListener("visibilitychange", () => this.show(), { signal: this.closed.signal });
  }

  close(): void {
    this.closed.abort();
    this.feed.close();
    this.stopWatchingTable();
    this.table.value?.close();
    this.wake();
  }

  /** The table shows all that the server has. */
  get current(): boolean {
    return this.table.value?.position.value.view.actionCount === this.status.value?.actionCount;
  }

  hear(heard: number): void {
    this.heard.value = heard;
    if (this.seat) amendSeat(this.seat, { heard });
  }

  // ---- From the server ----

  /** An update comes both in a reply and on the stream, in either order. */
  private take(update: Update): void {
    const known = this.status.value?.revision ?? 0;
    if (this.closed.signal.aborted || (update.from > 0 && update.status.revision <= known)) return;
    if (update.from > 0 && update.status.revision > known + 1) return void this.feed.connect();
    this.lines = applyUpdate(this.lines, update);
    this.status.value = update.status;
    if (this.seat) amendSeat(this.seat, { status: update.status, gone: false });
    this.show();
    this.wake();
  }

  private wake(): void {
    for (const listener of this.listeners.splice(0)) listener();
  }

  private show(): void {
    this.showing = this.showing
      .then(() => this.catchUp())
      .catch((error) => {
        this.failure.value = `${explain(error)}. The server may be newer than this page: reload it.`;
      });
  }

  /** Moves wait while the player looks back or is in another tab, so that none goes unseen. */
  private async catchUp(): Promise<void> {
    if (this.closed.signal.aborted || this.lines.length === 0) return;
    const file = fileOf(this.lines);
    const table = this.table.value ?? this.lay(file);
    if (file === this.shown || table.browsing.value || document.hidden) return;
    this.shown = file;
    await follow(table, file);
    if (this.closed.signal.aborted) return;
    this.replaying.value = false;
    if (this.seat) amendSeat(this.seat, { seen: table.steps.value.length });
  }

  /** A player's table is laid as they last saw it, here or on another device, or else as it came to the server. */
  private lay(file: string): Table {
    const { seat } = this;
    const { steps, audit, played } = engine.read(file, (game) => ({
      steps: game.log(),
      audit: auditDice(game),
      played: seat ? stepsPlayedBy(game, seat.side, (view) => view.interrupts) : 0,
    }));
    const begun = steps.findIndex((step) => step.verb === "commitment");
    const seen = seat ? Math.max(seat.seen ?? begun, played) : steps.length;
    this.commitment ??= audit.commitment ?? undefined;
    if (seat) amendSeat(seat, { commitment: this.commitment });
    this.replaying.value = steps.slice(seen).some((step) => step.kind === "decision");
    const table = openTable(fileAfter(file, seen), {
      seats: seatsOf(seat?.side ?? null),
      dice: "away",
      unaided: true,
      commit: (line) => this.send(line),
      undo: () => this.send(),
      resumed: {
        pending: seat?.pending?.after === this.status.value?.actionCount ? seat?.pending?.forms : undefined,
      },
      changed: (changed) => this.keepPending(changed),
      mayUndo: () => this.current && this.status.value?.undoer === seat?.side,
    });
    if (seat) this.hear(seat.heard ?? heardAtFirst(table, seat.side));
    const stops = [table.browsing.subscribe(() => this.show()), effect(() => this.markUnsent(table))];
    this.stopWatchingTable = () => {
      for (const stop of stops) stop();
    };
    this.table.value = table;
    return table;
  }

  private keepPending({ pending, position }: Table): void {
    if (this.seat && pending.value !== this.kept)
      amendSeat(this.seat, { pending: { after: position.value.view.actionCount, forms: pending.value } });
    this.kept = pending.value;
  }

  /** A move that waits for the network is drawn on the board, as a hint is. */
  private markUnsent(table: Table): void {
    const order = this.unsent.value;
    const { view } = table.position.value;
    const stands = order?.after === view.actionCount && !order.directive && !table.browsing.value;
    if (!table.finished) table.suggestion.value = (stands && order.line) || null;
  }

  // ---- To the server ----

  /** One order at a time. Each names the position that the player had before them when they made it.
      With no line, it is an undo. */
  private send(line?: string): Promise<void> {
    const { seat } = this;
    const table = this.table.value;
    if (!seat || !table) return Promise.resolve();
    const asked = line ? readOrder(engine, table.game.save(), line) : { words: "Undo" };
    const anytime = isForAnyTime(asked);
    const seen = table.position.value.view.actionCount;
    const sent = this.sending.then(async () => {
      const { actionCount = 0, revision = 0 } = this.status.value ?? {};
      if (anytime || seen === actionCount) {
        const steps = "directive" in asked ? engine.read(fileOf(this.lines), (game) => game.log()) : [];
        const order = {
          ...asked,
          after: actionCount,
          revision,
          notes: stepsLike(asked, seat.side, steps).length,
        };
        await this.deliver(seat, order);
      }
      if (!anytime) await this.showing;
    });
    this.sending = sent.catch(() => {});
    return sent;
  }

  /** Resolves once this page has what the server made of the order. */
  private async deliver(seat: HeldSeat, order: Order): Promise<void> {
    const update = await sendOrder(seat, order, () => this.feed.suspect()).catch((error) => {
      if (this.closed.signal.aborted) tellRefusal(seat, order, error);
      this.feed.connect();
      throw error;
    });
    if (update) this.take(update);
    else this.feed.connect();
    const behind = !update || (this.status.value?.revision ?? 0) < update.status.revision;
    if (behind && !this.closed.signal.aborted)
      await new Promise<void>((resolve) => this.listeners.push(resolve));
  }
}
