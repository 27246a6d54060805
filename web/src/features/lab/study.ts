// The library's lab as typed objects.
import type { Engine } from "../../engine/engine";
import type { Wasm } from "../../engine/wasm";
import type { BalanceState, Plan, Played, Proposal, Report, RuleNumber, Tally } from "./types";

export const addTallies = (sum: Tally, more: Tally): Tally => more.map((count, i) => count + (sum[i] ?? 0));

/** The caller closes it. */
export class Study {
  private readonly wasm: Wasm;
  private readonly handle: number;

  constructor(engine: Engine, { file, agents, seed, variants, tryStill }: Plan) {
    this.wasm = engine.wasm;
    this.handle = engine.read(file, ({ handle }) =>
      this.wasm.attempt(
        "sandtable_study_open",
        handle,
        agents.red,
        agents.blue,
        BigInt(seed),
        variants,
        +tryStill,
      ),
    );
  }

  close(): void {
    this.wasm.call("sandtable_study_close", this.handle);
  }

  play(first: number, last: number): Played {
    return this.wasm.json("sandtable_study_play", this.handle, first, last);
  }

  report(tally: Tally, seconds: number, stopped: boolean): Report {
    return this.wasm.json("sandtable_study_report", this.handle, JSON.stringify(tally), seconds, +stopped);
  }

  /** The original's game file, then each variant's. */
  files(): string[] {
    return this.wasm.json("sandtable_study_files", this.handle);
  }

  game(version: number, number: number): string {
    return this.wasm.text("sandtable_study_game", this.handle, version, number);
  }

  balancer(games: number): Balancer {
    return new Balancer(this.wasm, this.wasm.attempt("sandtable_balance_open", this.handle, games));
  }
}

/** The caller closes it. */
export class Balancer {
  constructor(
    private readonly wasm: Wasm,
    private readonly handle: number,
  ) {}

  close(): void {
    this.wasm.call("sandtable_balance_close", this.handle);
  }

  state(): BalanceState {
    return this.wasm.json("sandtable_balance_state", this.handle);
  }

  advance(tally: Tally): void {
    this.wasm.attempt("sandtable_balance_advance", this.handle, JSON.stringify(tally));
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
  return engine.read(file, (game) => engine.wasm.json("sandtable_proposals", game.handle, earlier));
}

export function ruleNumbers(engine: Engine, file: string): RuleNumber[] {
  return engine.read(file, (game) => engine.wasm.json("sandtable_rule_numbers", game.handle));
}

export function sweepVariants(engine: Engine, file: string, pattern: string, common: string): string {
  return engine.read(file, (game) => engine.wasm.text("sandtable_sweep", game.handle, pattern, common));
}
