// What the campaign adds to the screens outside its board.
import type { Feature } from "../../shell/features";
import { DiaryButton } from "./Diary";
import { Settling } from "./Settling";
import { SheetScreen } from "./Sheet";

export default {
  routes: { sheet: SheetScreen },
  ScenarioChoices: Settling,
  StudyButtons: DiaryButton,
  EndButtons: DiaryButton,
} satisfies Feature;
