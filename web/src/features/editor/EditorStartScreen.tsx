// Where making a scenario begins: a blank one, a shipped one, a file, or a draft from before.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { GameRow, GameRows } from "../../screens/GameRow";
import { gameModule } from "../../shell/games";
import { notify } from "../../shell/notices";
import { decode, readFile } from "../../shell/opening";
import { href } from "../../shell/router";
import { titleOf } from "../../table/local";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FileField } from "../../ui/FileField";
import { capital, count } from "../../ui/format";
import { Page } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { SetList } from "../rulesets/SetList";
import { discardDraft, editFile, editText, listDrafts } from "./savedDrafts";
import { toolsets } from "./tools";
import "./start.css";

async function openChosen(file: File): Promise<void> {
  try {
    editFile(decode(await readFile(file)));
  } catch (error) {
    notify(`${file.name} could not be opened. ${explain(error)}`, "problem");
  }
}

function Blanks() {
  const shipped = useMemo(() => engine.scenarios(), []);
  const sets = [...toolsets].sort(([a], [b]) => gameModule(a).order - gameModule(b).order);
  const blank = ([game, tools]: (typeof sets)[number]) => {
    const { Picture, summary } = gameModule(game);
    const example = engine.inspect(shipped.find((each) => each.game === game)?.text ?? tools.blank).scenario;
    return (
      <li key={game} class="card">
        <div>{example && <Picture scenario={example} small />}</div>
        <p>{summary}</p>
        <Button kind="primary" onClick={() => editText(tools.blank)}>
          New {tools.noun}
        </Button>
      </li>
    );
  };
  return (
    <>
      <ul class="bare-list ed-blanks">{sets.map(blank)}</ul>
      <div class="ed-sources">
        <Select
          label="Or change one of ours"
          options={[
            { value: "", label: "Choose a scenario" },
            ...shipped.map(({ name, title }) => ({ value: name, label: title })),
          ]}
          value=""
          onChange={(chosen) => editText(shipped.find(({ name }) => name === chosen)?.text ?? "")}
        />
        <FileField label="Or open a scenario or a saved game" onFile={openChosen} />
      </div>
    </>
  );
}

function summarise(draft: ReturnType<typeof listDrafts>[number]) {
  const { scenario, problems, warnings } = engine.inspect(draft.text);
  const doubts = warnings.length > 0 ? `${count(warnings.length, "thing")} to check` : "ready to play";
  const state = problems.length > 0 ? `${count(problems.length, "thing")} to mend` : doubts;
  return {
    ...draft,
    title: scenario ? titleOf(scenario) : "A scenario",
    state: `${capital(toolsets.get(scenario?.game ?? "")?.noun ?? "text")}, ${state}`,
  };
}

function Drafts() {
  const drafts = useSignal(useMemo(() => listDrafts().map(summarise), []));
  const doomed = useSignal<{ id: string; title: string } | null>(null);
  const ask = (draft: typeof doomed.value) => () => {
    doomed.value = draft;
  };
  const discard = (id: string) => () => {
    discardDraft(id);
    drafts.value = drafts.value.filter((draft) => draft.id !== id);
    doomed.value = null;
  };
  if (drafts.value.length === 0) return null;
  return (
    <section class="stack" aria-label="Your scenarios">
      <h2>Your scenarios</h2>
      <GameRows>
        {drafts.value.map((draft) => (
          <GameRow
            key={draft.id}
            title={draft.title}
            file={draft.text}
            href={href("editor", draft.id)}
            lines={[draft.state]}
            at={draft.at}
          >
            <IconButton icon="close" label={`Delete ${draft.title}`} onClick={ask(draft)} />
          </GameRow>
        ))}
      </GameRows>
      {doomed.value && (
        <Dialog title="Delete this scenario?" onClose={ask(null)}>
          <p>{doomed.value.title} will be gone from this browser. Games of it are kept.</p>
          <div class="row">
            <Button onClick={ask(null)}>Keep it</Button>
            <Button onClick={discard(doomed.value.id)}>Delete it</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function EditorStartScreen() {
  return (
    <Page title="Make your own">
      <div class="stack ed-start">
        <Drafts />
        <Blanks />
        <SetList />
        <p class="soft">To start from the middle of a game, choose "Edit from here" in its menu.</p>
      </div>
    </Page>
  );
}
