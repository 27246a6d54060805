// The war's Rules tab: a rule set to start from, and a section for each kind of house rule.
import type { ComponentChildren } from "preact";
import type { Change } from "../../../features/editor/draft";
import { Activations, EachSide } from "../../../features/editor/rules/Sides";
import type { DicedNumber } from "../../../features/editor/rules/statements";
import { SetBar, tryRuleChange } from "../../../features/editor/SetBar";
import { Word } from "../../../features/editor/sentence";
import { Choices } from "../../../ui/Choices";
import { Die } from "../../../ui/Die";
import { capital, percent } from "../../../ui/format";
import { Stepper } from "../../../ui/Stepper";
import { KIND_NAME, KINDS, TERRAIN_NAME, TERRAINS } from "../force";
import type { DoubleResult, FigureRule, MarnonScenario, WarRules } from "../types";
import { setActivations, setDefence, setDouble, setFigure } from "./rules";
import type { ToolContext } from "./toolState";

interface Props {
  scenario: MarnonScenario;
  rules: WarRules;
  change(change: Change): void;
}

function Sample({ rules: { sample } }: Pick<Props, "rules">) {
  return (
    <div class="hr-odds">
      <small class="soft">{sample.text}. Its chance of taking the area:</small>
      <div>
        {TERRAINS.map((terrain) => (
          <span key={terrain}>
            {TERRAIN_NAME[terrain]} <b>{percent(sample.taken[terrain])}</b>
          </span>
        ))}
      </div>
    </div>
  );
}

function Figures({ rules, change }: Props) {
  return KINDS.map((kind) => {
    const rule = rules.figures[kind];
    const stepper = (key: keyof FigureRule, label: string, least: number, most: number) => (
      <Stepper
        label={label}
        value={rule[key]}
        least={least}
        most={most}
        onChange={(value) => change((script) => setFigure(script, rules, kind, { ...rule, [key]: value }))}
      />
    );
    return (
      <fieldset key={kind} class="hr-card stack" aria-label={KIND_NAME[kind]}>
        <h2>{KIND_NAME[kind]}</h2>
        <div class="hr-level">
          {stepper("attack", "Dice to attack", 0, rules.most.dice)}
          {stepper("defence", "Dice to defend", 0, rules.most.dice)}
          {stepper("cost", "Cost", 1, rules.most.cost)}
        </div>
      </fieldset>
    );
  });
}

function Ground({ rules, change }: Props) {
  return (
    <fieldset class="hr-card stack" aria-label="Extra dice for the defenders">
      <h2>Extra dice for the defenders</h2>
      {TERRAINS.map((terrain) => (
        <Stepper
          key={terrain}
          label={TERRAIN_NAME[terrain]}
          value={rules.defence[terrain]}
          most={rules.most.defence}
          onChange={(dice) => change((script) => setDefence(script, rules, terrain, dice))}
        />
      ))}
    </fieldset>
  );
}

function Doubles({ rules, change }: Props) {
  return (
    <fieldset class="hr-card stack" aria-label="What each double does">
      <h2>What each double does</h2>
      {rules.doubles.map((result, index) => (
        <div key={index} class="hr-sentence">
          <Die face={index + 1} />
          <Die face={index + 1} />
          The enemy
          <Word
            label={`Double ${index + 1}`}
            options={rules.results}
            value={result}
            onChange={(next) => change((script) => setDouble(script, rules, index + 1, next as DoubleResult))}
          />
        </div>
      ))}
    </fieldset>
  );
}

function Sides({ scenario, rules, change }: Props) {
  return (
    <EachSide<DicedNumber>
      scenario={scenario}
      rules={rules.activations}
      onChange={(counts) => change((script) => setActivations(script, rules, counts))}
    >
      {(count, onChange) => (
        <Activations label="Activations in a turn" value={count} most={rules.most} onChange={onChange} />
      )}
    </EachSide>
  );
}

const SECTIONS: Record<string, (props: Props) => ComponentChildren> = {
  figures: Figures,
  ground: Ground,
  doubles: Doubles,
  sides: Sides,
};

/** `children` are the options, and the rest that every game has. */
export function RulesTab({
  draft,
  scenario,
  state,
  adjust,
  children,
}: ToolContext & { children: ComponentChildren }) {
  const { rules } = scenario;
  const Section = SECTIONS[state.section];
  return (
    <div class="house-rules stack">
      <SetBar draft={draft} scenario={scenario} />
      <Choices
        legend="Change"
        options={[...Object.keys(SECTIONS), "options"].map((value) => ({ value, label: capital(value) }))}
        value={state.section}
        onChange={(section) => adjust({ section })}
      />
      {Section && Section !== Sides && <Sample rules={rules} />}
      {Section ? (
        <Section scenario={scenario} rules={rules} change={(change) => tryRuleChange(draft, change)} />
      ) : (
        children
      )}
    </div>
  );
}
