// A game's event stream, which mends itself.
import { signal } from "@preact/signals";
import { backOff, gamePath } from "./api";
import type { Update } from "./protocol";

/** The server pings every 20 s. A line that is silent for longer has died without a word. */
const SILENCE_MS = 50_000;
/** A browser allows a server six connections, so a tab that is out of sight soon gives up its own. */
const UNSEEN_MS = 5_000;

export class Feed {
  readonly lost = signal(false);
  private source?: EventSource;
  private timer = 0;
  private unseen = 0;
  /** The tab has given up its connection, and takes none until it is seen again. */
  private dormant = false;
  private failures = 0;
  private readonly closed = new AbortController();

  /** Each connection begins with the whole file, so no break can leave the two ends at odds. */
  constructor(
    private readonly id: string,
    private readonly take: (update: Update) => void,
  ) {
    const until = { signal: this.closed.signal };
    addEventListener("online", () => this.connect(), until);
    document.addEventListener("visibilitychange", () => this.heedVisibility(), until);
    this.connect();
    this.heedVisibility();
  }

  connect(): void {
    this.disconnect();
    if (this.closed.signal.aborted || this.dormant) return;
    this.source = new EventSource(gamePath(this.id, "events"));
    this.source.onmessage = ({ data }) => {
      this.failures = 0;
      this.lost.value = false;
      this.expectNews();
      this.take(JSON.parse(data));
    };
    this.source.addEventListener("ping", () => this.expectNews());
    // EventSource would give up for good at a proxy's error page.
    this.source.onerror = () => this.fail();
    this.expectNews();
  }

  /** A request has failed, so the stream may be dead as well. */
  suspect(): void {
    if (!this.lost.value && this.source) this.fail();
  }

  close(): void {
    this.closed.abort();
    clearTimeout(this.unseen);
    this.disconnect();
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.source?.close();
    this.source = undefined;
  }

  private expectNews(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.fail(), SILENCE_MS);
  }

  private fail(): void {
    this.disconnect();
    this.lost.value = true;
    this.timer = window.setTimeout(() => this.connect(), backOff(this.failures++));
  }

  private heedVisibility(): void {
    clearTimeout(this.unseen);
    if (document.hidden) {
      this.unseen = window.setTimeout(() => this.sleep(), UNSEEN_MS);
      return;
    }
    this.dormant = false;
    if (!this.source) this.connect();
  }

  private sleep(): void {
    this.dormant = true;
    this.disconnect();
  }
}
