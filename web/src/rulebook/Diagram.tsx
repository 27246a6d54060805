// A rulebook's diagram, with its caption and odds.
import { useMemo } from "preact/hooks";
import { engine } from "../engine/client";
import { gameModule } from "../shell/games";
import { composeFigure } from "./figures";

export function Diagram({ book, source }: { book: string; source: string }) {
  const figure = useMemo(() => composeFigure(engine, book, source), [book, source]);
  const { Picture } = gameModule(figure.view.game);
  return (
    <figure class="diagram">
      <div class="diagram-picture">
        <Picture scenario={figure.scenario} view={figure.view} heat={figure.heat} actions={figure.arrows} />
      </div>
      <figcaption>
        <p>{figure.caption}</p>
        {figure.odds.map((odds) => (
          <p key={odds} class="diagram-odds">
            {odds}
          </p>
        ))}
      </figcaption>
    </figure>
  );
}
