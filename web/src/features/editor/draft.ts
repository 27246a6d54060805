// A scenario being made: its text, what the engine makes of it, and the way back and forward.
import { batch, computed, signal } from "@preact/signals";
import type { Engine } from "../../engine/engine";
import type { Inspection, Problem } from "../../engine/types";
import { capital } from "../../ui/format";
import { Script } from "./script";

export type Change = (script: Script) => void;

const MOST_UNDONE = 300;

export class Draft {
  private readonly history;
  /** What a drag would make of the text if it ended now. */
  private readonly trial = signal<string | null>(null);
  private run: string | null = null;

  /** The result of a choice, or the event, whose own statements are being drawn; or "". */
  readonly layer = signal("");
  readonly kept = computed(() => this.history.value.now);
  readonly text = computed(() => this.trial.value ?? this.kept.value);
  readonly inspection = computed(() => this.engine.inspect(this.text.value, this.layer.value));
  private readonly header = computed(() => this.engine.statements(this.kept.value));
  /** For reading only. */
  readonly script = computed(() => {
    const trial = this.trial.value;
    return trial === null ? this.fresh() : new Script(trial, this.engine.statements(trial), this.layer.value);
  });
  readonly visible = computed(() => this.parts(this.text.value).visible.join("\n"));
  readonly canUndo = computed(() => this.history.value.past.length > 0);
  readonly canRedo = computed(() => this.history.value.future.length > 0);

  constructor(
    private readonly engine: Engine,
    text: string,
    /** Lines that nobody could read. They are kept at the end, and left out of the text box. */
    private readonly folded?: RegExp,
  ) {
    this.history = signal({ past: [] as string[], now: this.tidy(text), future: [] as string[] });
  }

  /** The text as a file. */
  get file(): string {
    return `${this.kept.value.trimEnd()}\n`;
  }

  /** Changes in a row that name the same `run`, as typing does, are undone together. */
  edit(change: Change, run?: string): void {
    this.keep(this.changed(change), run);
  }

  /** As `edit`, unless the engine would find a new mistake. Then this gives its reason, and the text is as it was
      before the `run` began. */
  attempt(change: Change, run?: string): string | null {
    const text = this.changed(change);
    const refusal = this.refusalOf(text);
    const { past } = this.history.value;
    if (!refusal) this.keep(text, run);
    else if (run !== undefined && run === this.run)
      this.move({ past: past.slice(0, -1), now: past.at(-1) ?? "", future: [] });
    return refusal;
  }

  /** What a scenario still lacks is told against its `game` line, though that line is not at fault. */
  isLack({ line }: Problem): boolean {
    return line === this.header.value.statements[0]?.line;
  }

  /** Shows a change without keeping it. Null takes it away. */
  preview(change: Change | null): void {
    this.trial.value = change && this.changed(change);
  }

  /** Takes what stands in the text box. Folded lines that are pasted there replace those that were kept. */
  type(typed: string): void {
    const folded = this.parts(typed).folded.length > 0 ? [] : this.parts(this.kept.value).folded;
    this.keep(this.tidy([typed, ...folded].join("\n")), "text");
  }

  /** Takes a whole new text, as one change. */
  replace(text: string): void {
    this.keep(this.tidy(text));
  }

  /** Makes the next change one of its own. */
  endRun(): void {
    this.run = null;
  }

  undo(): void {
    const { past, now, future } = this.history.value;
    const last = past.at(-1);
    if (last !== undefined) this.move({ past: past.slice(0, -1), now: last, future: [now, ...future] });
  }

  redo(): void {
    const { past, now, future } = this.history.value;
    const [next, ...later] = future;
    if (next !== undefined) this.move({ past: [...past, now], now: next, future: later });
  }

  private refusalOf(text: string): string | null {
    const faultsIn = ({ problems }: Inspection) =>
      problems.filter((problem) => !this.isLack(problem)).map(({ message }) => message);
    const tried = this.engine.inspect(text);
    const [before, after] = [faultsIn(this.inspection.value), faultsIn(tried)];
    if (tried.scenario && after.length <= before.length) return null;
    const reason = after.find((message) => !before.includes(message)) ?? after[0] ?? "";
    // Whoever types in a field sees no lines.
    return `${capital(reason.replace(/\bthe line\b/, "this"))}.`;
  }

  private fresh(): Script {
    return new Script(this.kept.value, this.header.value, this.layer.value);
  }

  private changed(change: Change): string {
    const script = this.fresh();
    change(script);
    return this.tidy(script.text);
  }

  private keep(text: string, run?: string): void {
    const { past, now } = this.history.value;
    if (text === now) {
      this.trial.value = null;
      return;
    }
    const continued = run !== undefined && run === this.run;
    this.move({ past: continued ? past : [...past, now].slice(-MOST_UNDONE), now: text, future: [] });
    this.run = run ?? null;
  }

  private move(history: typeof this.history.value): void {
    this.run = null;
    batch(() => {
      this.trial.value = null;
      this.history.value = history;
    });
  }

  private parts(text: string) {
    const lines = text.split("\n");
    const isFolded = (line: string) => this.folded?.test(line) ?? false;
    return { visible: lines.filter((line) => !isFolded(line)), folded: lines.filter(isFolded) };
  }

  /** With the folded lines last, every other has the same number in the box as in the file. */
  private tidy(text: string): string {
    const { visible, folded } = this.parts(text);
    return [...visible, ...folded].join("\n");
  }
}
