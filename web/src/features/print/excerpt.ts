// A rules sheet is cut from the rulebook, so that the two cannot disagree. The rulebook marks what is left out:
// <!-- not printed --> or <!-- printed with USE -->, in a paragraph, an item or a table, or by itself for its section.
import type { MarkedToken, Tokens } from "marked";
import type { RuleOption } from "../../engine/types";
import { type Book, openBook } from "../../rulebook/books";

export interface Excerpt {
  book: string;
  /** What the scenario uses, of the parts that are printed only then. */
  uses?: string[];
}

export interface Section {
  title: string;
  blocks: MarkedToken[];
}

function bookOf(name: string): Book {
  const book = openBook(name);
  if (!book) throw new Error(`there is no rulebook for "${name}"`);
  return book;
}

const MARK = /<!-- (?:not printed|printed with (\S+)) -->/;

/** What precedes the first heading is left out, and so are the diagrams. */
export function sectionsOf({ book, uses = [] }: Excerpt): Section[] {
  const wanted = ({ raw }: { raw: string }) => {
    const mark = MARK.exec(raw);
    return !mark || uses.includes(mark[1] ?? "");
  };
  const sections: Section[] = [];
  let blocks: MarkedToken[] = [];
  for (const block of bookOf(book).body) {
    if (block.type === "heading") {
      blocks = [];
      sections.push({ title: block.text, blocks });
    } else if (block.type === "html") {
      if (!wanted(block)) blocks = [];
    } else if (block.type === "list") {
      if (block.items.some(wanted)) blocks.push({ ...block, items: block.items.filter(wanted) });
    } else if (block.type !== "code" && block.type !== "space" && wanted(block)) blocks.push(block);
  }
  return sections.filter((section) => section.blocks.length > 0);
}

/** What an option's value does: the rulebook's row for it, or else the engine's summary. */
export function meaningOf(option: RuleOption, books: string[]): string {
  const rows = books
    .flatMap((book) => bookOf(book).body)
    .filter((block): block is Tokens.Table => block.type === "table")
    .flatMap((table) => table.rows);
  const row = rows.find(([first]) => first?.text === `\`${option.name} ${option.value}\``);
  return row?.[1]?.text ?? option.summary;
}
