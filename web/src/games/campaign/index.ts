// The campaign as the shell sees it: Marnon, with battles.
import type { GameModule } from "../../shell/games";
import marnon from "../marnon";
import type { MarnonScenario } from "../marnon/types";
import { accountOf } from "./Account";
import { Banner } from "./Banner";
import { Play } from "./Play";
import { DURATION, isOwn, steps } from "./steps";
import type { CampaignEvent, CampaignView } from "./types";

export default {
  ...marnon,
  ...steps,
  lesson: undefined,
  summary:
    "A Marnon war whose attacks are fought out as Frontier battles, on the screen or with your own figures.",
  order: 3,
  Play,
  Banner,
  account: accountOf,
  labNote: ({ options }) =>
    options.some(({ name, value }) => name === "battle-size" && value === "never")
      ? undefined
      : "Every battle is fought out, so a campaign can take seconds a game. For a quick answer, play it as a war.",
  duration: (event) => (isOwn(event) ? DURATION[event.type] : marnon.duration(event)),
} satisfies GameModule<MarnonScenario, CampaignView, CampaignEvent>;
