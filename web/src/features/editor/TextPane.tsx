import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../engine/types";
import { capital } from "../../ui/format";
import type { Draft } from "./draft";
import { toolsets } from "./tools";
import "./text.css";

/** What a scenario still lacks is told against its `game` line, though that line is not at fault. */
function sortProblems(draft: Draft) {
  const { scenario, problems } = draft.inspection.value;
  const isLack = ({ line }: Problem) => scenario && line === draft.script.value.lineOf(["game"]);
  return { lacks: problems.filter(isLack), faults: problems.filter((problem) => !isLack(problem)) };
}

function withRemedy(draft: Draft, message: string): string {
  const [lack = message] = message.split(": ");
  const remedies = toolsets.get(draft.inspection.value.scenario?.game ?? "")?.remedies ?? [];
  const remedy = remedies.find(([pattern]) => pattern.test(lack))?.[1];
  return remedy ? `${lack}: ${remedy}.` : message;
}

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

/** The text box lies over an unseen copy of its lines, which gives it its height, its numbers and its marks. */
export function TextPane({ draft, box }: { draft: Draft; box: RefObject<HTMLTextAreaElement> }) {
  const text = draft.visible.value;
  const lines = text.split("\n");
  const faulty = new Set(sortProblems(draft).faults.map(({ line }) => line));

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
    <section class="ed-text" aria-label="Text">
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

export function Problems({ draft, onShow }: { draft: Draft; onShow(line: number): void }) {
  const { lacks, faults } = sortProblems(draft);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="ed-problems" aria-label="Still to mend" aria-live="polite" tabIndex={0}>
      {lacks.length + faults.length === 0 && <p class="ed-ready">Ready to play.</p>}
      {faults.map(({ line, message }) => (
        <button key={`${line} ${message}`} type="button" onClick={() => onShow(line)}>
          <b>Line {line}</b> {capital(message)}
        </button>
      ))}
      {draft.inspection.value.warnings.map(({ line, message }) => (
        <button key={`${line} ${message}`} type="button" class="ed-warning" onClick={() => onShow(line)}>
          <b>Check{line > 0 && ` line ${line}`}</b> {capital(message)}
        </button>
      ))}
      {lacks.map(({ message }) => (
        <p key={message} class="ed-lack">
          <b>To do</b> {capital(withRemedy(draft, message))}
        </p>
      ))}
    </section>
  );
}
