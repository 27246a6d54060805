// Which scenario to study: one of the player's own, a shipped one, or a file.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { GameFile } from "../../engine/engine";
import type { Scenario } from "../../engine/types";
import { GameRow, GameRows } from "../../screens/GameRow";
import { readFile } from "../../shell/opening";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { listDrafts } from "../editor/savedDrafts";
import { Problem, useAttempt } from "./attempt";
import { chooseScenario } from "./draft";

const UNTITLED = "Untitled scenario";

function ownScenarios() {
  return listDrafts().map((draft) => {
    const { scenario, problems } = engine.inspect(draft.text);
    const note = problems.length > 0 ? "It has mistakes to mend in the editor." : scenario?.gameTitle;
    return { ...draft, title: scenario?.title || UNTITLED, note };
  });
}

function List({ onClose }: { onClose(): void }) {
  const [problem, attempt] = useAttempt();
  const own = useMemo(ownScenarios, []);
  const shipped = useMemo(() => engine.scenarios(), []);
  const choose = (file: GameFile | Promise<GameFile>) =>
    attempt(async () => {
      chooseScenario(await file);
      onClose();
    });
  const open = (input: HTMLInputElement) => {
    const picked = input.files?.[0];
    input.value = "";
    if (picked) choose(readFile(picked));
  };
  return (
    <Dialog title="Choose a scenario" onClose={onClose}>
      <label class="button plain lab-file">
        Open a file of your own…
        <input type="file" class="unseen" onChange={({ currentTarget }) => open(currentTarget)} />
      </label>
      <Problem text={problem} />
      {own.length > 0 && (
        <>
          <p class="caption">Your scenarios</p>
          <GameRows>
            {own.map(({ id, text, title, note, at }) => (
              <GameRow
                key={id}
                title={title}
                file={text}
                lines={[note]}
                at={at}
                onChoose={() => choose(text)}
              />
            ))}
          </GameRows>
        </>
      )}
      <p class="caption">Ready-made scenarios</p>
      <GameRows>
        {shipped.map(({ name, title, text }) => (
          <GameRow key={name} title={title} file={text} onChoose={() => choose(text)} />
        ))}
      </GameRows>
    </Dialog>
  );
}

export function ScenarioPicker({ scenario }: { scenario: Scenario }) {
  const [choosing, setChoosing] = useState(false);
  return (
    <div class="lab-field">
      <span class="caption">Scenario</span>
      <strong class="lab-title">{scenario.title || UNTITLED}</strong>
      <Button onClick={() => setChoosing(true)}>Choose another…</Button>
      {choosing && <List onClose={() => setChoosing(false)} />}
    </div>
  );
}
