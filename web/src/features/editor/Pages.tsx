// The pages of the panel that every game has.

import { meaningOf, type Result, type Scenario, type Side } from "../../engine/types";
import { SIDES } from "../../table/setup";
import { wearsUsualColours } from "../../ui/armies";
import { capital, inWords } from "../../ui/format";
import { Select } from "../../ui/Select";
import { Stepper } from "../../ui/Stepper";
import { DraftArmies } from "../armies/DraftArmies";
import type { Change, Draft } from "./draft";
import { TextField, tryChange } from "./Field";
import { paragraphsOf } from "./paragraphs";
import { oneLine, type Words } from "./script";

interface Props {
  draft: Draft;
  scenario: Scenario;
}

/** Where a new statement of the story goes, so that it gathers at the top of the file. */
const STORY = [["credit"], ["orders"], ["briefing"], ["side"], ["title"], ["game"]];

export function Story({ draft, scenario }: Props) {
  const field = (label: string, start: Words, paragraphs: string[], rows?: number) => {
    const near = STORY.slice(STORY.findIndex(([keyword]) => keyword === start[0]));
    const change =
      (text: string): Change =>
      (script) => {
        const lines = rows ? paragraphsOf(text) : [oneLine(text)].filter(Boolean);
        script.set(
          start,
          lines.map((line) => [...start, line].join(" ")),
          ...near,
        );
      };
    const value = paragraphs.slice(draft.script.value.beneath(start).length).join("\n\n");
    return <TextField key={start.join()} {...{ draft, label, value, rows, change }} name={start.join(" ")} />;
  };
  const called = (side: Side, otherwise: string) =>
    wearsUsualColours(scenario.armies, side) ? capital(side) : otherwise;
  return (
    <>
      {!draft.layer.value && (
        <>
          {field("Title", ["title"], [scenario.title])}
          <div class="ed-pair">
            {SIDES.map((side) =>
              field(
                `${called(side, side === "red" ? "The first side" : "The second side")}'s name`,
                ["side", side],
                [scenario.sides[side]],
              ),
            )}
          </div>
          <DraftArmies draft={draft} scenario={scenario} />
        </>
      )}
      {field("Briefing", ["briefing"], scenario.briefing, 6)}
      {SIDES.map((side) =>
        field(`${called(side, scenario.sides[side])}'s orders`, ["orders", side], scenario.orders[side], 3),
      )}
      {field("Credit", ["credit"], scenario.credit, 2)}
    </>
  );
}

export function Rules({ draft, scenario }: Props) {
  const state = (start: Words, value: string | number) =>
    tryChange(draft, (script) => script.state(start, value, ["option"], ["limit"], ...STORY));
  return (
    <>
      <Stepper
        label={`Last ${scenario.roundName}`}
        value={scenario.limit}
        least={1}
        onChange={(limit) => state(["limit"], limit)}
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
      {scenario.options.map((option) => (
        <div key={option.name}>
          <Select
            label={inWords(option.name)}
            options={option.values.map((each) => ({ value: each, label: inWords(each) }))}
            value={option.value}
            onChange={(chosen) => state(["option", option.name], chosen)}
          />
          <small class="soft">{meaningOf(option)}</small>
        </div>
      ))}
    </>
  );
}
