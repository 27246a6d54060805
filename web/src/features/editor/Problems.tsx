// The list under the map: mistakes, what is still to do, and what will play but is hardly meant.
import type { Problem } from "../../engine/types";
import { Button } from "../../ui/Button";
import { capital } from "../../ui/format";
import type { Draft } from "./draft";
import { toolsets } from "./tools";

const toolsOf = (draft: Draft) => toolsets.get(draft.inspection.value.scenario?.game ?? "");

function withRemedy(draft: Draft, message: string): string {
  const [lack = message] = message.split(": ");
  const remedies = toolsOf(draft)?.remedies ?? [];
  const remedy = remedies.find(([pattern]) => pattern.test(message))?.[1];
  return capital(remedy ? `${lack}: ${remedy}.` : message);
}

interface Props {
  draft: Draft;
  /** The text is in view, so its lines may be spoken of. */
  withText: boolean;
  onShow(line: number): void;
}

export function Problems({ draft, withText, onShow }: Props) {
  const { problems, warnings } = draft.inspection.value;
  const fault = ({ line, message }: Problem) => {
    const { words } = draft.script.value.at(line);
    const thing = toolsOf(draft)?.things[words[0] ?? ""];
    return (
      <div key={`${line} ${message}`} class="ed-mistake">
        <button type="button" onClick={() => onShow(line)}>
          <b>{withText ? `Line ${line}` : `${thing ?? "A mistake"}:`}</b> {capital(message)}
        </button>
        {words.length > 0 && (
          <Button title={words.join(" ")} onClick={() => draft.edit((script) => script.removeAt(line))}>
            Remove it
          </Button>
        )}
      </div>
    );
  };
  const note = (heading: string) => (each: Problem) => (
    <p key={`${each.line} ${each.message}`} class="ed-lack">
      <b>{heading}</b> {withRemedy(draft, each.message)}
    </p>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="ed-problems" aria-label="Still to mend" aria-live="polite" tabIndex={0}>
      {problems.length + warnings.length === 0 && <p class="ed-ready">Ready to play.</p>}
      {problems.filter((problem) => !draft.isLack(problem)).map(fault)}
      {problems.filter((problem) => draft.isLack(problem)).map(note("To do"))}
      {warnings.map(note("Check"))}
    </section>
  );
}
