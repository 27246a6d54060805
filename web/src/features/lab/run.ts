// One run of the lab, as signals that the screen follows. It outlives the screen, so that a player can go and
// watch a game and come back.
import { batch, signal } from "@preact/signals";
import { explain } from "../../engine/wasm";
import { Crew, Ledger, labWorker } from "./crew";
import type { Balanced, Interval, Plan, Report } from "./types";

export interface Progress {
  caption: string;
  done: number;
  games: number;
  secondsLeft: number | null;
}

/** Red's score in each version after so many games. */
export interface Glimpse {
  games: number;
  scores: Interval[];
}

export interface Outcome {
  plan: Plan;
  report: Report;
}

const isAbort = (error: unknown) => error instanceof DOMException && error.name === "AbortError";

export class Run {
  /** Null once it is over. */
  readonly progress = signal<Progress | null>(null);
  readonly outcome = signal<Outcome | null>(null);
  readonly trace = signal<Glimpse[]>([]);
  /** The balancer's changes so far. */
  readonly balanced = signal<Balanced | null>(null);
  readonly problem = signal<string | null>(null);

  private readonly crew = new Crew();
  /** Plays no games, so it is always free to report. */
  private readonly clerk = labWorker();
  private ledger = new Ledger();
  private readonly start = performance.now();

  constructor(
    plan: Plan,
    readonly games: number,
    aim: "study" | "balance",
  ) {
    this.progress.value = { caption: "Setting up", done: 0, games, secondsLeft: null };
    (aim === "study" ? this.study(plan, "Playing") : this.balance(plan))
      .catch((error) => {
        if (!isAbort(error)) this.problem.value = explain(error);
      })
      .finally(() => {
        this.crew.close();
        this.clerk.close();
        this.progress.value = null;
      });
  }

  /** What is finished is still reported. */
  stop(): void {
    this.crew.close();
  }

  csv(): string {
    return this.ledger.rows.join("");
  }

  private play(plan: Plan, games: number, caption: string, onProgress?: () => void): Promise<void> {
    const ledger = new Ledger();
    // The pace is taken from the first games on, as starting the Workers would slow it.
    let first: { time: number; done: number } | null = null;
    const show = () => {
      const done = ledger.games;
      if (done > 0) first ??= { time: performance.now(), done };
      const pace = first && done > first.done ? (performance.now() - first.time) / (done - first.done) : null;
      const secondsLeft = pace === null ? null : (pace * (games - done)) / 1000;
      this.progress.value = { caption, done, games, secondsLeft };
      onProgress?.();
    };
    this.ledger = ledger;
    show();
    return this.crew.play(plan, games, ledger, show);
  }

  private async publish(plan: Plan, stopped: boolean): Promise<void> {
    if (this.ledger.games === 0) return;
    const seconds = (performance.now() - this.start) / 1000;
    const report = await this.clerk.call("report", this.ledger.tally, seconds, stopped);
    const scores = [report, ...report.variants].map(({ score }) => score);
    batch(() => {
      this.outcome.value = { plan, report };
      this.trace.value = [...this.trace.value, { games: report.games, scores }];
    });
  }

  private async study(plan: Plan, caption: string): Promise<void> {
    await this.clerk.call("open", plan);
    let reporting = false;
    const glimpse = async () => {
      if (reporting) return;
      reporting = true;
      // A failure here shows again in the last report.
      await this.publish(plan, false).catch(() => undefined);
      reporting = false;
    };
    try {
      await this.play(plan, this.games, caption, glimpse);
    } finally {
      await this.publish(plan, this.ledger.games < this.games);
    }
  }

  private async balance(plan: Plan): Promise<void> {
    await this.clerk.call("open", plan);
    let state = await this.clerk.call("beginBalance", this.games);
    this.balanced.value = state.balance;
    while (!state.done) {
      if (state.confirming) await this.study(state.plan, state.caption);
      else await this.play(state.plan, state.games, state.caption);
      state = await this.clerk.call("advanceBalance", this.ledger.tally);
      this.balanced.value = state.balance;
    }
  }
}

export const currentRun = signal<Run | null>(null);

export function startRun(plan: Plan, games: number, aim: "study" | "balance"): void {
  currentRun.value?.stop();
  currentRun.value = new Run(plan, games, aim);
}

export function clearRun(): void {
  currentRun.value?.stop();
  currentRun.value = null;
}
