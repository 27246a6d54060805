// Keyboard shortcuts.
import { useEffect, useRef } from "preact/hooks";

export const isTyping = ({ target }: Event) =>
  target instanceof Element &&
  target.closest("input:not([type=radio], [type=range], [type=file]), textarea, select") !== null;

const pressesControl = ({ key, target }: KeyboardEvent) =>
  key === "Enter" && target instanceof Element && target.closest("button, a, summary") !== null;

/** Shortcuts for the whole screen, such as "u" or "ctrl+z". They rest during typing and dialogs.
    With `first`, they are heard before the board, which then does not hear them. */
export function useKeys(
  bindings: Record<string, (event: KeyboardEvent) => unknown>,
  { first = false } = {},
): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isTyping(event) || document.querySelector("dialog[open]"))
        return;
      const action =
        latest.current[(event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase()];
      if (!action || pressesControl(event)) return;
      event.preventDefault();
      if (first) event.stopPropagation();
      action(event);
    };
    addEventListener("keydown", listen, first);
    return () => removeEventListener("keydown", listen, first);
  }, []);
}

/** The way that each arrow key points on the screen. */
export const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
