// The program beside a real table: it asks for the dice that were thrown there, and waits for its orders.
import { signal } from "@preact/signals";
import type { Choice, Side } from "../engine/types";
import type { TableSetup } from "../table/setup";

export interface Umpiring {
  /** The sides whose dice are thrown by hand. */
  realDice: Side[];
}

export interface Order {
  choice: Choice;
  done(): void;
}

export class Umpire {
  /** Null while the game is played on the screen alone. */
  readonly settings;
  readonly order = signal<Order | null>(null);

  constructor(settings: Umpiring | null) {
    this.settings = signal(settings);
  }

  /** Whether any of these dice has to be typed in. */
  asksFor(throwers: Side[]): boolean {
    return throwers.some((side) => this.settings.value?.realDice.includes(side));
  }

  /** For `TableSetup.announce`. */
  get announce(): TableSetup["announce"] {
    if (!this.settings.value) return undefined;
    return (choice, stop) =>
      new Promise((resolve) => {
        const done = () => {
          if (this.order.value?.choice === choice) this.order.value = null;
          resolve();
        };
        this.order.value = { choice, done };
        stop.addEventListener("abort", done);
      });
  }
}
