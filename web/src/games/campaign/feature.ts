// What the campaign adds to the screens outside its board.
import type { Feature } from "../../shell/features";
import { DiaryButton } from "./Diary";
import { CampaignChoices } from "./Settling";
import { SheetScreen } from "./Sheet";

export default {
  routes: { sheet: SheetScreen },
  ScenarioChoices: CampaignChoices,
  StudyButtons: DiaryButton,
  EndButtons: DiaryButton,
} satisfies Feature;
