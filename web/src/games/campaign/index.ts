import type { GameModule } from "../../shell/games";
import marnon from "../marnon";
import type { WarScenario } from "../marnon/map/survey";
import { accountOf } from "./Account";
import { Banner } from "./Banner";
import { Play } from "./Play";
import type { CampaignEvent, CampaignView } from "./types";

const DURATION = { battleBegins: 1200, battleEnds: 2200, declined: 0 };

const isOwn = (event: CampaignEvent): event is Extract<CampaignEvent, { type: keyof typeof DURATION }> =>
  event.type in DURATION;

export default {
  summary:
    "A Marnon war whose attacks are fought out as Frontier battles, on the screen or with your own figures.",
  order: 3,
  Picture: marnon.Picture,
  Play,
  Banner,
  account: accountOf,
  Overrule: marnon.Overrule,
  Odds: marnon.Odds,
  inWords: marnon.inWords,
  placeName: marnon.placeName,
  duration: (event) => (isOwn(event) ? DURATION[event.type] : marnon.duration(event)),
  entry: (event, step) =>
    isOwn(event) ? { style: event.type === "declined" ? "quiet" : "strong" } : marnon.entry(event, step),
} satisfies GameModule<WarScenario, CampaignView, CampaignEvent>;
