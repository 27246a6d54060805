// A game being played: who decides next, the dice, and the showing of each step.
// It knows no game and no browser. Its setup says who sits where, and where dice and decisions go.

import { batch, signal } from "@preact/signals";
import type { Game, Position } from "../engine/engine";
import type { Choice, GameEvent, Scenario, Side, Step, View } from "../engine/types";
import { explain } from "../engine/wasm";
import { Animator } from "./animator";
import { positionUnder, type Secrecy, scenarioUnder, secrecyAt, stepUnder, viewUnder } from "./secrets";
import { type Pending, type Seat, SIDES, type TableHost, type TableSetup } from "./setup";

export type { Playing } from "./animator";

export { type Seat, SIDES, type TableSetup } from "./setup";

/** Thinking that is over sooner is not shown, as the sign would only flicker. */
const NOTICEABLE_MS = 250;

/** The directives that change no position. */
const ASIDES = ["note", "rename", "pick", "propose", "decline"];

const armiesOf = ({ sides, armies }: Scenario) => JSON.stringify([sides, armies]);

export class Table {
  /** For questions (`ask`, `odds`, `check`, `save`). Only the table changes it. */
  game: Game;
  /** The outermost scenario, with the set-up and the ground of the position shown. */
  scenario: Scenario;
  readonly position;
  /** The whole record, without the step that is being animated. */
  readonly steps;
  readonly seats;
  readonly animator = new Animator();
  readonly deciding = signal<Side | null>(null);
  readonly thinking = signal(false);
  /** What is being done, while a slow step is played in the background. */
  readonly working = signal<string | null>(null);
  /** The player is looking back, and play waits. */
  readonly browsing = signal(false);
  /** The agent that plays for the people here until the battle in hand is over. */
  readonly standIn = signal<string | null>(null);
  /** It lasts until the position changes. */
  readonly pending = signal<Pending | undefined>(undefined);
  readonly suggestion = signal<string | null>(null);
  /** Why the last thing that the player tried was refused. */
  readonly refusal = signal<string | null>(null);

  /** The record ends in a result, wherever the player may be looking. */
  finished: boolean;

  /** Changes to the record run one at a time. */
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  /** Ends whatever is awaited for the next step. */
  private wait = new AbortController();
  private justUndone = false;
  /** What is left out of `scenario`, `position` and `steps`. */
  private secrecy: Secrecy;
  private closed = false;

  constructor(
    private readonly host: TableHost,
    file: string,
    readonly setup: TableSetup,
  ) {
    this.game = host.open(file);
    this.seats = signal(setup.seats);
    this.finished = this.game.view().result !== null;
    this.secrecy = this.secrecyNow();
    this.scenario = scenarioUnder(this.secrecy, this.game.describe());
    this.position = signal<Position>(positionUnder(this.secrecy, this.game.position()));
    this.steps = signal(this.told(this.game.log()));
    if (this.position.value.view.inBattle) this.standIn.value = setup.resumed?.standIn ?? null;
    this.pending.value = setup.resumed?.pending;
    void this.change(() => {});
  }

  close(): void {
    this.closed = true;
    this.interrupt();
    this.animator.skip();
    this.host.close();
    void this.queue.then(() => this.game.close());
  }

  /** A decision or a directive by the player. False, with `refusal` set, if it was not taken. */
  act(line: string): Promise<boolean> {
    return this.attempt(() => this.commit(line));
  }

  /** Plays and animates steps that stand, after any that are waiting. Rejects at an illegal one. */
  receive(lines: string[]): Promise<void> {
    return this.change(async () => {
      this.leaveBrowsing();
      for (const line of lines) await this.show(await this.play(line));
    });
  }

  /** Puts another record of the same scenario in this one's place, and animates its steps from index `from`. */
  replace(file: string, from = Number.POSITIVE_INFINITY): Promise<void> {
    return this.change(async () => {
      const game = this.adopt(file);
      this.browsing.value = false;
      const fresh = game.log().slice(from);
      if (fresh[0]) game.seek(fresh[0].index);
      // A friend may have brought an army.
      this.reread(armiesOf(game.describe()) !== armiesOf(this.scenario));
      for (const step of fresh) {
        game.seek(step.index + 1);
        await this.show(step);
      }
    });
  }

  /** The sides that people play on this screen. */
  get players(): Side[] {
    return SIDES.filter((side) => this.seats.value[side].kind === "human");
  }

  /** Play is going on by itself: the dice or the computer are about to make the next step. */
  get running(): boolean {
    const { view } = this.position.value;
    const { toAct } = view;
    if (!toAct || this.browsing.value || this.refusal.value) return false;
    if (toAct === "dice") return this.setup.dice !== "away" && !this.setup.dice?.(view);
    return (
      !this.setup.announce && (this.seats.value[toAct].kind === "computer" || this.standIn.value !== null)
    );
  }

