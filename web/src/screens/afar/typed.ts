// Text that a player has typed and not yet sent. It outlasts a closed dialog and a reload.

import { type Signal, useSignal, useSignalEffect } from "@preact/signals";
import { keepForTab, readForTab } from "../../shell/storage";

export const forgetTyped = (name: string) => keepForTab(`typed:${name}`, "");

export function useTyped(name: string): Signal<string> {
  const text = useSignal(readForTab(`typed:${name}`));
  useSignalEffect(() => keepForTab(`typed:${name}`, text.value));
  return text;
}
