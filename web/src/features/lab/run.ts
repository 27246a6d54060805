// One run of the lab, as signals that the screen follows. It outlives the screen, so that a player can go and
// watch a game and come back.
import { batch, signal } from "@preact/signals";
import { explain } from "../../engine/wasm";
import { type LabWorker, labWorker, Totals, WorkerPool } from "./pool";
import type { Balanced, Interval, Plan, Report, Tally } from "./types";

export interface Progress {
  caption: string;
  done: number;
  games: number;
  secondsLeft: number | null;
}

/** Red's score in each version after so many games. */
export interface Snapshot {
  games: number;
  scores: Interval[];
}

export interface Outcome {
  plan: Plan;
  report: Report;
}

const isAbort = (error: unknown) => error instanceof DOMException && error.name === "AbortError";

/** The counts of a run as far as it has got, from which its report can be made again. */
export interface Counted {
  plan: Plan;
  tally: Tally;
  seconds: number;
  stopped: boolean;
}

export class Run {
  /** Null once it is over. */
  readonly progress = signal<Progress | null>(null);
  readonly outcome = signal<Outcome | null>(null);
  readonly counted = signal<Counted | null>(null);
  readonly trace = signal<Snapshot[]>([]);
  /** The balancer's changes so far. */
  readonly balanced = signal<Balanced | null>(null);
  readonly problem = signal<string | null>(null);

  private pool?: WorkerPool;
  private totals = new Totals();
  private readonly start = performance.now();

  constructor(readonly games: number) {}

  async begin(plan: Plan, aim: "study" | "balance"): Promise<void> {
    // It plays no games, so it is always free to report.
    const reporter = labWorker();
    await this.withPool(async () => {
      await reporter.call("open", plan);
      await (aim === "study" ? this.study(reporter, plan, "Playing") : this.balance(reporter));
    });
    reporter.close();
  }

  /** What is finished is still reported. */
  stop(): void {
    this.pool?.close();
  }

  /** The rows are too many to store, so after a reload the same games are played again. Null if that is stopped. */
  async csv(): Promise<string | null> {
    const { plan, report } = this.outcome.value ?? {};
    if (!plan || !report) return null;
    if (this.totals.games < report.games)
      await this.withPool(() => this.play(plan, report.games, "Playing the same games again"));
    return this.totals.games < report.games ? null : this.totals.rows.join("");
  }

  private async withPool(work: () => Promise<void>): Promise<void> {
    this.pool = new WorkerPool();
    this.progress.value = { caption: "Setting up", done: 0, games: this.games, secondsLeft: null };
    await work().catch((error) => {
      if (!isAbort(error)) this.problem.value = explain(error);
    });
    this.stop();
    this.progress.value = null;
  }

  private async play(plan: Plan, games: number, caption: string, onProgress?: () => void): Promise<void> {
    const totals = new Totals();
    // The pace is taken from the first games on, as starting the Workers would slow it.
    let first: { time: number; done: number } | null = null;
    const show = () => {
      const done = totals.games;
      if (done > 0) first ??= { time: performance.now(), done };
      const pace = first && done > first.done ? (performance.now() - first.time) / (done - first.done) : null;
      const secondsLeft = pace === null ? null : (pace * (games - done)) / 1000;
      this.progress.value = { caption, done, games, secondsLeft };
      onProgress?.();
    };
    this.totals = totals;
    show();
    await this.pool?.play(plan, games, totals, show);
  }

  private async publish(reporter: LabWorker, plan: Plan, stopped: boolean): Promise<void> {
    const { games, tally } = this.totals;
    if (games === 0) return;
    const seconds = (performance.now() - this.start) / 1000;
    const report = await reporter.call("report", tally, seconds, stopped);
    const scores = [report, ...report.variants].map(({ score }) => score);
    batch(() => {
      this.outcome.value = { plan, report };
      this.counted.value = { plan, tally, seconds, stopped: games < this.games };
      this.trace.value = [...this.trace.value, { games, scores }];
    });
  }

  private async study(reporter: LabWorker, plan: Plan, caption: string): Promise<void> {
    await reporter.call("open", plan);
    let reporting = false;
    const snapshot = async () => {
      if (reporting) return;
      reporting = true;
      // A failure here shows again in the last report.
      await this.publish(reporter, plan, false).catch(() => undefined);
      reporting = false;
    };
    try {
      await this.play(plan, this.games, caption, snapshot);
    } finally {
      await this.publish(reporter, plan, this.totals.games < this.games);
    }
  }

  private async balance(reporter: LabWorker): Promise<void> {
    let state = await reporter.call("beginBalance", this.games);
    this.balanced.value = state.balance;
    while (!state.done) {
      if (state.confirming) await this.study(reporter, state.plan, state.caption);
      else await this.play(state.plan, state.games, state.caption);
      state = await reporter.call("advanceBalance", this.totals.tally);
      this.balanced.value = state.balance;
    }
  }
}

export const currentRun = signal<Run | null>(null);

export function startRun(plan: Plan, games: number, aim: "study" | "balance"): void {
  currentRun.value?.stop();
  currentRun.value = new Run(games);
  currentRun.value.begin(plan, aim);
}

export function clearRun(): void {
  currentRun.value?.stop();
  currentRun.value = null;
}
