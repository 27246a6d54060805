// Plays a study's games in as many Workers as there are cores.
import { EngineWorker } from "../../engine/client";
import { addTallies } from "./study";
import type { Plan, Played, Tally } from "./types";
import type service from "./worker";

export type LabWorker = EngineWorker<typeof service>;

export const labWorker = (): LabWorker => new EngineWorker<typeof service>("lab");

const MOST_WORKERS = 16;
/** Short enough for the estimate to move smoothly, and long enough that passing counts about costs little. */
const SLICE_MS = 150;

/** Games 1 to `games`. Later ones wait for the earlier, so a stopped study is exactly a shorter one. */
export class Totals {
  games = 0;
  tally: Tally = [];
  readonly rows: string[] = [];
  private readonly early = new Map<number, Played & { last: number }>();

  add(first: number, last: number, played: Played): void {
    this.early.set(first, { ...played, last });
    for (let next = this.early.get(this.games + 1); next; next = this.early.get(this.games + 1)) {
      this.early.delete(this.games + 1);
      this.games = next.last;
      this.tally = addTallies(this.tally, next.tally);
      this.rows.push(next.csv);
    }
  }
}

export class WorkerPool {
  private readonly workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) },
    labWorker,
  );

  /** Fills the totals. It rejects with an AbortError if the pool is closed first. */
  async play(plan: Plan, games: number, totals: Totals, onProgress: () => void): Promise<void> {
    let dealt = 0;
    const work = async (worker: LabWorker) => {
      await worker.call("open", plan);
      for (let size = 1; dealt < games; ) {
        const first = dealt + 1;
        const last = Math.min(dealt + size, games);
        dealt = last;
        const start = performance.now();
        totals.add(first, last, await worker.call("play", first, last));
        const fit = Math.floor((size * SLICE_MS) / (performance.now() - start + 1));
        size = Math.max(1, Math.min(fit, 4 * size));
        onProgress();
      }
    };
    await Promise.all(this.workers.map(work));
  }

  close(): void {
    for (const worker of this.workers) worker.close();
  }
}
