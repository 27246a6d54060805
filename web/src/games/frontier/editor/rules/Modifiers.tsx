// The Rules tab's modifiers, each a sentence that is built from menus.

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import type { MenuItem } from "../../../../engine/types";
import { named, Remove, Tick, Word } from "../../../../features/editor/sentence";
import { Button } from "../../../../ui/Button";
import { capital, count } from "../../../../ui/format";
import { Odds, type RulesContext, whoOptions } from "./parts";
import { addRules, adoptModifiers, HOUSE, modifierStatement, type Wording } from "./statements";
import type { Condition, ModifierRule, Rules } from "./types";

const THROWS: MenuItem[] = [
  { value: "fight", label: "In battle" },
  { value: "shoot", label: "When shooting" },
];

/** No troop or terrain can have this name. */
const NO_NAME = " ";

/** What a test is about when it is first chosen. It keeps what the old condition had, if it takes the same. */
function conditionOf({ menus }: Rules, test: string, old?: Condition): Condition {
  const takes = menus.tests.find(({ value }) => value === test)?.takes;
  const or = (names: string[] | undefined, first: string) => (names?.length ? names : [first]);
  return {
    test,
    negated: false,
    troops: takes === "troops" ? or(old?.troops, "any-infantry") : [],
    terrains: takes === "terrains" ? or(old?.terrains, "wood") : [],
    distance: takes === "distance" ? (old?.distance ?? 1) : null,
  };
}

interface NamesProps {
  label: string;
  options: MenuItem[];
  names: string[];
  onChange(names: string[]): void;
}

/** "wood or town or…" */
function Names({ label, options, names, onChange }: NamesProps) {
  if (names.length === 0) return null;
  const fewer = names.length > 1 ? [{ value: NO_NAME, label: "(leave it out)" }] : [];
  const set = (next: string[]) => onChange(next.filter((name) => name !== NO_NAME));
  return (
    <>
      {names.map((name, at) => (
        <Fragment key={at}>
          {at > 0 && "or"}
          <Word
            label={`${label} ${at + 1}`}
            options={[...options, ...fewer]}
            value={name}
            onChange={(next) => set(names.with(at, next))}
          />
        </Fragment>
      ))}
      <span class="hr-or">
        <Word
          label={`${label}: another`}
          options={[
            { value: NO_NAME, label: "or…" },
            ...options.filter(({ value }) => !names.includes(value)),
          ]}
          value={NO_NAME}
          onChange={(next) => set([...names, next])}
        />
      </span>
    </>
  );
}

interface ClauseProps {
  rules: Rules;
  number: number;
  condition: Condition;
  /** With null, the condition is dropped. */
  onChange(condition: Condition | null): void;
}

function Clause({ rules, number, condition, onChange }: ClauseProps) {
  const { menus } = rules;
  const set = (part: Partial<Condition>) => onChange({ ...condition, ...part });
  const distances = Array.from({ length: menus.most.range + 1 }, (_, distance) => String(distance));
  return (
    <div class="hr-sentence">
      {number === 1 ? "if" : "and"}
      <Word
        label={`Condition ${number}`}
        options={menus.tests}
        value={condition.test}
        onChange={(test) => onChange(conditionOf(rules, test, condition))}
      />
      <Names
        label="Troop"
        options={whoOptions(rules)}
        names={condition.troops}
        onChange={(troops) => set({ troops })}
      />
      <Names
        label="Terrain"
        options={named(menus.terrains)}
        names={condition.terrains}
        onChange={(terrains) => set({ terrains })}
      />
      {condition.distance !== null && (
        <Word
          label="Distance"
          options={named(distances)}
          value={String(condition.distance)}
          onChange={(far) => set({ distance: Number(far) })}
        />
      )}
      <Remove what={`condition ${number}`} onClick={() => onChange(null)} />
    </div>
  );
}

