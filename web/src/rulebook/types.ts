// "The rules of this game", as an engine that writes them gives them under a scenario's key `sheet`.

import type { Side } from "../engine/types";

/** The rulebook, a house rule, a board that is not of the rulebook's squares, or a scenario's own surprises. */
export type Source = "published" | "house" | "grid" | "scenario";

/** A paragraph, or a table whose first row is its headings. It may tell of one side's surprise. */
export type Block = { source: Source; secretOf?: Side } & ({ text: string } | { rows: string[][] });

export interface SheetSection {
  title: string;
  blocks: Block[];
}
