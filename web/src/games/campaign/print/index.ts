// A campaign is printed as a war, with the rules of its battles too.
import type { Printer } from "../../../features/print/printer";
import war from "../../marnon/print";
import type { MarnonView } from "../../marnon/types";
import type { CampaignScenario } from "../types";
import { battleBook } from "./battleBook";

export default {
  ...war,
  books: (engine, scenario) => ["campaign", battleBook(engine, scenario)],
} satisfies Printer<CampaignScenario, MarnonView>;
