// A campaign's header is a war's. Its two further options come from the engine like any others.
import marnon from "../../marnon/editor";

export default {
  ...marnon,
  noun: "campaign",
  blank: marnon.blank.replace("game marnon", "game campaign").replace("new war", "new campaign"),
} satisfies typeof marnon;
