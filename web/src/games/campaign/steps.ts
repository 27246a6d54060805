// How the campaign's own steps and events are waited for, and set in the log.
import type { GameModule } from "../../shell/games";
import { entry } from "../marnon/entry";
import type { MarnonScenario } from "../marnon/types";
import type { CampaignEvent, CampaignView } from "./types";

export const LAYING_OUT = "Laying out the battle, with a few trial games to set fair terms";

export const DURATION = { battleBegins: 1200, battleEnds: 2200, declined: 0, proposal: 0, proposalEnds: 0 };

export const isOwn = (
  event: CampaignEvent,
): event is Extract<CampaignEvent, { type: keyof typeof DURATION }> => event.type in DURATION;

export const steps = {
  resumesAt: "battleEnds",
  slow: ({ offer }, line) => (offer?.byTrial && line === "fight" ? LAYING_OUT : undefined),
  entry: (event, step) =>
    isOwn(event) ? { style: event.type === "declined" ? "quiet" : "strong" } : entry(event, step),
} satisfies Partial<GameModule<MarnonScenario, CampaignView, CampaignEvent>>;
