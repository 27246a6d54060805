// A rulebook's diagram is a small game file. The engine works out all that the picture shows, so the two
// cannot disagree. docs/page.md describes the comments that direct it.
import type { ActionData } from "../engine/actions";
import type { Engine, Game, Position } from "../engine/engine";

/** What diagrams need of a game. `games/NAME/rulebook/index.ts` exports one as its default. */
export interface Illustrator {
  /** The places that the engine's answer to a question picks out, each with a weight from 0 to 1. */
  shade?(game: Game, question: string): Record<string, number>;
  /** The odds of a legal action, in a sentence or two. */
  odds(game: Game, action: string): string;
}

export interface Figure extends Position {
  caption: string;
  arrows: ActionData[];
  heat?: Record<string, number>;
  odds: string[];
}

const illustrators = import.meta.glob<Illustrator>("../games/*/rulebook/index.ts", {
  eager: true,
  import: "default",
});

function directions(source: string, name: string): string[] {
  const start = `# ${name}: `;
  return source
    .split("\n")
    .filter((line) => line.startsWith(start))
    .map((line) => line.slice(start.length));
}

/** `book` is the game of a diagram that names none. Throws if the engine refuses any of it. */
export function composeFigure(engine: Engine, book: string, source: string): Figure {
  const header = /^game /m.test(source) ? "sandtable 1" : `sandtable 1\ngame ${book}`;
  return engine.read(`${header}\n${source}\n`, (game) => {
    const position = game.position();
    const illustrator = () => {
      const found = illustrators[`../games/${position.view.game}/rulebook/index.ts`];
      if (!found) throw new Error(`${position.view.game} has no illustrator`);
      return found;
    };
    const [question] = directions(source, "shade");
    return {
      ...position,
      caption: directions(source, "caption").join(" "),
      arrows: directions(source, "arrow").map((action) => game.ask<ActionData>(`action ${action}`)),
      heat: question ? illustrator().shade?.(game, question) : undefined,
      odds: directions(source, "odds").map((action) => illustrator().odds(game, action)),
    };
  });
}
