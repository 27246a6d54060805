import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import type { BySide, Scenario, Side } from "../../engine/types";
import { features, type RouteProps } from "../../shell/features";
import { gameModule } from "../../shell/games";
import { setting } from "../../shell/settings";
import { computer, LEVELS, type Level, THINKING_SECONDS, thinkingTime } from "../../table/levels";
import { startGame, titleOf } from "../../table/local";
import { type Seat, SIDES } from "../../table/table";
import { Button } from "../../ui/Button";
import { Choices } from "../../ui/Choices";
import { count } from "../../ui/format";
import { Page } from "../../ui/Page";
import { SideMark } from "../../ui/SideMark";
import { RealDice } from "../../umpire/Desk";
import type { Umpiring } from "../../umpire/umpire";
import { Briefing } from "../Briefing";
import { Lost } from "../Lost";
import { Remembered } from "../Settings";
import "./scenario.css";

const MODES = [
  { value: "solo", label: "You and the computer" },
  { value: "pair", label: "Two at this screen" },
  { value: "watch", label: "Watch two computers" },
];

const LEVEL_NAMES = Object.keys(LEVELS) as Level[];
const level = setting("level", LEVEL_NAMES, "recruit");
const otherLevel = setting("other-level", LEVEL_NAMES, "recruit");

/** A shipped scenario by its name, or any game file that was handed over. */
export function ScenarioScreen({ path: [name], data }: RouteProps) {
  const file = useMemo(
    () => (typeof data === "string" ? data : engine.scenarios().find((each) => each.name === name)?.text),
    [name, data],
  );
  if (file === undefined)
    return <Lost title="No such scenario">Choose one at the start, or open its file again.</Lost>;
  return <Offered file={file} />;
}

function Offered({ file }: { file: string }) {
  const { whole, scenario, view } = useMemo(
    () => engine.read(file, (game) => ({ whole: game.describe(), ...game.position() })),
    [file],
  );
  const { Picture } = gameModule(view.game);
  return (
    <Page title={titleOf(whole)}>
      <div class="scenario">
        <div class="scenario-picture">
          <Picture scenario={scenario} view={view} label={`The map of ${titleOf(whole)}`} />
        </div>
        <div class="scenario-form stack">
          {view.actionCount > 0 && (
            <p>
              Play goes on from {scenario.roundName} {Math.max(view.round, 1)}. {view.prompt}
            </p>
          )}
          <Seating
            file={file}
            scenario={whole}
            first={view.actionCount > 0 && view.toAct === "blue" ? "blue" : "red"}
          />
        </div>
        <Briefing scenario={whole} />
      </div>
    </Page>
  );
}

function seatsFor(mode: string, side: Side): BySide<Seat> {
  const [person, machine]: [Seat, Seat] = [{ kind: "human" }, computer(level.value, thinkingTime.value)];
  if (mode === "pair") return { red: person, blue: person };
  if (mode === "watch") return { red: machine, blue: computer(otherLevel.value, thinkingTime.value) };
  return side === "red" ? { red: person, blue: machine } : { red: machine, blue: person };
}

function Seating({ file, scenario, first }: { file: string; scenario: Scenario; first: Side }) {
  const mode = useSignal("solo");
  const side = useSignal(first);
  const umpiring = useSignal<Umpiring | undefined>(undefined);
  const sides = SIDES.map((value) => ({
    value,
    label: (
      <>
        <SideMark side={value} /> {scenario.sides[value]}
      </>
    ),
  }));
  const marshal =
    (mode.value !== "pair" && level.value === "marshal") ||
    (mode.value === "watch" && otherLevel.value === "marshal");
  return (
    <>
      <Choices
        legend="Players"
        options={MODES}
        value={mode.value}
        onChange={(value) => {
          mode.value = value;
        }}
      />
      {mode.value === "solo" && (
        <>
          <Choices
            legend="Your side"
            options={sides}
            value={side.value}
            onChange={(value) => {
              side.value = value;
            }}
          />
          <div>
            <Remembered legend="Your opponent" of={level} />
            <small class="soft">{LEVELS[level.value]}</small>
          </div>
        </>
      )}
      {mode.value === "watch" && (
        <>
          <Remembered legend={scenario.sides.red} of={level} />
          <Remembered legend={scenario.sides.blue} of={otherLevel} />
        </>
      )}
      {marshal && (
        <Choices
          legend="The marshal's time for a turn"
          options={THINKING_SECONDS.map((value) => ({ value, label: count(Number(value), "second") }))}
          value={thinkingTime.value}
          onChange={(value) => {
            thinkingTime.value = value;
          }}
        />
      )}
      <label class="row">
        <input
          type="checkbox"
          checked={umpiring.value !== undefined}
          onChange={(event) => {
            umpiring.value = event.currentTarget.checked ? { realDice: [...SIDES] } : undefined;
          }}
        />
        Umpire a game with real figures
      </label>
      {umpiring.value && (
        <RealDice
          scenario={scenario}
          value={umpiring.value}
          onChange={(value) => {
            umpiring.value = value;
          }}
        />
      )}
      <Button
        kind="primary"
        class="begin"
        onClick={() => startGame(file, seatsFor(mode.value, side.value), { umpiring: umpiring.value })}
      >
        Begin
      </Button>
      <div class="row scenario-extras">
        {features.map(
          ({ ScenarioButtons }, index) =>
            ScenarioButtons && (
              <ScenarioButtons key={index} file={file} scenario={scenario} side={side.value} />
            ),
        )}
      </div>
    </>
  );
}
