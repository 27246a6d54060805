// A rules sheet is cut from the rulebook, so that the two cannot disagree. The rulebook marks what is left out:
// <!-- not printed -->, in a paragraph, an item or a table, or by itself for its section.
import type { MarkedToken } from "marked";
import { openBook } from "../../rulebook/books";

export interface Section {
  title: string;
  blocks: MarkedToken[];
}

const wanted = ({ raw }: { raw: string }) => !raw.includes("<!-- not printed -->");

/** What precedes the first heading is left out, and so are the diagrams. */
export function sectionsOf(book: string): Section[] {
  const sections: Section[] = [];
  let blocks: MarkedToken[] = [];
  for (const block of openBook(book)?.body ?? []) {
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