  /** The side on whose behalf the last step may be taken back here. */
  get undoer(): Side | undefined {
    if (this.setup.undo === false || this.browsing.value || this.animator.playing.value || this.working.value)
      return undefined;
    return this.players.find((side) => this.mayUndo(side));
  }

  undo(): Promise<boolean> {
    const side = this.undoer;
    if (!side) return Promise.resolve(false);
    const { undo } = this.setup;
    this.justUndone = true;
    this.standIn.value = null;
    if (undo) return this.attempt(() => undo(this));
    return this.attempt(() =>
      this.change(() => {
        this.game.undo(side);
        this.reread();
      }),
    );
  }

  seat(side: Side, seat: Seat): Promise<void> {
    return this.change(() => {
      this.seats.value = { ...this.seats.value, [side]: seat };
      this.look();
      this.setup.changed?.(this);
    });
  }

  handOver(agent: string | null): Promise<void> {
    return this.change(() => {
      this.standIn.value = this.position.value.view.inBattle ? agent : null;
      this.setup.changed?.(this);
    });
  }

  /** Keeps what has been entered in a form, so that it outlasts a closed dialog and a reload. */
  keepPending(form: string, entered: unknown): void {
    this.pending.value = { ...this.pending.value, [form]: entered };
    this.setup.changed?.(this);
  }

  /** Looks at the position after so many steps. Play waits until `resume`. */
  browse(steps: number): Promise<void> {
    this.animator.skip();
    return this.change(() => {
      this.game.seek(Math.max(0, Math.min(steps, this.steps.value.length)));
      this.browsing.value = true;
      this.look();
    });
  }

  /** While browsing, shows the next step as it happened. */
  replayStep(): Promise<void> {
    return this.change(async () => {
      const step = this.steps.value[this.position.value.view.step];
      if (!step) return;
      this.animator.stopSkipping();
      this.game.seek(step.index + 1);
      await this.animate(step);
      this.look();
    });
  }

  resume(): Promise<void> {
    this.animator.skip();
    return this.change(() => {
      this.animator.stopSkipping();
      this.leaveBrowsing();
    });
  }

  /** The game file with only so many steps. */
  fileAt(steps: number): string {
    const copy = this.host.open(this.game.save());
    try {
      copy.seek(steps);
      copy.rewind();
      return copy.save();
    } finally {
      copy.close();
    }
  }

  /** What an agent would do now. Null if the position changed while it thought. */
  async advise(agent: string): Promise<Choice | null> {
    const stop = this.wait.signal;
    const choice = await this.ask(agent);
    return stop.aborted ? null : choice;
  }

  /** `game.ask`, in the background. */
  consult<T>(question: string): Promise<T> {
    return this.host.ask(this.game.save(), question) as Promise<T>;
  }

  /** Has the computer answer with its best so far. */
  hurry(): void {
    this.host.hurry();
  }

  /** Tries again after the computer or the dice failed, or the umpire came or went. */
  retry(): Promise<void> {
    return this.change(() => {
      this.refusal.value = null;
      if (`${this.secrecyNow()}` !== `${this.secrecy}`) this.look();
    });
  }

  private async attempt(work: () => Promise<void>): Promise<boolean> {
    this.interrupt();
    this.refusal.value = null;
    try {
      await work();
      return true;
    } catch (error) {
      this.refusal.value = explain(error);
      return false;
    } finally {
      await this.change(() => {});
    }
  }

  private mayUndo(side: Side): boolean {
    return this.setup.mayUndo?.() ?? this.position.value.view.canUndo[side];
  }

  private ask(agent: string): Promise<Choice> {
    return this.host.decide({ file: this.game.save(), agent, seed: this.host.seed() });
  }

  private commit(line: string): Promise<void> {
    return this.setup.commit ? this.setup.commit(line, this) : this.receive([line]);
  }

  private adopt(file: string): Game {
    const game = this.host.open(file);
    this.game.close();
    this.game = game;
    return game;
  }

  private async play(line: string): Promise<Step> {
    const { view } = this.position.value;
    this.working.value = this.host.slow(view, line) ?? null;
    if (!this.working.value) return this.game.play(line);
    try {
      return this.adopt(await this.host.play(this.game.save(), line)).log(view.step)[0] as Step;
    } finally {
      this.working.value = null;
    }
  }

  private interrupt(): void {
    this.wait.abort();
    this.host.hurry();
    this.deciding.value = null;
    this.thinking.value = false;
  }

