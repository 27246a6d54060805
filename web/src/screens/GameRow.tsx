// One game or scenario in any list: its picture, its turn and its date.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine/client";
import type { Scenario, View } from "../engine/types";
import { gameModule } from "../shell/games";
import { capital, count } from "../ui/format";
import "./game-row.css";

interface Props {
  title: string;
  /** A game, a scenario, or a draft with mistakes. Without it there is no picture and no turn. */
  file?: string;
  /** The whole row is a link to this address, or else a button that calls `onChoose`. */
  href?: string;
  onChoose?(): void;
  /** It is the chosen one, or it waits for the player. */
  marked?: boolean;
  /** Lines under the title. */
  lines?: (string | undefined)[];
  /** Where the game stands, in place of the turn that is read from the file. */
  turn?: string;
  /** When it last changed, as `Date.now()` gives it. */
  at?: number;
  /** Buttons at the row's end. */
  children?: ComponentChildren;
}

interface Glimpse {
  scenario: Scenario;
  view?: View;
  turn: string;
}

function glimpse(file: string): Glimpse | null {
  const length = (scenario: Scenario) => count(scenario.limit, scenario.roundName);
  try {
    return engine.read(file, (game) => {
      const { scenario, view } = game.position();
      const round = `${capital(scenario.roundName)} ${Math.max(view.round, 1)} of ${view.limit}`;
      return { scenario, view, turn: view.steps === 0 ? length(scenario) : round };
    });
  } catch {
    const { scenario } = engine.inspect(file);
    return scenario && { scenario, turn: length(scenario) };
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Maps take longer to draw than all the rest, so they follow it one at a time. */
function useGlimpse(file: string | undefined): Glimpse | null {
  const [found, setFound] = useState<Glimpse | null>(null);
  useEffect(() => {
    let wanted = true;
    queue = queue
      .then(() => wanted && new Promise((resolve) => setTimeout(resolve)))
      .then(() => wanted && setFound(file === undefined ? null : glimpse(file)))
      .catch(console.error);
    return () => {
      wanted = false;
    };
  }, [file]);
  return found;
}

/** It is never broken across lines. */
const dateOf = (at: number) =>
  new Date(at)
    .toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })
    .replaceAll(" ", "\u00a0");

export function GameRow({ title, file, href, onChoose, marked, lines = [], turn, at, children }: Props) {
  const found = useGlimpse(file);
  const Picture = found && gameModule(found.view?.game ?? found.scenario.game).Picture;
  return (
    <li class={`game-row ${marked ? "marked" : ""}`}>
      <div class="game-row-picture">
        {Picture && <Picture scenario={found.scenario} view={found.view} small />}
      </div>
      <div class="game-row-words">
        <h3>
          {href ? (
            <a href={href}>{title}</a>
          ) : (
            <button type="button" aria-pressed={marked} onClick={onChoose}>
              {title}
            </button>
          )}
        </h3>
        {lines.map((line, index) => line && <p key={index}>{line}</p>)}
        <p class="soft game-row-when">
          {[turn ?? found?.turn, at && dateOf(at)].filter(Boolean).join(" · ")}
        </p>
      </div>
      {children}
    </li>
  );
}

export function GameRows({ children }: { children: ComponentChildren }) {
  return <ul class="game-rows bare-list">{children}</ul>;
}
