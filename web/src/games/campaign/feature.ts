// What the campaign adds to the screens outside its board.
import { engine } from "../../engine/client";
import type { Feature } from "../../shell/features";
import { withChoicesOf } from "./convert";
import { DiaryButton } from "./Diary";
import { CampaignChoices } from "./Settling";
import { SheetScreen } from "./Sheet";

export default {
  routes: { sheet: SheetScreen },
  ScenarioChoices: CampaignChoices,
  keepChoices: (file, scenario) => withChoicesOf(engine, file, scenario),
  StudyButtons: DiaryButton,
  EndButtons: DiaryButton,
} satisfies Feature;
