// A campaign is printed as a war, with the rules of its battles too.
import war from "../../marnon/print";

export default {
  ...war,
  books: ["campaign", "frontier"],
} satisfies typeof war;
