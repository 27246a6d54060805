// What a report needs of Marnon.
import type { Reporter } from "../../../features/report/reporter";
import { Appendix } from "../divisions/Appendix";
import type { MarnonEvent, MarnonScenario, MarnonView } from "../types";
import { Army } from "./Army";
import { Marks } from "./Marks";
import { tell } from "./tell";

const MOST_AREAS_BESIDE_TEXT = 20;

export default {
  tell,
  Marks,
  Army,
  Appendix,
  isLarge: ({ areas }) => areas.length > MOST_AREAS_BESIDE_TEXT,
  key: "Each map shows the war as the turn ended. A thin arrow is a march, a barbed one an attack and a dashed one a retreat. A tag with a minus counts the figures lost there.",
} satisfies Reporter<MarnonScenario, MarnonView, MarnonEvent>;
