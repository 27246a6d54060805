import { useEffect, useRef } from "preact/hooks";

export const isTyping = ({ target }: Event) =>
  target instanceof Element &&
  target.closest("input:not([type=radio], [type=range], [type=file]), textarea, select") !== null;

/** Shortcuts for the whole screen, such as "u" or "ctrl+z". They rest during typing and dialogs. */
export function useKeys(bindings: Record<string, () => unknown>): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isTyping(event) || document.querySelector("dialog[open]"))
        return;
      const action =
        latest.current[(event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
