// A war as a campaign, and a campaign as a war.
import type { Engine } from "../../engine/engine";
import type { Scenario, Step } from "../../engine/types";
import { Script } from "../../features/editor/script";
import type { CampaignEvent, CampaignScenario, CampaignView } from "./types";

export type WarGame = "marnon" | "campaign";

/** A set with nothing in it, which leaves the map's own rules alone. */
export const NO_BATTLE_RULES = "sandtable 1\ngame frontier\n";

const tells = (step: Step, type: CampaignEvent["type"]) => step.events.some((event) => event.type === type);

/** A war has no way to record a battle. */
export const hasBattles = (steps: Step[]) =>
  steps.some((step) => tells(step, "battleBegins") || tells(step, "battleEnds"));

/** The header under the other game's name, without what only the first game knows. */
function headerAs(engine: Engine, header: string, game: WarGame): string {
  const script = new Script(header, engine.statements(header));
  script.state(["game"], game);
  if (game === "marnon") script.remove(["field|battle-rules"]);
  const renamed = script.text;
  const unknown = engine.inspect(renamed).problems.map(({ line }) => line);
  return renamed
    .split("\n")
    .filter((_, index) => !unknown.includes(index + 1))
    .join("\n");
}

/** The same scenario and the same steps. Throws if a campaign that has had a battle is to be a war. */
export function convert(engine: Engine, file: string, game: WarGame): string {
  const { header, steps } = engine.read(file, (original) => {
    const steps = original.log();
    original.seek(0);
    original.rewind();
    return { header: original.save(), steps };
  });
  return engine.read(headerAs(engine, header, game), (converted) => {
    for (const step of steps) {
      if (step.kind === "roll" && converted.view<CampaignView>().offer) converted.play("dice");
      if (!(["declined", "proposal", "proposalEnds"] as const).some((type) => tells(step, type)))
        converted.play(step.line);
    }
    return converted.save();
  });
}

/** A file that has not begun, with what has been chosen for `scenario`: war or campaign, and its battles' rules. */
export function withChoicesOf(engine: Engine, file: string, scenario: Scenario): string {
  const { game, battleRules } = scenario as CampaignScenario;
  if (game !== "marnon" && game !== "campaign") return file;
  const converted = engine.inspect(file).scenario?.game === game ? file : convert(engine, file, game);
  return game === "campaign" ? engine.withRules(converted, battleRules?.text ?? NO_BATTLE_RULES) : converted;
}
