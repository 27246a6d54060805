// The part of the form that compares rule sets, and tries out the numbers in them.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { Stepper } from "../../ui/Stepper";
import { RulesSelect } from "../rulesets/RulesSelect";
import { Problem, useAttempt } from "./attempt";
import { compareWithPublished, hasRulesToReplace } from "./compare";
import { changedFile, type Variation, variation, vary } from "./draft";
import { ruleNumbers } from "./study";
import type { RuleNumber } from "./types";

type Vary = (more: Partial<Variation>) => void;

function takesRuleSets(file: string): boolean {
  try {
    return Boolean(engine.withRules(file, ""));
  } catch {
    return false;
  }
}

/** About five values round the one that it has. */
function rangeRound({ value, least, most }: RuleNumber) {
  const step = Math.max(1, Math.round(value / 6));
  const steps = (room: number) => step * Math.min(2, Math.floor(room / step));
  return { from: value - steps(value - least), to: value + steps(most - value), step };
}

interface RangeProps {
  number: RuleNumber;
  index: number;
  onVary: Vary;
}

function Range({ number, index, onVary }: RangeProps) {
  const [{ from, to, step }, setRange] = useState(rangeRound(number));
  const sweep = `rule ${index + 1} ${from}..${to}/${step}`;
  const sweepLabel = `${number.label}: from ${from} to ${to}`;
  return (
    <>
      <Stepper
        label="From"
        value={from}
        least={number.least}
        most={to}
        onChange={(from) => setRange({ from, to, step })}
      />
      <Stepper
        label="To"
        value={to}
        least={from}
        most={number.most}
        onChange={(to) => setRange({ from, to, step })}
      />
      <Stepper
        label="In steps of"
        value={step}
        least={1}
        most={number.most}
        onChange={(step) => setRange({ from, to, step })}
      />
      <Button onClick={() => onVary({ sweep, sweepLabel })}>Try each value</Button>
    </>
  );
}

function Numbers({ file, onVary }: { file: string; onVary: Vary }) {
  const numbers = useMemo(() => ruleNumbers(engine, file), [file]);
  const [picked, setPicked] = useState(0);
  const index = Math.min(picked, numbers.length - 1);
  const number = numbers[index];
  if (!number) return null;
  return (
    <details>
      <summary>Try out a number in the rules</summary>
      <div class="stack">
        <Select
          label="The number"
          options={numbers.map(({ label, value }, i) => ({
            value: `${i}`,
            label: `${label} (now ${value})`,
          }))}
          value={`${index}`}
          onChange={(value) => setPicked(Number(value))}
        />
        <Range
          key={`${index} ${number.label} ${number.value}`}
          number={number}
          index={index}
          onVary={onVary}
        />
      </div>
    </details>
  );
}

export function RuleSets({ file, game }: { file: string; game: string }) {
  const [problem, attempt] = useAttempt();
  const varied = variation.value;
  const [takes, own] = useMemo(() => [takesRuleSets(file), hasRulesToReplace(file)], [file]);
  const changed = useMemo(() => changedFile(file, varied), [file, varied]);
  const onVary: Vary = (more) => attempt(() => vary(file, more));
  if (!takes) return null;
  return (
    <div class="lab-rules">
      <RulesSelect
        game={game}
        label="Play under"
        none={own ? "Its own house rules" : "The published rules"}
        published={own}
        value={varied.under ?? null}
        onChange={(under) => onVary({ under, sweep: null })}
      />
      <RulesSelect
        game={game}
        label="Compare with"
        none="No other rules"
        published
        value={varied.against ?? null}
        onChange={(against) => onVary({ against, sweep: null })}
      />
      {own && !varied.under && (
        <Button onClick={() => attempt(() => compareWithPublished(file))}>
          Compare with the published rules
        </Button>
      )}
      <Numbers file={changed} onVary={onVary} />
      <Problem text={problem} />
    </div>
  );
}
