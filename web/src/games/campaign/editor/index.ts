// A campaign's header is a war's, with a tab for its battles.
import type { Tools } from "../../../features/editor/tools";
import marnon from "../../marnon/editor";
import type { CampaignScenario } from "../types";
import { BATTLES, BoardEditor } from "./BoardEditor";

export default {
  ...marnon,
  noun: "campaign",
  blank: marnon.blank.replace("game marnon", "game campaign").replace("new war", "new campaign"),
  pages: [...marnon.pages, BATTLES],
  things: { ...marnon.things, field: "A battlefield", "battle-rules": "The battles' rules" },
  BoardEditor,
} satisfies Tools<CampaignScenario>;
