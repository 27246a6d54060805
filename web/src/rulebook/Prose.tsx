// Markdown's tokens as elements. No HTML is ever built from a string.
import type { MarkedToken, Token, Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { href } from "../shell/router";
import { anchorOf } from "./books";
import { Diagram } from "./Diagram";

/** Bold words that mark what is not the source's, with the class of each. */
const BADGES = new Map([
  ["Ruling", "ruling"],
  ["Ours", "ours"],
]);

const badgeOf = (token?: Token) =>
  token?.type === "strong" ? BADGES.get(token.text.replace(/\.$/, "")) : undefined;

/** Where a link leads in the page. The manual's other pages are not in it. */
function addressOf(link: string, book: string): string | null {
  const found = /^(?:rules-([\w-]+)\.md)?(?:#(.+))?$/.exec(link);
  if (found) return href("rules", found[1] ?? book, ...(found[2] ? [found[2]] : []));
  return link.startsWith("https://") ? link : null;
}

function Table({ table, book }: { table: Tokens.Table; book: string }) {
  const cells = (row: Tokens.TableCell[], tag: "th" | "td") =>
    row.map((cell) => h(tag, null, <Prose tokens={cell.tokens} book={book} />));
  return (
    <table>
      <thead>
        <tr>{cells(table.header, "th")}</tr>
      </thead>
      <tbody>{table.rows.map((row) => h("tr", null, cells(row, "td")))}</tbody>
    </table>
  );
}

function element(token: MarkedToken, book: string): ComponentChildren {
  const inner = "tokens" in token && token.tokens ? <Prose tokens={token.tokens} book={book} /> : null;
  switch (token.type) {
    case "heading":
      return h(`h${token.depth}`, { id: `rule-${anchorOf(token.text)}`, tabIndex: -1 }, inner);
    case "paragraph":
      return <p class={badgeOf(token.tokens[0])}>{inner}</p>;
    case "list":
      return h(token.ordered ? "ol" : "ul", null, <Prose tokens={token.items} book={book} />);
    case "list_item":
      return <li>{inner}</li>;
    case "table":
      return <Table table={token} book={book} />;
    case "code":
      return token.lang === "sand" ? <Diagram book={book} source={token.text} /> : <pre>{token.text}</pre>;
    case "strong": {
      const badge = badgeOf(token);
      if (!badge) return <strong>{inner}</strong>;
      return <strong class={`badge ${badge}`}>{token.text.replace(/\.$/, "")}</strong>;
    }
    case "html":
      return null;
    case "em":
      return <em>{inner}</em>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link": {
      const address = addressOf(token.href, book);
      return address ? <a href={address}>{inner}</a> : inner;
    }
    default:
      return inner ?? ("text" in token ? token.text : null);
  }
}

export function Prose({ tokens, book }: { tokens: Token[]; book: string }) {
  return <>{tokens.map((token) => element(token as MarkedToken, book))}</>;
}
