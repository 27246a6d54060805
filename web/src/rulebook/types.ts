// "The rules of this game", as an engine that writes them gives them under a scenario's key `sheet`.

/** A paragraph, or a table whose first row is its headings. `house` marks what is not in the rulebook. */
export type Block = { house: boolean; text: string } | { house: boolean; rows: string[][] };

export interface SheetSection {
  title: string;
  blocks: Block[];
}
