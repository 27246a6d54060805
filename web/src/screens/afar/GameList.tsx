import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { GameRow, GameRows } from "../GameRow";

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
  /** The game file, for its picture. It is asked for only when the game is shown. */
  file?(): string | Promise<string>;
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

function Row({ game, onForget }: { game: ListedGame; onForget(): void }) {
  const file = useSignal<string | undefined>(undefined);
  useEffect(() => {
    // With no connection there is no picture, and the rest is still true.
    Promise.resolve(game.file?.()).then(
      (text) => {
        file.value = text;
      },
      () => {},
    );
  }, [game.at]);
  const { title, href, waiting, standing, details, at } = game;
  return (
    <GameRow
      title={title}
      href={href}
      file={file.value}
      marked={waiting}
      lines={[standing, details]}
      at={at || undefined}
    >
      <Button kind="quiet" aria-label={`Forget ${title}`} onClick={onForget}>
        <Icon name="close" />
      </Button>
    </GameRow>
  );
}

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
      <GameRows>
        {sorted.slice(0, all.value ? undefined : few).map((game) => (
          <Row key={game.href} game={game} onForget={ask(game)} />
        ))}
      </GameRows>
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
