// What the editor needs of Frontier.
import type { Tools } from "../../../features/editor/tools";
import type { FrontierScenario } from "../types";
import { BoardEditor, PAGES } from "./BoardEditor";

export default {
  noun: "battle",
  blank: "sandtable 1\ngame frontier\ntitle A new battle\nlimit 12\noption walls cover\n\nboard 12 12\n",
  pages: [...Object.keys(PAGES), "Surprises"],
  remedies: [
    [/no pieces/, "open Forces, and tap the board"],
    [/never arrives/, "make it earlier under Mission, or lengthen the battle under Rules, Options"],
    [/nothing uses the table/, "choose it under Rules, Troops, or remove it under Tables"],
    [/no 'shoot' statement/, "no troop has such a shot; see Rules, Troops"],
    [/shooting or-move/, "a piece may move or shoot, not both; see Rules, Options"],
    [/this rule never applies/, "no troop is of that kind, or each has a rule of its own"],
  ],
  things: {
    piece: "A piece",
    arrive: "An arrival",
    hill: "A hill",
    objective: "An objective",
    exit: "An exit",
    break: "A break point",
    name: "A piece's name",
    damage: "A piece's damage",
    modify: "A modifier",
    table: "A table",
    if: "Something diced for",
    event: "An event",
    column: "A column",
    enter: "A column's entry",
    blind: "A blind",
    task: "A task",
  },
  BoardEditor,
} satisfies Tools<FrontierScenario>;
