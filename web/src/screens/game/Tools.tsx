// Undo, hints, skipping and the log's button.
import { useSignal } from "@preact/signals";
import type { Choice } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { HINT_AGENT } from "../../table/levels";
import type { Table } from "../../table/table";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";

interface Props {
  table: Table;
  logOpen: boolean;
  onLog(open: boolean): void;
  onResult(): void;
}

function useHint(table: Table) {
  const asking = useSignal(false);
  const hint = useSignal<Choice | null>(null);
  async function ask() {
    if (asking.value || !table.deciding.value || table.setup.unaided) return;
    asking.value = true;
    try {
      hint.value = await table.advise(HINT_AGENT);
      if (hint.value) table.suggestion.value = hint.value.action;
    } catch (error) {
      table.refusal.value = explain(error);
    }
    asking.value = false;
  }
  const standing = table.deciding.value && table.suggestion.value === hint.value?.action;
  const dismiss = () => {
    table.suggestion.value = null;
  };
  return { ask, dismiss, asking: asking.value, hint: standing ? hint.value : null };
}

export function Tools({ table, logOpen, onLog, onResult }: Props) {
  const { ask, dismiss, asking, hint } = useHint(table);
  const over = table.position.value.view.result !== null;
  const playing = table.animator.playing.value !== null || (table.running && !table.thinking.value);
  const watching = table.players.length === 0 && !over;
  const lookBack = () => table.browse(table.steps.value.length);
  const hasten = () => (playing ? table.animator.skip() : table.hurry());
  useKeys({ u: () => table.undo(), "ctrl+z": () => table.undo(), h: ask, s: hasten });
  return (
    <>
      <div aria-live="polite">
        {hint && (
          <div class="hint">
            <p>
              <b>{hint.order}</b> {hint.reason}
            </p>
            <Button onClick={() => table.act(hint.action)}>Do it</Button>
            <IconButton icon="close" label="Put the hint away" onClick={dismiss} />
          </div>
        )}
      </div>
      <div class="tools">
        {!watching && !over && table.setup.undo !== false && (
          <Button kind="quiet" disabled={!table.undoer} onClick={() => table.undo()}>
            <Icon name="undo" /> Undo
          </Button>
        )}
        {!watching && !over && !table.setup.unaided && (
          <Button kind="quiet" disabled={!table.deciding.value || asking} onClick={ask}>
            <Icon name="hint" /> Hint{asking && <span class="thinking" />}
          </Button>
        )}
        {watching && (
          <Button kind="quiet" onClick={lookBack}>
            <Icon name="pause" /> Pause
          </Button>
        )}
        {over && (
          <>
            <Button kind="quiet" onClick={() => table.browse(0)}>
              <Icon name="first" /> Step through
            </Button>
            <Button kind="quiet" onClick={onResult}>
              Result
            </Button>
          </>
        )}
        <Button kind="quiet" class="log-button" aria-expanded={logOpen} onClick={() => onLog(!logOpen)}>
          <Icon name={logOpen ? "close" : "log"} /> Log
        </Button>
        {(playing || table.thinking.value) && (
          <Button class="hasten" onClick={hasten}>
            {playing ? "Skip" : "Move now"} <Icon name="last" />
          </Button>
        )}
      </div>
    </>
  );
}
