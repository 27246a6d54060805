// The scenario as text, beside the map or in a tab.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "./draft";
import "./text.css";

/** Scrolls a line, counted from 1, into view, and selects it if the box is to be typed in. */
export function showLine(box: HTMLTextAreaElement, line: number, select: boolean): void {
  const row = box.parentElement?.querySelector<HTMLElement>(`.ed-lines > :nth-child(${line})`);
  const pane = box.closest(".ed-text");
  if (!row || !pane) return;
  const offset = row.offsetTop - pane.scrollTop;
  if (offset < 0 || offset > pane.clientHeight - row.offsetHeight)
    pane.scrollTop = row.offsetTop - pane.clientHeight / 2;
  if (!select) return;
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus({ preventScroll: true });
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

interface Props {
  draft: Draft;
  box: RefObject<HTMLTextAreaElement>;
  hidden: boolean;
}

/** The text box lies over an unseen copy of its lines, which gives it its height, its numbers and its marks. */
export function TextPane({ draft, box, hidden }: Props) {
  const text = draft.visible.value;
  const lines = text.split("\n");
  const faulty = new Set(
    draft.inspection.value.problems.flatMap((problem) => (draft.isLack(problem) ? [] : problem.line)),
  );

  const before = useRef(lines);
  useLayoutEffect(() => {
    const changed = lines.findIndex((line, index) => line !== before.current[index]);
    before.current = lines;
    if (box.current && changed >= 0 && document.activeElement !== box.current)
      showLine(box.current, changed + 1, false);
  }, [text]);

  // The browser's own undo knows nothing of changes made on the board.
  const key = (event: KeyboardEvent) => {
    const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.key === "Enter") draft.endRun();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    if (letter === "y" || event.shiftKey) draft.redo();
    else draft.undo();
  };
  return (
    <section class="ed-text" aria-label="Text" hidden={hidden}>
      <div>
        <div class="ed-lines" aria-hidden="true">
          {lines.map((line, index) => (
            <div key={index} class={faulty.has(index + 1) ? "faulty" : undefined}>
              <span>{line || " "}</span>
            </div>
          ))}
        </div>
        <textarea
          ref={box}
          aria-label="The scenario as text"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onKeyDown={key}
          onBlur={() => draft.endRun()}
        />
      </div>
      {text !== draft.text.value && <p class="soft">The picture's own lines follow, and are not shown.</p>}
    </section>
  );
}
