import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import "./afar.css";

export interface ListedGame {
  href: string;
  title: string;
  /** It waits for the player. */
  waiting: boolean;
  over: boolean;
  standing: string;
  details: string;
  /** When it last changed. */
  at: number;
  forget(): void;
}

interface Props {
  heading: string;
  games: ListedGame[];
  /** What is lost by forgetting a game. */
  warning: string;
}

const SHOWN_AT_FIRST = 4;

const rank = (game: ListedGame) => (game.waiting ? 0 : game.over ? 2 : 1);

/** Games against people who are elsewhere, those that wait for the player first. */
export function GameList({ heading, games, warning }: Props) {
  const all = useSignal(false);
  const doomed = useSignal<ListedGame | null>(null);
  if (games.length === 0) return null;
  const sorted = [...games].sort((a, b) => rank(a) - rank(b) || b.at - a.at);
  const few = Math.max(SHOWN_AT_FIRST, games.filter((game) => game.waiting).length);
  const ask = (game: ListedGame | null) => () => {
    doomed.value = game;
  };
  const forget = () => {
    doomed.value?.forget();
    doomed.value = null;
  };
  return (
    <section class="shelf" aria-label={heading}>
      <div class="shelf-head">
        <h2>{heading}</h2>
        {games.length > few && (
          <Button
            kind="quiet"
            onClick={() => {
              all.value = !all.value;
            }}
          >
            {all.value ? "Show fewer" : `Show all ${games.length}`}
          </Button>
        )}
      </div>
      <ul class="offers">
        {sorted.slice(0, all.value ? undefined : few).map((game) => (
          <li key={game.href} class={`offer saved ${game.waiting ? "afar-waiting" : ""}`}>
            <div class="offer-words">
              <h3>
                <a href={game.href}>{game.title}</a>
              </h3>
              <p class="afar-standing">{game.standing}</p>
              <p class="soft">{game.details}</p>
            </div>
            <Button kind="quiet" aria-label={`Forget ${game.title}`} onClick={ask(game)}>
              <Icon name="close" />
            </Button>
          </li>
        ))}
      </ul>
      {doomed.value && (
        <Dialog title="Forget this game?" onClose={ask(null)}>
          <p>
            “{doomed.value.title}” will be gone from this browser. {warning}
          </p>
          <div class="row">
            <Button kind="primary" onClick={forget}>
              Forget it
            </Button>
            <Button onClick={ask(null)}>Keep it</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
