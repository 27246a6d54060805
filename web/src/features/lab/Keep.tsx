// What can be done with a scenario that the lab has changed.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { download, fileName } from "../../shell/files";
import { href } from "../../shell/router";
import { setUpGame } from "../../table/local";
import { Button } from "../../ui/Button";
import { listDrafts, SavedDraft } from "../editor/savedDrafts";
import { changedFile, UNCHANGED } from "./draft";

const findDraft = (file: string) => listDrafts().find(({ text }) => text === file)?.id;

/** The scenario under a title that tells it from the one that it came from. */
function retitled(file: string, title: string): string {
  try {
    return changedFile(file, { ...UNCHANGED, changes: [{ label: "title", changes: `+title ${title}\n` }] });
  } catch {
    // The title has grown too long.
    return file;
  }
}

export function Keep({ file, how }: { file: string; how: "evened" | "changed" }) {
  const { title, titled, begun } = useMemo(() => {
    const [scenario, { steps }] = engine.read(file, (game) => [game.describe(), game.view()] as const);
    const title = `${scenario.title.replace(/ \((evened|changed)\)$/, "") || "Scenario"} (${how})`;
    return { title, titled: retitled(file, title), begun: steps > 0 };
  }, [file, how]);
  const [id, setId] = useState(() => findDraft(titled));
  return (
    <div class="stack lab-controls">
      <div class="row">
        {!begun && (
          <Button kind="primary" onClick={() => setId(findDraft(titled) ?? new SavedDraft(titled).slot.id)}>
            Keep it with your scenarios
          </Button>
        )}
        <Button onClick={() => setUpGame(titled)}>Play it</Button>
        <Button onClick={() => download(fileName(title), titled)}>Save it as a file</Button>
      </div>
      <p role="status">
        {id && (
          <>
            It is kept with your scenarios, as <a href={href("editor", id)}>{title}</a>.
          </>
        )}
      </p>
    </div>
  );
}
