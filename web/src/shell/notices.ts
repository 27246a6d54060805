// Short messages that float over any screen.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  kind: "news" | "problem";
  /** A button beside the text. */
  action?: { label: string; run(): void };
}

const NEWS_MS = 5000;

export const notices = signal<Notice[]>([]);

export function notify(text: string, kind: Notice["kind"] = "news", action?: Notice["action"]): void {
  const notice = { text, kind, action };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice];
  if (kind === "news") setTimeout(() => dismiss(notice), NEWS_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
