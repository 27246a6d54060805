// One tab's hold on one stored game or draft. It never overwrites what another tab has written there.
import { signal } from "@preact/signals";
import { keepText, readShared, release, whyUnstored } from "./storage";

/** Later ones sort later. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6).padEnd(4, "0");
export const isId = (name: string) => /^[0-9a-z]{12}$/.test(name);

export class Slot {
  /** Why the latest text is only in memory. */
  readonly failure;
  private shared: string | null;

  constructor(
    private readonly folder: string,
    public id = newId(),
  ) {
    this.shared = readShared(this.key);
    this.failure = signal(whyUnstored(this.key));
  }

  get key(): string {
    return this.folder + this.id;
  }

  /** True if another tab had written there, so that the text went to a new id. */
  write(text: string): boolean {
    const found = readShared(this.key);
    const forked = found !== null && found !== this.shared;
    if (forked) {
      release(this.key);
      this.id = newId();
    }
    const failure = keepText(this.key, text);
    if (!failure) this.shared = text;
    this.failure.value = failure;
    return forked;
  }
}
