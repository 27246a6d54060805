import type { Feature } from "../../shell/features";
import { DiaryButton } from "./Diary";
import { SheetScreen } from "./Sheet";

export default {
  routes: { sheet: SheetScreen },
  GameButtons: DiaryButton,
  EndButtons: DiaryButton,
} satisfies Feature;
