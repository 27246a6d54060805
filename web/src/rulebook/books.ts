// The rulebooks are the pages docs/rules-GAME.md, so their text lives once.
import { lexer, type MarkedToken, type Tokens } from "marked";

export interface Book {
  game: string;
  title: string;
  /** All that follows the title. */
  body: MarkedToken[];
  sections: { title: string; anchor: string }[];
}

const pages = import.meta.glob<string>("../../../docs/rules-*.md", {
  eager: true,
  query: "?raw",
  import: "default",
});

const texts = new Map(
  Object.entries(pages).map(([path, text]) => [path.replace(/^.*rules-|\.md$/g, ""), text]),
);

export const bookNames = [...texts.keys()];

/** The anchor that a code host gives a heading, so that one link works in both places. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

export function openBook(game: string): Book | null {
  const text = texts.get(game);
  if (text === undefined) return null;
  const tokens = lexer(text) as MarkedToken[];
  const headings = tokens.filter((token): token is Tokens.Heading => token.type === "heading");
  const title = headings.find((heading) => heading.depth === 1);
  return {
    game,
    title: title?.text ?? game,
    body: tokens.filter((token) => token !== title),
    sections: headings
      .filter((heading) => heading.depth === 2)
      .map((heading) => ({ title: heading.text, anchor: anchorOf(heading.text) })),
  };
}
