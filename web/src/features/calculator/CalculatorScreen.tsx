// The modifiers and exact odds of one combat, with no game open.
import { useMemo, useState } from "preact/hooks";
import type { ActionData } from "../../engine/actions";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { gameModule } from "../../shell/games";
import { Choices } from "../../ui/Choices";
import { inWords } from "../../ui/format";
import { Page } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { Stepper } from "../../ui/Stepper";
import "./calculator.css";

interface Dial {
  name: string;
  group: string;
  label: string;
  /** With none, it is a number from 0 to `most`. */
  choices: string[];
  most: number;
  usual: number;
}

interface Situation {
  name: string;
  title: string;
  dials: Dial[];
}

interface Calculation {
  file: string;
  action: string;
  odds: unknown;
}

const MOST_IN_A_BAR = 4;

export function CalculatorScreen() {
  const situations = useMemo(() => engine.wasm.json<Situation[]>("sandtable_calculator"), []);
  const [name, setName] = useState(situations[0]?.name ?? "");
  const [settings, setSettings] = useState<Record<string, string>>({});
  const dials = situations.find((each) => each.name === name)?.dials ?? [];
  const keyOf = (dial: Dial) => `${name} ${dial.name}`;
  const valueOn = (dial: Dial) => settings[keyOf(dial)] ?? dial.choices[dial.usual] ?? String(dial.usual);
  return (
    <Page title="Odds calculator">
      <div class="calculator">
        <div class="calculator-kind">
          <Choices
            legend="What to work out"
            options={situations.map((each) => ({ value: each.name, label: each.title }))}
            value={name}
            onChange={setName}
          />
        </div>
        <Answer request={[name, ...dials.map((dial) => `${dial.name}=${valueOn(dial)}`)].join(" ")} />
        <div class="calculator-dials">
          {[...new Set(dials.map(({ group }) => group))].map((group) => (
            <section key={group} class="stack" aria-label={group}>
              <h2>{group}</h2>
              {dials
                .filter((dial) => dial.group === group)
                .map((dial) => (
                  <Control
                    key={keyOf(dial)}
                    dial={dial}
                    value={valueOn(dial)}
                    onChange={(value) => setSettings({ ...settings, [keyOf(dial)]: value })}
                  />
                ))}
            </section>
          ))}
        </div>
      </div>
    </Page>
  );
}

function Control({ dial, value, onChange }: { dial: Dial; value: string; onChange(value: string): void }) {
  const { label, choices, most } = dial;
  const options = choices.map((choice) => ({ value: choice, label: inWords(choice) }));
  if (!choices.length)
    return (
      <Stepper
        label={label}
        value={Number(value)}
        most={most}
        onChange={(number) => onChange(String(number))}
      />
    );
  if (choices.length > MOST_IN_A_BAR)
    return <Select label={label} options={options} value={value} onChange={onChange} />;
  return <Choices legend={label} options={options} value={value} onChange={onChange} />;
}

function calculate(request: string) {
  try {
    const calculation = engine.wasm.json<Calculation>("sandtable_calculate", request);
    return {
      ...calculation,
      ...engine.read(calculation.file, (game) => ({
        ...game.position(),
        drawn: game.ask<ActionData>(`action ${calculation.action}`),
      })),
    };
  } catch (error) {
    return explain(error);
  }
}

function Answer({ request }: { request: string }) {
  const answer = useMemo(() => calculate(request), [request]);
  const module = typeof answer === "string" ? null : gameModule(answer.view.game);
  return (
    <section class="calculator-answer card" aria-label="The odds" aria-live="polite">
      {typeof answer === "string" || !module ? (
        <p class="problem">{String(answer)}</p>
      ) : (
        <>
          <div class="calculator-picture">
            <module.Picture scenario={answer.scenario} view={answer.view} actions={[answer.drawn]} />
          </div>
          <module.Odds scenario={answer.scenario} odds={answer.odds} />
        </>
      )}
    </section>
  );
}
