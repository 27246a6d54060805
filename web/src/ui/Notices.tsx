import { dismiss, notices } from "../shell/notices";
import { Button } from "./Button";
import { Icon } from "./Icon";

export function Notices() {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice notice-${notice.kind}`}>
          <span>{notice.text}</span>
          <Button kind="quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </Button>
        </div>
      ))}
    </aside>
  );
}
