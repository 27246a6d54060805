// The pages of the panel that every game has.
import type { Result, Scenario } from "../../engine/types";
import { SIDES } from "../../table/setup";
import { capital, inWords } from "../../ui/format";
import { Select } from "../../ui/Select";
import { Stepper } from "../../ui/Stepper";
import type { Draft } from "./draft";
import { TextField } from "./parts";
import { oneLine, type Words } from "./script";

interface Props {
  draft: Draft;
  scenario: Scenario;
}

/** Where a new statement of the story goes, so that it gathers at the top of the file. */
const STORY = [["credit"], ["orders"], ["briefing"], ["side"], ["title"], ["game"]];

export function Story({ draft, scenario }: Props) {
  const field = (label: string, start: Words, paragraphs: string[], rows?: number) => {
    const write = (text: string) => {
      const lines = text.split("\n").map(oneLine).filter(Boolean);
      const bodies = lines.map((line) => [...start, line].join(" "));
      const near = STORY.slice(STORY.findIndex(([keyword]) => keyword === start[0]));
      draft.edit((script) => script.set(start, bodies, ...near), start.join(" "));
    };
    return (
      <TextField key={label} label={label} value={paragraphs.join("\n\n")} rows={rows} onInput={write} />
    );
  };
  return (
    <>
      {field("Title", ["title"], [scenario.title])}
      <div class="ed-pair">
        {SIDES.map((side) => field(`${capital(side)}'s name`, ["side", side], [scenario.sides[side]]))}
      </div>
      {field("Briefing", ["briefing"], scenario.briefing, 6)}
      {SIDES.map((side) => field(`${capital(side)}'s orders`, ["orders", side], scenario.orders[side], 3))}
      {field("Credit", ["credit"], scenario.credit, 2)}
    </>
  );
}

export function Rules({ draft, scenario }: Props) {
  const state = (start: Words, value: string | number) =>
    draft.edit((script) => script.state(start, value, ["option"], ["limit"], ...STORY));
  return (
    <>
      <Stepper
        label={`Last ${scenario.roundName}`}
        value={scenario.limit}
        onChange={(limit) => state(["limit"], Math.max(limit, 1))}
      />
      <Select<Result>
        label="Equal scores are"
        options={[
          { value: "draw", label: "A draw" },
          ...SIDES.map((value) => ({ value, label: `A win for ${scenario.sides[value]}` })),
        ]}
        value={scenario.ties}
        onChange={(result) => state(["ties"], result)}
      />
      {scenario.options.map(({ name, summary, values, value }) => (
        <div key={name}>
          <Select
            label={inWords(name)}
            options={values.map((each) => ({ value: each, label: inWords(each) }))}
            value={value}
            onChange={(chosen) => state(["option", name], chosen)}
          />
          <small class="soft">{summary}</small>
        </div>
      ))}
    </>
  );
}
