// What the editor needs of a game. `games/NAME/editor/index.ts` exports a Tools as its default.

import type { ComponentChildren, ComponentType } from "preact";
import type { Scenario } from "../../engine/types";
import { IMAGE_LINE } from "../armies/pictures";
import type { Draft } from "./draft";

export interface BoardEditorProps<S extends Scenario = Scenario> {
  draft: Draft;
  /** As much as the engine could read. */
  scenario: S;
  /** The page of the panel that is open: one of the game's `pages`, or one of the editor's own. */
  page: string;
  open(page: string): void;
  /** The editor's own page, if one is open. */
  children: ComponentChildren;
}

export interface Tools<S extends Scenario = Scenario> {
  /** What a player calls a scenario of this game: "battle". */
  noun: string;
  /** The file that a new one starts from. */
  blank: string;
  /** The lines that the text box leaves out. */
  folded?: RegExp;
  pages: string[];
  /** For what the engine says is lacking: the button to press, in place of the statement to write. */
  remedies: [lack: RegExp, remedy: string][];
  /** What a statement with a mistake is about, by its keyword, for a player who does not see the text. */
  things: Record<string, string>;
  /** Renders an `<Canvas>` and a `<Panel>` in a fragment. */
  BoardEditor: ComponentType<BoardEditorProps<S>>;
}

const found = import.meta.glob<Tools>("../../games/*/editor/index.ts", { eager: true, import: "default" });

/** By the game's name. */
export const toolsets = new Map(
  Object.entries(found).map(([path, tools]) => [path.split("/")[3] ?? "", tools]),
);

/** One serves for all, as the `game` line can be retyped like any other. */
export const folded = new RegExp(
  [IMAGE_LINE, ...[...toolsets.values()].flatMap((tools) => tools.folded ?? [])]
    .map(({ source }) => source)
    .join("|"),
);
