// The campaign as the shell sees it: Marnon, with battles.
import type { GameModule } from "../../shell/games";
import marnon from "../marnon";
import type { MarnonScenario } from "../marnon/types";
import { accountOf } from "./Account";
import { Banner } from "./Banner";
import { Play } from "./Play";
import type { CampaignEvent, CampaignView } from "./types";

const DURATION = { battleBegins: 1200, battleEnds: 2200, declined: 0, proposal: 0, proposalEnds: 0 };

const isOwn = (event: CampaignEvent): event is Extract<CampaignEvent, { type: keyof typeof DURATION }> =>
  event.type in DURATION;

export default {
  ...marnon,
  lesson: undefined,
  summary:
    "A Marnon war whose attacks are fought out as Frontier battles, on the screen or with your own figures.",
  order: 3,
  Play,
  Banner,
  account: accountOf,
  duration: (event) => (isOwn(event) ? DURATION[event.type] : marnon.duration(event)),
  entry: (event, step) =>
    isOwn(event) ? { style: event.type === "declined" ? "quiet" : "strong" } : marnon.entry(event, step),
} satisfies GameModule<MarnonScenario, CampaignView, CampaignEvent>;
