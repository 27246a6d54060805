// include/sandtable.h as typed objects. A refusal is thrown as an EngineError and changes nothing.
import type {
  Army,
  CheckedAction,
  Choice,
  Comment,
  Header,
  Inspection,
  Problem,
  Regridding,
  RuleSetInspection,
  Scenario,
  Shipped,
  ShippedRuleSet,
  Side,
  Step,
  View,
} from "./types";
import { Wasm } from "./wasm";

/** A game file, as text or as the bytes that were read, in any encoding that the notation allows. */
export type GameFile = string | Uint8Array;

/** What a board shows. The scenario is that of the top frame: a battle's while one is being fought. */
export interface Position<S extends Scenario = Scenario, V extends View = View> {
  scenario: S;
  view: V;
}

const RECORD_END = 0x7fffffff;

const bytesOf = (file: GameFile) => (typeof file === "string" ? new TextEncoder().encode(file) : file);

export class Engine {
  private constructor(readonly wasm: Wasm) {}

  static async load(bytes: BufferSource): Promise<Engine> {
    return new Engine(await Wasm.load(bytes));
  }

  version(): string {
    return this.wasm.read(this.wasm.call("sandtable_version"));
  }

  scenarios(): Shipped[] {
    return this.wasm.json("sandtable_scenarios");
  }

  /** With `layer`, the scenario also has what follows an `if` that names it. */
  inspect(file: GameFile, layer = ""): Inspection {
    return this.wasm.json("sandtable_inspect_if", bytesOf(file), layer);
  }

  statements(file: GameFile): Header {
    return this.wasm.json("sandtable_statements", bytesOf(file));
  }

  regrid(file: GameFile, grid: string): Regridding {
    return this.wasm.json("sandtable_regrid", bytesOf(file), grid);
  }

  ruleSets(): ShippedRuleSet[] {
    return this.wasm.json("sandtable_rule_sets");
  }

  inspectRules(rules: GameFile): RuleSetInspection {
    return this.wasm.json("sandtable_inspect_rules", bytesOf(rules));
  }

  /** `rules` is a rule set's text, a shipped set's name or "published". An error's line is the rule set's. */
  withRules(file: GameFile, rules: GameFile): string {
    return this.wasm.text("sandtable_with_rules", bytesOf(file), bytesOf(rules));
  }

  /** The file's house rules, as a rule set. */
  rulesOf(file: GameFile): string {
    return this.wasm.text("sandtable_rules_of", bytesOf(file));
  }

  readArmy(file: GameFile): Army {
    return this.wasm.json("sandtable_read_army", bytesOf(file));
  }

  /** The caller closes the game. */
  open(file: GameFile): Game {
    return new Game(this.wasm, this.wasm.attempt("sandtable_open", bytesOf(file)));
  }

  /** Opens a game for the length of one call: `engine.read(file, (game) => game.position())`. */
  read<T>(file: GameFile, use: (game: Game) => T): T {
    const game = this.open(file);
    try {
      return use(game);
    } finally {
      game.close();
    }
  }

  /** The caller closes the agent. */
  agent(spec: string, seed: number): Agent {
    return new Agent(this.wasm, this.wasm.attempt("sandtable_agent_open", spec, BigInt(seed)));
  }
}

abstract class Handle {
  constructor(
    protected readonly wasm: Wasm,
    private pointer: number,
  ) {}

  /** For exports that this file does not wrap. */
  get handle(): number {
    if (!this.pointer) throw new Error("this game is closed");
    return this.pointer;
  }

  protected release(name: string): void {
    if (this.pointer) this.wasm.call(name, this.pointer);
    this.pointer = 0;
  }
}

export class Game extends Handle {
  close(): void {
    this.release("sandtable_close");
  }

  save(): string {
    return this.wasm.text("sandtable_save", this.handle);
  }

  /** About the file that it was opened from. */
  warnings(): Problem[] {
    return this.wasm.json("sandtable_warnings", this.handle);
  }

  describe<S extends Scenario = Scenario>(): S {
    return this.wasm.json("sandtable_describe", this.handle);
  }

  commentary(): Comment[] {
    return this.wasm.json("sandtable_commentary", this.handle);
  }

  view<V extends View = View>(): V {
    return this.wasm.json("sandtable_view", this.handle);
  }

  position<S extends Scenario = Scenario, V extends View = View>(): Position<S, V> {
    const scenario = this.describe();
    return { scenario: (scenario.battle ?? scenario) as S, view: this.view<V>() };
  }

  check(action: string): CheckedAction {
    return this.wasm.json("sandtable_check", this.handle, action);
  }

  odds<T>(action: string): T {
    return this.wasm.json("sandtable_odds", this.handle, action);
  }

  ask<T>(question: string): T {
    return this.wasm.json("sandtable_ask", this.handle, question);
  }

  play(line: string): Step {
    return this.wasm.json("sandtable_play", this.handle, line);
  }

  roll(seed: number): Step {
    return this.wasm.json("sandtable_roll", this.handle, BigInt(seed));
  }

  undo(side: Side | null = null): void {
    this.wasm.attempt("sandtable_undo", this.handle, side);
  }

  log(from = 0, to = RECORD_END): Step[] {
    return this.wasm.json("sandtable_log", this.handle, from, to);
  }

  seek(steps: number): void {
    this.wasm.attempt("sandtable_seek", this.handle, steps);
  }

  rewind(): void {
    this.wasm.call("sandtable_rewind", this.handle);
  }
}

export class Agent extends Handle {
  close(): void {
    this.release("sandtable_agent_close");
  }

  begin(game: Game): void {
    this.wasm.attempt("sandtable_agent_begin", this.handle, game.handle);
  }

  /** One slice. True when it has decided. */
  think(seconds: number): boolean {
    return this.wasm.call("sandtable_agent_think", this.handle, seconds) !== 0;
  }

  /** One part in so many of the work that waits, for another agent to `assist` with, or "". */
  lend(parts: number): string {
    return this.wasm.text("sandtable_agent_lend", this.handle, parts);
  }

  assist(work: string): string {
    return this.wasm.text("sandtable_agent_assist", this.handle, work);
  }

  collect(results: string): void {
    this.wasm.attempt("sandtable_agent_collect", this.handle, results);
  }

  choice(): Choice {
    return this.wasm.json("sandtable_agent_choice", this.handle);
  }
}
