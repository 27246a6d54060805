// What the editor needs of Marnon.
import type { Tools } from "../../../features/editor/tools";
import type { MarnonScenario } from "../types";
import { BoardEditor, PAGES } from "./BoardEditor";
import { PICTURE_DATA } from "./picture";

export default {
  noun: "war",
  blank: "sandtable 1\ngame marnon\ntitle A new war\nlimit 12\n\nsheet 800 640\n",
  folded: PICTURE_DATA,
  pages: [...Object.keys(PAGES), "Surprises"],
  remedies: [
    [/no way leads/, "drag a Border from one to the other"],
    [/troops are due in turn/, "make it earlier under Forces, or lengthen the war under Rules, Options"],
    [/no troops/, "open Forces, and tap one of its areas"],
    [/areas/, "tap the sheet to add some"],
    [/town/, "make an area a Town, then give it to that side under Forces"],
  ],
  things: {
    area: "An area",
    place: "A force",
    capital: "A capital",
    link: "A border",
    river: "A river",
    crossing: "A sea crossing",
    neutral: "A neutral garrison",
    arrive: "An arrival",
    revenue: "A revenue",
    figure: "A figure's rule",
    double: "A double",
  },
  BoardEditor,
} satisfies Tools<MarnonScenario>;