  private change(work: () => void | Promise<void>): Promise<void> {
    this.interrupt();
    this.queued++;
    const done = this.queue.then(() => (this.closed ? undefined : work()));
    this.queue = done
      .catch(() => {})
      .then(() => {
        if (--this.queued === 0 && !this.closed && !this.browsing.value) this.proceed();
      });
    return done;
  }

  private proceed(): void {
    this.wait = new AbortController();
    const stop = this.wait.signal;
    this.next(stop).catch((error) => {
      if (stop.aborted) return;
      this.thinking.value = false;
      this.refusal.value = explain(error);
    });
  }

  private async next(stop: AbortSignal): Promise<void> {
    const { view } = this.position.value;
    if (view.toAct === "dice") return this.throwDice(view);
    const seat = view.toAct && this.seats.value[view.toAct];
    if (seat?.kind === "computer") return this.think(seat.agent, stop);
    if (seat?.kind === "human" && this.standIn.value) return this.think(this.standIn.value, stop);
    const forced = view.toAct && seat?.kind === "human" && this.forcedAction(view, view.toAct);
    if (forced) return void (await this.act(forced));
    this.animator.stopSkipping();
    if (seat?.kind === "human") this.deciding.value = view.toAct;
  }

  /** The only legal action, unless making it would rob the player of an undo. */
  private forcedAction(view: View, side: Side): string | undefined {
    const needsPlayer = this.setup.manual || this.justUndone || this.mayUndo(side) || this.refusal.value;
    return view.actions.length === 1 && !needsPlayer ? view.actions[0] : undefined;
  }

  private async throwDice(view: View): Promise<void> {
    const { dice } = this.setup;
    if (dice === "away") return;
    if (dice?.(view)) return this.animator.stopSkipping();
    await this.change(() => this.show(this.game.roll(this.host.seed())));
  }

  private async think(agent: string, stop: AbortSignal): Promise<void> {
    const sign = setTimeout(() => {
      if (!stop.aborted) this.thinking.value = true;
    }, NOTICEABLE_MS);
    const choice = await this.ask(agent).finally(() => clearTimeout(sign));
    if (stop.aborted) return;
    this.thinking.value = false;
    await this.setup.announce?.(choice, stop);
    if (!stop.aborted) await this.commit(choice.action);
  }

  private async show(whole: Step): Promise<void> {
    const step = stepUnder(this.secrecy, whole);
    this.justUndone = false;
    this.suggestion.value = null;
    if (!ASIDES.includes(step.verb)) this.pending.value = undefined;
    this.setup.changed?.(this);
    await this.animate(step);
    const { mover } = this.position.value.view;
    batch(() => {
      this.steps.value = [...this.steps.value, step];
      this.look();
    });
    // With nobody here to decide, a skip would otherwise run to the end of the game.
    if (this.players.length === 0 && mover !== this.position.value.view.mover) this.animator.stopSkipping();
  }

  private animate(step: Step): Promise<void> {
    const length = (event: GameEvent) => (this.closed ? 0 : this.host.duration(step.game, event));
    return this.animator.play(step, this.game.view(), length);
  }

  private leaveBrowsing(): void {
    if (!this.browsing.value) return;
    this.game.seek(this.steps.value.length);
    this.browsing.value = false;
    this.look();
  }

  private reread(afresh = false): void {
    batch(() => {
      this.pending.value = undefined;
      this.steps.value = this.told(this.game.log(0, this.game.view().step));
      this.look(afresh);
    });
    this.setup.changed?.(this);
  }

  private secrecyNow(): Secrecy {
    return secrecyAt(this.setup.seating?.(this) ?? { seats: this.seats.value }, this.finished);
  }

  private told(steps: Step[]): Step[] {
    return steps.map((step) => stepUnder(this.secrecy, step));
  }

  /** The scenario keeps its identity while it can, so that its ground is drawn only once. */
  private look(afresh = false): void {
    const view = this.game.view();
    if (view.step === view.steps) {
      this.finished = view.result !== null;
      if (!view.inBattle) this.standIn.value = null;
    }
    const old = this.position.value;
    const secrecy = this.secrecyNow();
    const disclosed = afresh || `${secrecy}` !== `${this.secrecy}`;
    this.secrecy = secrecy;
    const same =
      !disclosed &&
      view.inBattle === old.view.inBattle &&
      view.alternative === old.view.alternative &&
      (!view.inBattle || view.step === old.view.step + 1);
    if (disclosed || view.alternative !== old.view.alternative)
      this.scenario = scenarioUnder(secrecy, this.game.describe());
    batch(() => {
      if (disclosed) this.steps.value = this.told(this.game.log(0, this.steps.value.length));
      this.position.value = same
        ? { scenario: old.scenario, view: viewUnder(secrecy, view) }
        : positionUnder(secrecy, this.game.position());
      this.animator.playing.value = null;
      this.suggestion.value = null;
    });
  }
}
