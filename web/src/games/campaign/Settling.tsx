// The one choice that turns a war into a campaign, and back.
import { useMemo } from "preact/hooks";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import type { ScenarioChoicesProps } from "../../shell/features";
import { notify } from "../../shell/notices";
import { Choices } from "../../ui/Choices";
import { BattleRulesChoice } from "./BattleRules";
import { convert, hasBattles, type WarGame } from "./convert";

/** The original may have what the other game has dropped, such as battlefields. */
function withMapRulesOf(original: string, file: string): string {
  const rules = engine.rulesOf(file);
  if (rules === engine.rulesOf(original)) return original;
  return engine.withRules(original, rules);
}

const OPTIONS: { value: WarGame; label: string }[] = [
  { value: "marnon", label: "A war" },
  { value: "campaign", label: "A campaign" },
];

const MEANINGS = {
  marnon: "The dice settle every attack.",
  campaign: "A large attack may be fought out as a battle, on the screen or on a real table.",
};

export function CampaignChoices(props: ScenarioChoicesProps) {
  const game = OPTIONS.find(({ value }) => value === props.scenario.game)?.value;
  if (!game) return null;
  return (
    <>
      <Choice {...props} game={game} />
      <BattleRulesChoice {...props} />
    </>
  );
}

function Choice({ original, file, game, onChange }: ScenarioChoicesProps & { game: WarGame }) {
  const opened = useMemo(
    () => engine.read(original, (each) => ({ game: each.describe().game, fought: hasBattles(each.log()) })),
    [original],
  );
  function choose(wanted: WarGame) {
    try {
      onChange(wanted === opened.game ? withMapRulesOf(original, file) : convert(engine, file, wanted));
    } catch (error) {
      notify(`This game cannot be played that way. ${explain(error)}`, "problem");
    }
  }
  if (opened.fought) return null;
  return (
    <div>
      <Choices legend="Play it as" options={OPTIONS} value={game} onChange={choose} />
      <small class="soft">{MEANINGS[game]}</small>
    </div>
  );
}
