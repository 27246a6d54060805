// A rules sheet is cut from the rulebook, so that the two cannot disagree.
import type { MarkedToken, Tokens } from "marked";
import type { RuleOption } from "../../engine/types";
import { type Book, openBook } from "../../rulebook/books";

export interface Excerpt {
  book: string;
  /** Headings of any depth. Each brings what follows it, as far as the next heading. */
  sections: string[];
  /** The opening words of paragraphs, tables and items to leave out. */
  omit: string[];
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

/** Without its marks of emphasis, or the word that calls it a ruling. */
export const wordsOf = ({ raw }: { raw: string }) =>
  raw.replace(/\*\*(Ruling|Ours)\.\*\* |\*/g, "").replace(/^[-|] /, "");

function under({ body }: Book, title: string): MarkedToken[] {
  const start = body.findIndex((token) => token.type === "heading" && token.text === title);
  if (start < 0) return [];
  const end = body.findIndex((token, index) => index > start && token.type === "heading");
  return body
    .slice(start + 1, end < 0 ? undefined : end)
    .filter(({ type }) => type !== "code" && type !== "space");
}

export function sectionsOf({ book, sections, omit }: Excerpt): Section[] {
  const source = bookOf(book);
  const wanted = (block: { raw: string }) => !omit.some((opening) => wordsOf(block).startsWith(opening));
  const trimmed = (block: MarkedToken): MarkedToken[] => {
    if (block.type === "list") return [{ ...block, items: block.items.filter(wanted) }];
    return wanted(block) ? [block] : [];
  };
  return sections.map((title) => ({ title, blocks: under(source, title).flatMap(trimmed) }));
}

/** What an option's value does: the rulebook's row for it, or else the engine's summary. */
export function meaningOf(option: RuleOption, books: string[]): string {
  const rows = books
    .flatMap((book) => under(bookOf(book), "Options"))
    .filter((block): block is Tokens.Table => block.type === "table")
    .flatMap((table) => table.rows);
  const row = rows.find(([first]) => first?.text === `\`${option.name} ${option.value}\``);
  return row?.[1]?.text ?? option.summary;
}
