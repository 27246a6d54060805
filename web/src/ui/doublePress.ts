// Drops the second half of a double click or tap that lands on a control which the first half did not see.
// The same control, unchanged, takes every press, so counting up or stepping on can be as quick as one likes.
// But where things are made and removed, inside `data-single-presses`, only a button that `data-repeats` does.
import { isTyping } from "./keys";

/** `data-meaning` stands for a control's label where that is too steady, as "Next" is, or too changeable. */
const CONTROLS = "[data-meaning], [role=application], button, a, summary, label";

// Browsers count a mouse's clicks by the user's own settings, but not all count taps.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 20;

interface Press {
  event: MouseEvent;
  control: Element | null;
  meaning: string | null | undefined;
}

function pressOf(event: MouseEvent): Press {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const meaning =
    control?.getAttribute("data-meaning") ?? control?.getAttribute("aria-label") ?? control?.textContent;
  return { event, control, meaning };
}

const actsOnce = (control: Element) =>
  control.matches("[data-single-presses] button") && !control.closest("[data-repeats]");

const isDoubleTap = (first: MouseEvent, second: MouseEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS;

export function guardDoublePresses(): void {
  let last: Press | null = null;
  let touch = false;
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const down = (event: PointerEvent) => {
    touch = event.pointerType !== "mouse";
  };
  // The browser would select the nearest word, though the first half was on a control.
  const select = (event: MouseEvent) => {
    const inOwnField = isTyping(event) && last?.control?.contains(event.target as Node);
    if (event.detail > 1 && last?.control && !inOwnField) event.preventDefault();
  };
  const click = (event: MouseEvent) => {
    // A key or a script made this one.
    if (event.detail === 0) return;
    const [first, second] = [last, pressOf(event)];
    last = second;
    if (!first || !second.control || !(touch ? isDoubleTap(first.event, event) : event.detail > 1)) return;
    if (first.control !== second.control || first.meaning !== second.meaning || actsOnce(second.control))
      drop(event);
  };
  // A key that is held down would press whatever the focus came to next.
  const key = (event: KeyboardEvent) => {
    if (event.repeat && (event.key === "Enter" || event.key === " ") && isOrdering(event)) drop(event);
  };
  addEventListener("pointerdown", down, true);
  addEventListener("mousedown", select, true);
  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
}

const isOrdering = ({ target }: Event) =>
  target instanceof Element && target.closest("button, [role=application]") !== null;
