// A table whose record is the server's. Nothing is shown until the server has stored it.
import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { seatsOf } from "../../screens/afar/parts";
import { fileAfter, follow } from "../../table/follow";
import { openTable } from "../../table/open";
import type { Table } from "../../table/table";
import { backOff, failedWith, postAsSeat, ServerError, STALE } from "./api";
import { auditDice } from "./audit";
import { Feed } from "./feed";
import { applyUpdate, fileOf, type Status, type Update } from "./protocol";
import { amendSeat, type HeldSeat } from "./seats";

interface Order {
  after?: number;
  revision?: number;
  actions?: string[];
}

export class Match {
  /** Both are set once the server has sent the game. */
  readonly table = signal<Table | null>(null);
  readonly status = signal<Status | null>(null);
  /** The table is showing what happened while the player was away. */
  readonly replaying = signal(false);
  /** Why the game cannot be shown. */
  readonly failure = signal<string | null>(null);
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
  private stopWatchingTable = () => {};

  /** With no seat, it watches. */
  constructor(
    readonly id: string,
    readonly seat: HeldSeat | null,
  ) {
    this.commitment = seat?.commitment;
    this.feed = new Feed(id, (update) => this.take(update));
    document.addEventListener("visibilitychange", () => this.show(), { signal: this.closed.signal });
  }

  close(): void {
    this.closed.abort();
    this.feed.close();
    this.stopWatchingTable();
    this.table.value?.close();
  }

  /** The table shows all that the server has. */
  get current(): boolean {
    return this.table.value?.position.value.view.actionCount === this.status.value?.actionCount;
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

  /** A player's table is laid as they last saw it or, the first time, as it came to the server. */
  private lay(file: string): Table {
    const { seat } = this;
    const { steps, audit } = engine.read(file, (game) => ({ steps: game.log(), audit: auditDice(game) }));
    const seen = seat
      ? (seat.seen ?? steps.findIndex((step) => step.line.startsWith("commitment ")))
      : steps.length;
    this.commitment ??= audit.commitment ?? undefined;
    if (seat) amendSeat(seat, { commitment: this.commitment });
    this.replaying.value = steps.slice(seen).some((step) => step.kind === "decision");
    const table = openTable(fileAfter(file, seen), {
      seats: seatsOf(seat?.side ?? null),
      dice: "away",
      unaided: true,
      commit: (line) => this.send("actions", line),
      undo: () => this.send("undo"),
      mayUndo: () => this.current && this.status.value?.undoer === seat?.side,
    });
    this.stopWatchingTable = table.browsing.subscribe(() => this.show());
    this.table.value = table;
    return table;
  }

  // ---- To the server ----

  /** One request at a time. Each names the position that the player had before them when they made it. */
  private send(route: "actions" | "undo", line = ""): Promise<void> {
    const anywhere = /^(note|resign) /.test(line);
    const seen = this.table.value?.position.value.view.actionCount;
    const sent = this.sending.then(async () => {
      const { actionCount, revision } = this.status.value ?? {};
      if (anywhere || seen === actionCount)
        await this.deliver(route, { after: actionCount, revision, ...(line && { actions: [line] }) });
      if (!anywhere) await this.showing;
    });
    this.sending = sent.catch(() => {});
    return sent;
  }

  /** Tries until the server answers. It never acts twice on the same body. */
  private async deliver(route: string, body: Order): Promise<void> {
    for (let failures = 0; this.seat && !this.closed.signal.aborted; failures++) {
      try {
        const update = await postAsSeat<Update>(this.seat, route, body);
        this.take(update);
        if ((this.status.value?.revision ?? 0) < update.status.revision) await this.nextUpdate();
        return;
      } catch (error) {
        if (failedWith(error, STALE)) return this.reconcile(body, failures > 0);
        if (!(error instanceof ServerError && error.passing)) throw error;
        this.feed.suspect();
        await new Promise((resolve) => setTimeout(resolve, backOff(failures)));
      }
    }
  }

  /** A retry is stale also when the first try got through and only its answer was lost. */
  private async reconcile(body: Order, retried: boolean): Promise<void> {
    this.feed.connect();
    await this.nextUpdate();
    const line = body.actions?.[0]?.replace(/\s+/g, " ").trim();
    if (retried && (!line || this.lines.includes(line))) return;
    throw new Error("the game had moved on, so that was not sent; look again");
  }

  private nextUpdate(): Promise<void> {
    return new Promise((resolve) => this.listeners.push(resolve));
  }
}
