// Shows the notices that float over any screen.
import { signal } from "@preact/signals";
import { dismiss, notices } from "../shell/notices";
import { Button, IconButton } from "./Button";

/** The open dialogs, the uppermost last. All else is inert, unheard and dimmed, so notices stand in that one. */
export const dialogs = signal<object[]>([]);

export function Notices({ within }: { within?: object }) {
  if (dialogs.value.at(-1) !== within) return null;
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice notice-${notice.kind}`}>
          <span>{notice.text}</span>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </aside>
  );
}
