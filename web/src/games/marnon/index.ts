// Marnon as the shell sees it.
import type { GameModule } from "../../shell/games";
import { entry } from "./entry";
import { areaName } from "./force";
import { lesson } from "./lesson";
import { Odds } from "./Odds";
import { Overrule } from "./Overrule";
import { Picture } from "./Picture";
import { Play } from "./play/Play";
import { duration } from "./play/stage";
import { mapInWords } from "./play/words";
import type { MarnonEvent, MarnonScenario, MarnonView } from "./types";

export default {
  summary:
    "A war of horse, foot and guns on a map: march your corps, storm towns, bridge rivers and raise fresh troops.",
  order: 2,
  Picture,
  Play,
  Overrule,
  Odds,
  inWords: mapInWords,
  placeName: areaName,
  duration,
  entry,
  lesson,
} satisfies GameModule<MarnonScenario, MarnonView, MarnonEvent>;
