// apps/wasm/lab.c as typed objects.
import type { Engine } from "../../engine/engine";
import type { Wasm } from "../../engine/wasm";
import type { BalanceState, Plan, Played, Proposal, Report, Tally } from "./types";

const bytesOf = (tally: Tally) => new Uint8Array(BigInt64Array.from(tally, BigInt).buffer);

export const addTallies = (sum: Tally, more: Tally): Tally => more.map((count, i) => count + (sum[i] ?? 0));

/** The caller closes it. */
export class Study {
  private readonly wasm: Wasm;
  private readonly handle: number;

  constructor({ wasm }: Engine, { file, agents, seed, variants, tryStill }: Plan) {
    this.wasm = wasm;
    this.handle = wasm.attempt("lab_open", file, agents.red, agents.blue, BigInt(seed), variants, +tryStill);
  }

  close(): void {
    this.wasm.call("lab_close", this.handle);
  }

  play(first: number, last: number): Played {
    return this.wasm.json("lab_play", this.handle, first, last);
  }

  report(tally: Tally, seconds: number, stopped: boolean): Report {
    return this.wasm.json("lab_report", this.handle, bytesOf(tally), seconds, +stopped);
  }

  /** The original's game file, then each variant's. */
  files(): string[] {
    return this.wasm.json("lab_files", this.handle);
  }

  game(version: number, number: number): string {
    return this.wasm.text("lab_game", this.handle, version, number);
  }

  balancer(games: number): Balancer {
    return new Balancer(this.wasm, this.wasm.attempt("lab_balance_open", this.handle, games));
  }
}

/** The caller closes it. */
export class Balancer {
  constructor(
    private readonly wasm: Wasm,
    private readonly handle: number,
  ) {}

  close(): void {
    this.wasm.call("lab_balance_close", this.handle);
  }

  state(): BalanceState {
    return this.wasm.json("lab_balance_state", this.handle);
  }

  advance(tally: Tally): void {
    this.wasm.attempt("lab_balance_advance", this.handle, bytesOf(tally));
  }
}

/** Each version's game file. It throws if the plan is refused. */
export function versionFiles(engine: Engine, plan: Plan): string[] {
  // The files do not depend on the players, and a study from the command line may name one that cannot play here.
  const study = new Study(engine, { ...plan, agents: { red: "random", blue: "random" } });
  try {
    return study.files();
  } finally {
    study.close();
  }
}

/** It throws if the plan is refused, or if the counts are not that plan's. */
export function reportOf(
  engine: Engine,
  plan: Plan,
  tally: Tally,
  seconds: number,
  stopped: boolean,
): Report {
  const study = new Study(engine, plan);
  try {
    return study.report(tally, seconds, stopped);
  } finally {
    study.close();
  }
}

export function proposals(engine: Engine, file: string, earlier: string): Proposal[] {
  return engine.read(file, (game) => engine.wasm.json("lab_proposals", game.handle, earlier));
}

export function sweepVariants(engine: Engine, file: string, pattern: string, common: string): string {
  return engine.read(file, (game) => engine.wasm.text("lab_sweep", game.handle, pattern, common));
}