function Sentence({ modifier, rules, change }: RulesContext & { modifier: ModifierRule }) {
  const { menus } = rules;
  const { conditions } = modifier;
  const counted = (value: string) => menus.changes.some((each) => each.value === value && each.counted);
  const set = (part: Partial<Wording>) =>
    change((script) =>
      script.rewrite(new Map([[modifier.line, [modifierStatement({ ...modifier, ...part })]]])),
    );
  return (
    <>
      <div class="hr-sentence">
        <Word
          label="The throw"
          options={THROWS}
          value={modifier.throw}
          onChange={(next) => set({ throw: next as Wording["throw"] })}
        />
        <Word
          label="The change"
          options={menus.changes}
          value={modifier.change}
          onChange={(next) => set({ change: next, per: counted(next) ? modifier.per : "" })}
        />
        {counted(modifier.change) && (
          <Word
            label="How often"
            options={menus.counts}
            value={modifier.per}
            onChange={(per) => set({ per })}
          />
        )}
      </div>
      {conditions.map((condition, at) => (
        <Clause
          key={at}
          rules={rules}
          number={at + 1}
          condition={condition}
          onChange={(next) =>
            set({ conditions: next ? conditions.with(at, next) : conditions.toSpliced(at, 1) })
          }
        />
      ))}
      <div class="row">
        <Button onClick={() => set({ conditions: [...conditions, conditionOf(rules, "higher")] })}>
          Add a condition
        </Button>
      </div>
    </>
  );
}

const inFull = (modifier: ModifierRule) =>
  `${THROWS.find(({ value }) => value === modifier.throw)?.label}, ${modifier.text}`;

function Published({ rules, change }: RulesContext) {
  const published = rules.modifiers.filter(({ line }) => line === 0);
  const use = (on: boolean) =>
    change((script) => script.state(["option", "modifiers"], on ? null : "none", ["option"], HOUSE));
  return (
    <div class="hr-card stack">
      <Tick on={published.length > 0} onChange={use}>
        <b>Frontier's own modifiers</b> apply in battle
      </Tick>
      {published.length > 0 && (
        <details>
          <summary>Show the {count(published.length, "modifier")}</summary>
          <div class="stack">
            <div class="row">
              <Button onClick={() => change((script) => adoptModifiers(script, rules))}>
                Make them my own, to change
              </Button>
            </div>
            {published.map((modifier) => (
              <div key={modifier.text}>
                {capital(modifier.text)}
                <Odds sample={modifier.with} before={modifier.without} />
              </div>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

export function Modifiers(context: RulesContext) {
  const { rules, change } = context;
  const own = rules.modifiers.filter(({ line }) => line > 0);
  const opened = useSignal(-1);
  const add = (thrown: Wording["throw"], amount: string, test: string) => () => {
    const wording = { throw: thrown, change: amount, per: "", conditions: [conditionOf(rules, test)] };
    if (change((script) => addRules(script, "modify", [modifierStatement(wording)])))
      opened.value = own.length;
  };
  const toggle = (at: number) => () => {
    opened.value = opened.value === at ? -1 : at;
  };
  const remove = (line: number) => () => {
    opened.value = -1;
    change((script) => script.removeAt(line));
  };
  const cards = own.map((modifier, at) => (
    <div key={at} class="hr-card stack">
      <div class="hr-head">
        <p>{inFull(modifier)}</p>
        <Button kind="quiet" aria-expanded={opened.value === at} onClick={toggle(at)}>
          {opened.value === at ? "Done" : "Change"}
        </Button>
        <Remove what={`the modifier: ${modifier.text}`} onClick={remove(modifier.line)} />
      </div>
      {opened.value === at && <Sentence {...context} modifier={modifier} />}
      <Odds sample={modifier.with} before={modifier.without} />
    </div>
  ));
  return (
    <>
      <Published {...context} />
      {cards}
      <div class="row">
        <Button onClick={add("fight", "die +1", "led")}>Add one for battle</Button>
        <Button onClick={add("shoot", "die -1", "enemy in")}>Add one for shooting</Button>
      </div>
      <small class="soft">
        All that apply add up. "It" is the piece that throws. Where a piece throws against its power, a change
        to each die is made to the power.
      </small>
    </>
  );
}
