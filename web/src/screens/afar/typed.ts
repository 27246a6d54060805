// Text that a player has typed and not yet sent. It outlasts a closed dialog and a reload.
import { type Signal, useSignal, useSignalEffect } from "@preact/signals";

const keyOf = (name: string) => `sandtable:typed:${name}`;

function recall(name: string): string {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

/** Forgets it, if `text` is empty. */
export function keepTyped(name: string, text: string): void {
  try {
    if (text) sessionStorage.setItem(keyOf(name), text);
    else sessionStorage.removeItem(keyOf(name));
  } catch {
    // It is still in its field.
  }
}

export function useTyped(name: string): Signal<string> {
  const text = useSignal(recall(name));
  useSignalEffect(() => keepTyped(name, text.value));
  return text;
}
