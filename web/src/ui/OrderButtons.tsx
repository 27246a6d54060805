// The buttons under a game's panel. Each has its own place, so that none slides under the pointer when another goes.
import { useState } from "preact/hooks";
import type { Table } from "../table/table";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { useKeys } from "./keys";

export interface OrderButton {
  label: string;
  /** The action that it gives, by which a hint or a lesson points at it. */
  action?: string;
  press(): unknown;
  primary?: boolean;
}

export interface Ending extends OrderButton {
  /** What it would throw away, as a sentence. The player is then asked first. */
  waste?: string | false;
}

type Maybe<T> = T | null | undefined | false;

interface Props {
  table: Table;
  /** The player may decide now. Otherwise the buttons only keep their places. */
  live: boolean;
  main?: Maybe<OrderButton>;
  other?: Maybe<OrderButton>;
  /** The key E gives it too. */
  ending?: Maybe<Ending>;
}

/** The endings, by their labels, about which the player of a game wants no more questions. */
const unasked = new WeakMap<Table, string[]>();

export function OrderButtons({ table, live, main, other, ending }: Props) {
  const { view } = table.position.value;
  const [askedAt, setAskedAt] = useState<typeof view | null>(null);
  const suggested = ({ action }: OrderButton) => action === table.suggestion.value;
  const end = () => {
    if (!live || !ending) return;
    const sure = table.setup.scripted || suggested(ending) || unasked.get(table)?.includes(ending.label);
    if (ending.waste && !sure) setAskedAt(view);
    else ending.press();
  };
  const close = () => setAskedAt(null);
  useKeys({ e: ({ repeat }) => repeat || end() });

  const button = (place: string, order: OrderButton, press = order.press) => (
    <Button
      key={place}
      class={`${place} ${suggested(order) ? "suggested" : ""}`}
      kind={live && order.primary ? "primary" : "plain"}
      aria-disabled={!live}
      data-meaning={`${view.step} ${order.label}`}
      onClick={() => live && press()}
    >
      {order.label}
    </Button>
  );
  return (
    <div class="order-buttons">
      {main && button("main", main)}
      {other && button("other", other)}
      {ending && button("ending", ending, end)}
      {ending && live && askedAt === view && <Question table={table} ending={ending} onClose={close} />}
    </div>
  );
}

function Question({ table, ending, onClose }: { table: Table; ending: Ending; onClose(): void }) {
  const [never, setNever] = useState(false);
  const agree = () => {
    if (never) unasked.set(table, [...(unasked.get(table) ?? []), ending.label]);
    onClose();
    ending.press();
  };
  const key = (event: KeyboardEvent) => {
    if (event.key.toLowerCase() !== "y" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    agree();
  };
  return (
    <Dialog title={`${ending.label}?`} onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the button inside it */}
      <div class="stack" onKeyDown={key}>
        <p id="waste">{ending.waste}</p>
        <div class="row">
          <Button kind="primary" aria-keyshortcuts="Y" onClick={agree}>
            Yes, {ending.label.toLowerCase()}
          </Button>
          <Button autofocus aria-describedby="waste" onClick={onClose}>
            Not yet
          </Button>
        </div>
        <label class="row soft" style={{ minHeight: 40 }}>
          <input
            type="checkbox"
            checked={never}
            onChange={(event) => setNever(event.currentTarget.checked)}
          />
          Stop asking this
        </label>
      </div>
    </Dialog>
  );
}
