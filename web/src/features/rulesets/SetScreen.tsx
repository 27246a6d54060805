// One rule set, shipped, kept or just received: to read, keep, share, change or play a battle under.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { Sheet, sheetOf } from "../../rulebook/Sheet";
import { Lost } from "../../screens/Lost";
import type { RouteProps } from "../../shell/features";
import { notify } from "../../shell/notices";
import { setUpGame } from "../../table/local";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { ShareDialog } from "../editor/Share";
import { editFile } from "../editor/savedDrafts";
import { discardSet, keepSet, nounOf, ruleSets, setTitled } from "./stored";

export function SetScreen({ path: [name], data }: RouteProps) {
  // It stays on the screen when it is deleted, and can then be kept again.
  const text = useMemo(
    () => (typeof data === "string" ? data : ruleSets().find((set) => set.name === name)?.text),
    [name, data],
  );
  if (text === undefined) return <Lost title="No such rule set">Open its file or its link again.</Lost>;
  return <Shown text={text} />;
}

/** The shipped battles that the set fits, each under it. */
function battlesUnder(text: string, game: string) {
  return engine.scenarios().flatMap((each) => {
    try {
      return each.game === game
        ? { value: each.name, label: each.title, file: engine.withRules(each.text, text) }
        : [];
    } catch {
      return [];
    }
  });
}

function Keeping({ text, title, game }: { text: string; title: string; game: string }) {
  const namesake =
    ruleSets().find((set) => set.text === text) ??
    ruleSets().find((set) => set.own && set.title === setTitled(title)?.title);
  const keep = () =>
    notify(keepSet(text) ?? `${title} is kept, under "Play under…" for any ${nounOf(game)}.`);
  if (namesake?.text !== text)
    return <Button onClick={keep}>{namesake ? "Keep it, in place of yours" : "Keep it"}</Button>;
  return namesake.own ? <Button onClick={() => discardSet(namesake)}>Delete it</Button> : null;
}

function Shown({ text }: { text: string }) {
  const { game, title, description, credit, problems } = useMemo(() => engine.inspectRules(text), [text]);
  const battles = useMemo(() => battlesUnder(text, game), [text]);
  const [name, choose] = useState("");
  const [sharing, share] = useState(false);
  const battle = battles.find(({ value }) => value === name) ?? battles[0];
  const scenario = useMemo(() => battle && engine.inspect(battle.file).scenario, [battle]);
  return (
    <Page title={title || "A rule set"}>
      <div class="stack">
        {[...description, ...credit].map((paragraph, at) => (
          <p key={at} class={at < description.length ? "" : "soft"}>
            {paragraph}
          </p>
        ))}
        {problems.map(({ line, message }) => (
          <p key={`${line} ${message}`} class="problem">
            Line {line}: {message}.
          </p>
        ))}
        <div class="row sheet-tools">
          {battle && (
            <>
              <Select
                label={`With the ${nounOf(game)}`}
                options={battles}
                value={battle.value}
                onChange={choose}
              />
              <Button kind="primary" onClick={() => setUpGame(battle.file)}>
                Play it
              </Button>
              <Button onClick={() => editFile(battle.file, "Rules")}>Change the rules</Button>
            </>
          )}
          <Button onClick={() => share(true)}>Share</Button>
          <Keeping game={game} text={text} title={title} />
        </div>
        {scenario && <Sheet sections={sheetOf(scenario) ?? []} />}
      </div>
      {sharing && <ShareDialog file={text} title={title} extension="rules" onClose={() => share(false)} />}
    </Page>
  );
}
