// The part of the form that makes a variant.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { RuleOption, Scenario } from "../../engine/types";
import { Button } from "../../ui/Button";
import { capital, inWords } from "../../ui/format";
import { Select } from "../../ui/Select";
import { Problem, useAttempt } from "./attempt";
import { allChanges, originalOf, scriptOf, UNCHANGED, type Variation, variation, vary } from "./draft";
import { Labels, plainLabel } from "./Labels";
import { proposals } from "./study";
import type { Proposal } from "./types";

type Vary = (more: Partial<Variation>) => void;

const KINDS: Record<Proposal["kind"], string> = {
  force: "Forces",
  funds: "Funds",
  objective: "Objectives",
  limit: "Length",
};

/** No option's value has a space in it. */
const EACH = "each in turn";
/** An option with more choices than this is a number. */
const MOST_LISTED = 4;

function Levers({ file, onVary }: { file: string; onVary: Vary }) {
  const varied = variation.value;
  const { changes } = varied;
  const offered = useMemo(
    () => proposals(engine, originalOf(file, varied), scriptOf(allChanges(varied))),
    [file, varied],
  );
  return (
    <div class="lab-levers">
      {Object.entries(KINDS).map(([kind, title]) => {
        const levers = offered.filter((proposal) => proposal.kind === kind);
        return (
          <fieldset key={kind} hidden={levers.length === 0}>
            <legend class="caption">{title}</legend>
            {/* Keyed by place, so that the focus stays put when a label changes. */}
            {levers.map((lever, i) => (
              <button key={i} type="button" onClick={() => onVary({ changes: [...changes, lever] })}>
                {lever.label}
              </button>
            ))}
          </fieldset>
        );
      })}
    </div>
  );
}

function OptionPicker({ option, onVary }: { option: RuleOption; onVary: Vary }) {
  const { options, sweep } = variation.value;
  const pattern = `option ${option.name}`;
  const pick = (value: string) => {
    const { [option.name]: _, ...others } = options;
    onVary({
      options: value === EACH || value === option.value ? others : { ...others, [option.name]: value },
      sweep: value === EACH ? pattern : sweep === pattern ? null : sweep,
    });
  };
  const chosen = sweep === pattern ? EACH : (options[option.name] ?? option.value);
  const choices = option.values.map((value, i): [string, string] => [value, option.meanings[i] ?? value]);
  if (choices.length > 2) choices.push([EACH, "Try each in turn."]);
  if (choices.length > MOST_LISTED)
    return (
      <Select
        label={option.summary}
        options={choices.map(([value]) => ({ value, label: capital(value) }))}
        value={chosen}
        onChange={pick}
      />
    );
  return (
    <fieldset class="lab-option">
      <legend class="caption">{inWords(option.name)}</legend>
      {choices.map(([value, label]) => (
        <label key={value}>
          <input type="radio" name={pattern} checked={value === chosen} onChange={() => pick(value)} />
          <span>
            {label} {value === option.value && <span class="soft">(as it is)</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function StatementBox({ onVary }: { onVary: Vary }) {
  const [text, setText] = useState("");
  const change = (sign: string, word: string) =>
    onVary({
      changes: [...variation.value.changes, { label: `${word} ${text}`, changes: `${sign}${text}\n` }],
    });
  return (
    <details>
      <summary>Change a line of its file</summary>
      <div class="stack">
        <label class="lab-field">
          <span class="soft">
            A line as in a scenario's file, such as <code>limit 12</code>. To try a range, write{" "}
            <code>limit 8..16/2</code>.
          </span>
          <input
            value={text}
            autoCapitalize="none"
            spellcheck={false}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <div class="row">
          <Button onClick={() => change("+", "with")}>Put it in</Button>
          <Button onClick={() => change("-", "without")}>Take it out</Button>
          <Button onClick={() => onVary({ sweep: text.trim() || " " })}>Try the range</Button>
        </div>
      </div>
    </details>
  );
}

function ChangeList({ scenario, onVary }: { scenario: Scenario; onVary: Vary }) {
  const varied = variation.value;
  const labels = allChanges(varied).map(({ label }) => plainLabel(scenario, label));
  if (varied.sweep) labels.push(`${varied.sweepLabel ?? varied.sweep}, ${EACH}`);
  if (labels.length === 0) return null;
  return (
    <div class="lab-variant">
      <Labels labels={labels} />
      <div class="row">
        {varied.changes.length > 0 && labels.length > 1 && (
          <Button kind="quiet" onClick={() => onVary({ changes: varied.changes.slice(0, -1) })}>
            Undo the last added
          </Button>
        )}
        <Button kind="quiet" onClick={() => onVary({ ...UNCHANGED, against: null })}>
          Clear
        </Button>
      </div>
    </div>
  );
}

export function Changes({ file, scenario }: { file: string; scenario: Scenario }) {
  const [problem, attempt] = useAttempt();
  // The engine tries out every proposal, so they wait until they are wanted.
  const [leversShown, setLeversShown] = useState(false);
  const onVary: Vary = (more) => attempt(() => vary(file, more));
  return (
    <fieldset class="lab-changes">
      <legend class="caption">Try a change</legend>
      <details onToggle={({ currentTarget }) => setLeversShown(currentTarget.open)}>
        <summary>Forces and aims</summary>
        {leversShown && <Levers file={file} onVary={onVary} />}
      </details>
      <details>
        <summary>Rule options</summary>
        <div class="stack">
          {scenario.options.map((option) => (
            <OptionPicker key={option.name} option={option} onVary={onVary} />
          ))}
        </div>
      </details>
      <StatementBox onVary={onVary} />
      <Problem text={problem} />
      <ChangeList scenario={scenario} onVary={onVary} />
    </fieldset>
  );
}
