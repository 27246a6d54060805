// A campaign is printed as a war, with the rules of its battles too.
import war from "../../marnon/print";

export default {
  ...war,
  rules: () => ["campaign", "marnon", "frontier"].map((book) => ({ book })),
} satisfies typeof war;
