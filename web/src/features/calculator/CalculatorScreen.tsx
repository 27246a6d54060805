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
import { type Rules, RulesSelect } from "../rulesets/RulesSelect";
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

/** Calls one of the library's two calculator functions, or its like that takes a rule set. */
function ask<T>(name: string, rules: Rules | null, ...request: string[]): T {
  if (!rules) return engine.wasm.json(name, ...request);
  return engine.wasm.json(`${name}_under`, new TextEncoder().encode(rules.text), ...request);
}

/** A player's own rule set may name troops that only some scenario has. */
function situationsUnder(rules: Rules | null): { situations: Situation[]; problem?: string } {
  try {
    return { situations: ask("sandtable_calculator", rules) };
  } catch (error) {
    return { situations: [], problem: explain(error) };
  }
}

const suits = ({ choices, most }: Dial, value: string) =>
  choices.length ? choices.includes(value) : Number(value) <= most;

export function CalculatorScreen() {
  const [rules, setRules] = useState<Rules | null>(null);
  const { situations, problem } = useMemo(() => situationsUnder(rules), [rules]);
  const [wanted, setName] = useState("");
  const { name = "", dials = [] } = situations.find((each) => each.name === wanted) ?? situations[0] ?? {};
  const [settings, setSettings] = useState<Record<string, string>>({});
  const keyOf = (dial: Dial) => `${name} ${dial.name}`;
  const valueOn = (dial: Dial) => {
    const set = settings[keyOf(dial)];
    return set !== undefined && suits(dial, set) ? set : (dial.choices[dial.usual] ?? String(dial.usual));
  };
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
          <RulesSelect label="Rules" none="The published rules" value={rules} onChange={setRules} />
        </div>
        {problem ? (
          <p class="problem">{problem}</p>
        ) : (
          <Answer
            rules={rules}
            request={[name, ...dials.map((dial) => `${dial.name}=${valueOn(dial)}`)].join(" ")}
          />
        )}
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

function calculate(rules: Rules | null, request: string) {
  try {
    const calculation = ask<Calculation>("sandtable_calculate", rules, request);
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

function Answer({ rules, request }: { rules: Rules | null; request: string }) {
  const answer = useMemo(() => calculate(rules, request), [rules, request]);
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
