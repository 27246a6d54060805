// The head of the Rules tab: the set to start from, and reading, trying, keeping and sharing the rules.
import { useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Scenario } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { Sheet, sheetOf } from "../../rulebook/Sheet";
import { notify } from "../../shell/notices";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { compareRules } from "../lab/compare";
import { AS_WRITTEN, PlayUnder, PUBLISHED, playedUnder } from "../rulesets/PlayUnder";
import { keepSet, nounOf, ruleSets, setTitled } from "../rulesets/stored";
import type { Change, Draft } from "./draft";
import { tryChange, useHeld } from "./Field";
import { ShareDialog } from "./Share";
import { oneLine } from "./script";

interface Props {
  draft: Draft;
  scenario: Scenario;
}

const CHANGED = ", changed";

/** As `tryChange`. Rules that were a set's no longer pass for it. */
export function tryRuleChange(draft: Draft, change: Change): boolean {
  const title = draft.inspection.value.scenario?.ruleSet?.title;
  return tryChange(draft, (script) => {
    change(script);
    if (!title || title.endsWith(CHANGED) || !setTitled(title)) return;
    script.state(["rules-title"], title + CHANGED);
    script.remove(["rules-description"]);
  });
}

/** The set that these rules were changed from. */
function originOf({ ruleSet }: Scenario) {
  const title = ruleSet?.title ?? "";
  return title.endsWith(CHANGED) ? setTitled(title.slice(0, -CHANGED.length)) : undefined;
}

function compare({ draft, scenario }: Props): void {
  try {
    compareRules(engine.withRules(draft.file, originOf(scenario)?.text ?? PUBLISHED), draft.file);
  } catch (error) {
    notify(`Not yet. ${explain(error)}`);
  }
}

function KeepDialog({ draft, scenario, onClose }: Props & { onClose(): void }) {
  const origin = originOf(scenario) ?? setTitled(scenario.ruleSet?.title ?? "");
  const [held, hold] = useHeld<{ title: string; description: string }>("rule set");
  const typed = held ?? {
    title: origin?.own ? origin.title : "My rules",
    description: origin?.own ? origin.description.join(" ") : "",
  };
  const [refusal, refuse] = useState("");
  const [shared, share] = useState<string | null>(null);
  const title = oneLine(typed.title);
  const namesake = setTitled(title);
  /** Names the draft's rules, and gives them as a set. */
  const extract = (use: (text: string) => void) => () => {
    const heading: Change = (script) => {
      script.state(["rules-title"], title);
      script.state(["rules-description"], typed.description, ["rules-title"]);
    };
    const unfit = namesake?.own === false ? "A shipped set has that name. Choose another." : null;
    const reason = title ? (unfit ?? draft.attempt(heading)) : "Give the set a name.";
    refuse(reason ?? "");
    if (!reason) use(engine.rulesOf(draft.file));
  };
  const keep = (text: string) => {
    const failure = keepSet(text);
    if (failure)
      return refuse(`${failure} Share the set as a file, or it will be lost when this tab closes.`);
    notify(`${title} is kept, under "Play under…" for any ${nounOf(scenario.game)}.`);
    hold(null);
    onClose();
  };
  const field = (label: string, key: keyof typeof typed) => (
    <label class="field">
      <span class="caption">{label}</span>
      <input
        dir="auto"
        value={typed[key]}
        onInput={(event) => hold({ ...typed, [key]: event.currentTarget.value })}
      />
    </label>
  );
  if (shared) return <ShareDialog file={shared} title={title} extension="rules" onClose={onClose} />;
  return (
    <Dialog title="These rules, as a set" onClose={onClose}>
      <p>
        A rule set holds the rules without the map and the forces, so any {nounOf(scenario.game)} can be
        played under it.
      </p>
      {field("Name", "title")}
      {field("What it is like", "description")}
      <div class="row">
        <Button kind="primary" onClick={extract(keep)}>
          {namesake?.own ? "Keep it, in place of the old one" : "Keep it"}
        </Button>
        <Button onClick={extract(share)}>Share it</Button>
      </div>
      <p class="problem" role="alert">
        {refusal}
      </p>
    </Dialog>
  );
}

export function SetBar(props: Props) {
  const { draft, scenario } = props;
  const [dialog, show] = useState<"read" | "keep" | null>(null);
  const close = () => show(null);
  const startFrom = (name: string) => {
    const file = playedUnder(draft.file, name);
    if (file !== null) draft.replace(file);
  };
  if (ruleSets(scenario.game).length === 0) return null;
  return (
    <div class="ed-sets">
      <PlayUnder label="Start from" written={scenario} value={AS_WRITTEN} onChange={startFrom} />
      <div class="row">
        <Button onClick={() => show("read")}>Read</Button>
        <Button onClick={() => show("keep")}>Keep, share</Button>
        <Button
          title={`The lab plays it under these rules and under ${originOf(scenario)?.title ?? "the published ones"}`}
          onClick={() => compare(props)}
        >
          See what they do
        </Button>
      </div>
      {dialog === "keep" && <KeepDialog {...props} onClose={close} />}
      {dialog === "read" && (
        <Dialog title="The rules of this game" onClose={close}>
          <Sheet sections={sheetOf(scenario) ?? []} />
        </Dialog>
      )}
    </div>
  );
}
