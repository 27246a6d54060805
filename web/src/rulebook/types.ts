// "The rules of this game", as an engine that writes them gives them under a scenario's key `sheet`.

/** The rulebook, a house rule, or a board that is not of the rulebook's squares. */
export type Source = "published" | "house" | "grid";

/** A paragraph, or a table whose first row is its headings. */
export type Block = { source: Source; text: string } | { source: Source; rows: string[][] };

export interface SheetSection {
  title: string;
  blocks: Block[];
}
