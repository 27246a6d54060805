// A campaign is told as a war, and each battle that was fought on the screen as a game inside it.
import type { Game } from "../../../engine/engine";
import type { Step } from "../../../engine/types";
import { ofType } from "../../../features/report/phrases";
import type { Inset, Reporter } from "../../../features/report/reporter";
import war from "../../marnon/report";
import type { MarnonEvent, MarnonScenario, MarnonView } from "../../marnon/types";
import { battlesOf } from "../battles";
import type { CampaignEvent } from "../types";

/** The steps that open and close a battle have events of both games. */
function eventsOf({ game, events }: Step): MarnonEvent[] {
  const place = (type: string) => events.findIndex((event) => event.type === type);
  const [begins, ends] = [place("battleBegins"), place("battleEnds")];
  if (game !== "campaign") return (ends < 0 ? [] : events.slice(ends)) as MarnonEvent[];
  const own = begins < 0 ? events : [...events.slice(0, begins), ...(ends < 0 ? [] : events.slice(ends))];
  return own as MarnonEvent[];
}

/** Each battle as a game of its own: the scenario as it began, with its divisions' names, and its steps. */
function insets(game: Game, steps: Step[]): Inset[] {
  const fought = battlesOf(steps).filter(({ end }) => end?.how !== "table");
  return fought.map(({ turn, start, end }) => {
    game.seek(start);
    const over = steps.findIndex((step) => step.index >= start && step.game === "campaign");
    const played = steps
      .slice(start, over < 0 ? undefined : over)
      .filter(({ kind, verb }) => kind !== "directive" || verb === "umpire");
    const record = [game.ask<{ file: string }>("scenario").file, "play", ...played.map(({ line }) => line)];
    return { round: turn, file: `${record.join("\n")}\n`, outcome: end?.text };
  });
}

function tellTable(attack: CampaignEvent[]): string | undefined {
  const [battle] = ofType(attack, "battleEnds");
  return battle?.how === "table" ? `${battle.title} was fought on a real table.` : undefined;
}

const tell: typeof war.tell = (turn) => war.tell(turn, tellTable);

export default { ...war, tell, eventsOf, insets } satisfies Reporter<MarnonScenario, MarnonView, MarnonEvent>;
