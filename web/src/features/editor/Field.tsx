// Controls that check their own value. One that the engine refuses changes nothing, and is not lost.
import { useSignal } from "@preact/signals";
import { useEffect, useId, useRef } from "preact/hooks";
import { notify } from "../../shell/notices";
import type { Change, Draft } from "./draft";

/** What was typed and is not in the scenario. The tab holds it, under this draft's address, through a reload. */
export function useHeld<Value>(name: string): [Value | null, (value: Value | null) => void] {
  const key = `sandtable:held:${location.hash}:${name}`;
  const held = useSignal<Record<string, Value | null>>({});
  const hold = (value: Value | null) => {
    held.value = { ...held.value, [key]: value };
    inSession((storage) => (value ? storage.setItem(key, JSON.stringify(value)) : storage.removeItem(key)));
  };
  return [
    key in held.value
      ? (held.value[key] ?? null)
      : inSession((storage) => JSON.parse(storage.getItem(key) ?? "null")),
    hold,
  ];
}

function inSession<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    // Storage is full or forbidden, which the editor's own warning tells.
    return null;
  }
}

/** For a button, a choice or a count, which has no place of its own for a refusal. True if the change was made. */
export function tryChange(draft: Draft, change: Change): boolean {
  const refusal = draft.attempt(change);
  if (refusal) notify(refusal);
  return !refusal;
}

interface Props {
  draft: Draft;
  /** Tells this field from every other of the scenario. */
  name: string;
  label: string;
  value: string;
  /** More than one makes it a box for paragraphs. */
  rows?: number;
  /** Tried at each key. */
  change(text: string): Change;
  /** At Enter, or on leaving it. */
  onDone?(): void;
}

export function TextField(props: Props) {
  return <Typed key={props.name} {...props} />;
}

/** While it has the focus it shows what was typed, since the text comes back trimmed. */
function Typed({ draft, name, label, value, rows, change, onDone }: Props) {
  const id = useId();
  const typed = useSignal<string | null>(null);
  const before = useRef(value);
  const [held, hold] = useHeld<{ text: string; reason: string; over: string }>(name);
  const refused = held?.over === value ? held : null;
  // On a phone the reason may lie below the panel's edge.
  const why = useRef<HTMLElement>(null);
  useEffect(() => void why.current?.scrollIntoView({ block: "nearest" }), [refused !== null]);
  const props = {
    id,
    dir: "auto" as const,
    value: typed.value ?? refused?.text ?? value,
    "aria-invalid": refused !== null,
    "aria-describedby": refused ? `${id}-why` : undefined,
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      if (typed.value === null) {
        draft.endRun();
        before.current = value;
      }
      typed.value = text;
      const reason = draft.attempt(change(text), name);
      hold(reason ? { text, reason, over: before.current } : null);
    },
    onChange: () => refused || onDone?.(),
    onBlur() {
      typed.value = null;
    },
  };
  return (
    <div class="field">
      <label class="caption" for={id}>
        {label}
      </label>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      {refused && (
        <small ref={why} id={`${id}-why`} class="problem" role="alert">
          {refused.reason}
        </small>
      )}
    </div>
  );
}
