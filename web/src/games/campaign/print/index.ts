import type { Excerpt } from "../../../features/print/excerpt";
import type { Printer } from "../../../features/print/printer";
import { BATTLE_RULES } from "../../frontier/print/rules";
import type { WarScenario } from "../../marnon/map/survey";
import war, { WAR_RULES } from "../../marnon/print";
import type { MarnonView } from "../../marnon/types";

const JOINING_RULES: Excerpt = {
  book: "campaign",
  sections: [
    "Three ways to settle an attack",
    "The ground",
    "The forces",
    "The terms",
    "Who holds the field",
    "Back to the map",
    "On a real table",
  ],
  omit: [],
};

export default {
  ...war,
  rules: () => [JOINING_RULES, WAR_RULES, BATTLE_RULES],
} satisfies Printer<WarScenario, MarnonView>;
