// Holds each event of a step on the screen for its time.
import { signal } from "@preact/signals";
import type { GameEvent, Step, View } from "../engine/types";

export interface Playing<V extends View = View, E extends GameEvent = GameEvent> {
  step: Step<E>;
  /** The event being shown, which is `step.events[at]`, and for how many milliseconds. */
  event: E;
  at: number;
  ms: number;
  /** Where the step leads. In a campaign this may be a view of another game. */
  after: V;
}

export class Animator {
  /** The last event stays here until the table shows the next position. */
  readonly playing = signal<Playing | null>(null);
  private skipping = false;
  private wake = () => {};

  async play(step: Step, after: View, duration: (event: GameEvent) => number): Promise<void> {
    for (const [at, event] of step.events.entries()) {
      const ms = this.skipping ? 0 : duration(event);
      if (ms <= 0) continue;
      this.playing.value = { step, event, at, ms, after };
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, ms);
      });
    }
  }

  /** Shows nothing more until `stopSkipping`, which is when a person next has to decide. */
  skip(): void {
    this.skipping = true;
    this.wake();
  }

  stopSkipping(): void {
    this.skipping = false;
  }
}
