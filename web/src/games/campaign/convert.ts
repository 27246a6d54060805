// A war as a campaign, and a campaign as a war.
import type { Engine } from "../../engine/engine";
import type { Step } from "../../engine/types";
import type { CampaignEvent, CampaignView } from "./types";

export type WarGame = "marnon" | "campaign";

const tells = (step: Step, type: CampaignEvent["type"]) => step.events.some((event) => event.type === type);

/** A war has no way to record a battle. */
export const hasBattles = (steps: Step[]) =>
  steps.some((step) => tells(step, "battleBegins") || tells(step, "battleEnds"));

/** The header under the other game's name, without the options that only the first game knows. */
function headerAs(engine: Engine, header: string, game: WarGame): string {
  const renamed = header.replace(/^game .*$/m, `game ${game}`);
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
      if (!tells(step, "declined")) converted.play(step.line);
    }
    return converted.save();
  });
}
