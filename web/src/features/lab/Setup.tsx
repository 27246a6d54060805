// The form that sets up a study.
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Scenario, Side } from "../../engine/types";
import { gameModule } from "../../shell/games";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { optionOf } from "../../ui/Select";
import { Problem, useAttempt } from "./attempt";
import { Board } from "./Board";
import { Changes } from "./Changes";
import * as draft from "./draft";
import { RuleSets } from "./RuleSets";
import { startRun } from "./run";
import { ScenarioPicker } from "./ScenarioPicker";

const PLAYERS = [
  { spec: "veteran", label: "Veteran" },
  { spec: "recruit", label: "Recruit" },
  { spec: "marshal:nodes=20000", label: "Marshal (slow)" },
  { spec: "random", label: "At random" },
];

const SIZES = [
  { value: "200", label: "200" },
  { value: "1000", label: "1,000" },
  { value: "10000", label: "10,000" },
];

function PlayerPicker({ side, name }: { side: Side; name: string }) {
  return (
    <label class="lab-field">
      <span class="caption">Who plays {name}</span>
      <select
        value={draft.agents.value[side]}
        onChange={({ currentTarget }) => {
          draft.agents.value = { ...draft.agents.value, [side]: currentTarget.value };
        }}
      >
        {PLAYERS.map(({ spec, label }) => optionOf(spec, label))}
      </select>
    </label>
  );
}

function Players({ scenario }: { scenario: Scenario }) {
  return (
    <details>
      <summary>Players and dice</summary>
      <div class="stack">
        <PlayerPicker side="red" name={scenario.sides.red} />
        <PlayerPicker side="blue" name={scenario.sides.blue} />
        <label class="lab-field">
          <span class="caption">Seed</span>
          <input
            inputMode="numeric"
            placeholder="A new one each time"
            value={draft.seed.value}
            onInput={({ currentTarget }) => {
              draft.seed.value = currentTarget.value;
            }}
          />
          <span class="soft">The same seed gives the same games again.</span>
        </label>
      </div>
    </details>
  );
}

function Starters({ file, changed }: { file: string; changed: string }) {
  const [problem, attempt] = useAttempt();
  const varied = draft.variation.value;
  const games = Number(draft.games.value);
  const study = () => startRun(draft.planOf(file, varied, draft.takeSeed()), games, "study");
  const balance = () => startRun(draft.planOf(changed, draft.UNCHANGED, draft.takeSeed()), games, "balance");
  const compares = varied.sweep || draft.allChanges(varied).length > 0;
  return (
    <div class="stack lab-starters">
      <Choices
        legend="Games to play"
        options={SIZES}
        value={draft.games.value}
        onChange={(value) => {
          draft.games.value = value;
        }}
      />
      <div class="row">
        <Button kind="primary" onClick={() => attempt(study)}>
          {compares ? "Play and compare" : "Play the games"}
        </Button>
        <Button onClick={() => attempt(balance)}>Make it even</Button>
      </div>
      <Problem text={problem} />
    </div>
  );
}

export function Setup() {
  const first = useMemo(draft.firstScenario, []);
  const file = draft.file.value ?? first;
  const varied = draft.variation.value;
  const scenario = useMemo(
    () => engine.read(draft.originalOf(file, varied), (game) => game.describe()),
    [file, varied],
  );
  const note = gameModule(scenario.game).labNote?.(scenario);
  const changed = useMemo(() => draft.changedFile(file, varied), [file, varied]);
  return (
    <section class="stack lab-setup lab-controls" aria-label="What to study">
      <ScenarioPicker scenario={scenario} />
      <div class="lab-thumbnail">
        <Board file={changed} small pieces />
      </div>
      <RuleSets file={file} game={scenario.game} />
      <Changes file={file} scenario={scenario} />
      <Players scenario={scenario} />
      <Starters file={file} changed={changed} />
      {note && <p class="soft">{note}</p>}
    </section>
  );
}
