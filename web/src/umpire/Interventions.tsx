// What an umpire can do by hand in any game, as its events do: tell, score, set off an event, and end it.
import { useState } from "preact/hooks";
import type { Side } from "../engine/types";
import type { OverruleProps } from "../shell/games";
import { SIDES } from "../table/setup";
import { Button } from "../ui/Button";
import { Deeper } from "../ui/Deeper";
import { capital } from "../ui/format";
import { Select } from "../ui/Select";

export function Interventions(props: OverruleProps) {
  return (
    <Deeper title="Messages, points, events and the end">
      <Tell {...props} />
      <Score {...props} />
      <SetOff {...props} />
      <End {...props} />
    </Deeper>
  );
}

function Tell({ overrule }: OverruleProps) {
  const [text, setText] = useState("");
  return (
    <div class="row umpire-row">
      <label class="field">
        <span class="caption">A message</span>
        <input type="text" value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Button disabled={!text.trim()} onClick={() => overrule(`umpire tell ${text}`)}>
        Tell the players
      </Button>
    </div>
  );
}

function Score({ scenario, overrule }: OverruleProps) {
  const [side, setSide] = useState<Side>("red");
  const [points, setPoints] = useState("1");
  return (
    <div class="row umpire-row">
      <Select
        label="Score for"
        options={SIDES.map((value) => ({ value, label: scenario.sides[value] }))}
        value={side}
        onChange={setSide}
      />
      <label class="field umpire-points">
        <span class="caption">Points</span>
        <input
          type="number"
          min={-99}
          max={99}
          value={points}
          onInput={(event) => setPoints(event.currentTarget.value)}
        />
      </label>
      <Button onClick={() => overrule(`umpire score ${side} ${points}`)}>Add them</Button>
    </div>
  );
}

function SetOff({ scenario: { events = [] }, overrule }: OverruleProps) {
  const [name, setName] = useState(events[0]?.name);
  if (!name) return null;
  return (
    <div class="row umpire-row">
      <Select
        label="Event"
        options={events.map(({ name: value, title }) => ({ value, label: capital(title) }))}
        value={name}
        onChange={setName}
      />
      <Button onClick={() => overrule(`umpire event ${name}`)}>Make it happen</Button>
    </div>
  );
}

function End({ scenario, overrule }: OverruleProps) {
  const [result, setResult] = useState("not");
  return (
    <div class="row umpire-row">
      <Select
        label="The game ends"
        options={[
          { value: "not", label: "Not yet" },
          { value: "", label: "On the score" },
          ...SIDES.map((value) => ({ value, label: `In a win for ${scenario.sides[value]}` })),
          { value: "draw", label: "In a draw" },
        ]}
        value={result}
        onChange={setResult}
      />
      <Button disabled={result === "not"} onClick={() => overrule(`umpire end ${result}`)}>
        End it now
      </Button>
    </div>
  );
}
