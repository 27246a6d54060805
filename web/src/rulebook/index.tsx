// The rulebooks, at #/rules/GAME and #/rules/GAME/SECTION.
import { useEffect, useMemo } from "preact/hooks";
import { engine } from "../engine/client";
import type { Feature, RouteProps } from "../shell/features";
import { games } from "../shell/games";
import { href } from "../shell/router";
import { Page } from "../ui/Page";
import { type Book, bookNames, openBook } from "./books";
import { Prose } from "./Prose";
import { ThisGameScreen } from "./ThisGame";
import "./rulebook.css";

/** In the start screen's order. */
function allBooks(): Book[] {
  const order = (name: string) => games.get(name)?.order ?? 0;
  return bookNames
    .filter((name) => games.has(name))
    .sort((a, b) => order(a) - order(b))
    .flatMap((name) => openBook(name) ?? []);
}

function Contents({ book, others }: { book: Book; others: Book[] }) {
  return (
    <nav class="rulebook-contents" aria-label="Contents">
      <p class="caption">Contents</p>
      <ol>
        {book.sections.map(({ title, anchor }) => (
          <li key={anchor}>
            <a href={href("rules", book.game, anchor)} onClick={() => turnTo(anchor)}>
              {title}
            </a>
          </li>
        ))}
      </ol>
      <p class="caption">Other rulebooks</p>
      <ul>
        {others.map((other) => (
          <li key={other.game}>
            <a href={href("rules", other.game)}>{other.title}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function turnTo(anchor?: string): void {
  const heading = document.getElementById(`rule-${anchor}`);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

function Rulebook({ path: [game, anchor] }: RouteProps) {
  const books = useMemo(allBooks, []);
  const book = books.find((each) => each.game === game) ?? books[0];
  useEffect(() => turnTo(anchor), [book, anchor]);
  if (!book) return null;
  return (
    <Page title={book.title}>
      <div class="rulebook">
        <Contents book={book} others={books.filter((other) => other !== book)} />
        <article key={book.game}>
          {engine.ruleSets().some((set) => set.game === book.game) && (
            <p class="ours">
              These are the published rules. House rules replace some of them: in such a game, go by "The
              rules of this game", on its own screen and in its menu.
            </p>
          )}
          <Prose tokens={book.body} book={book.game} />
        </article>
      </div>
    </Page>
  );
}

export default {
  routes: { rules: Rulebook, "this-game": ThisGameScreen },
  links: [{ label: "Rules", href: href("rules") }],
} satisfies Feature;
