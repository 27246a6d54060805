// What the editor needs of Marnon.
import type { Tools } from "../../../features/editor/tools";
import type { MarnonScenario } from "../types";
import { BoardEditor, PAGES } from "./BoardEditor";
import { PICTURE_DATA } from "./picture";

export default {
  noun: "war",
  blank: "sandtable 1\ngame marnon\ntitle A new war\nlimit 12\n\nsheet 800 640\n",
  folded: PICTURE_DATA,
  pages: Object.keys(PAGES),
  remedies: [
    [/no way leads/, "drag a Border from one to the other"],
    [/no troops/, "open Forces, and tap one of its areas"],
    [/areas/, "tap the sheet to add some"],
    [/town/, "make an area a Town, then give it to that side under Forces"],
  ],
  things: { area: "An area", place: "A force", capital: "A capital", link: "A border", river: "A river" },
  BoardEditor,
} satisfies Tools<MarnonScenario>;
