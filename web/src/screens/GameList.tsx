// A list of stored games on the start screen, from which each can be opened or thrown away.
import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { GameRow, GameRows } from "./GameRow";

export interface ListedGame {
  href: string;
  title: string;
  /** Those that wait for the player are listed first, and those that are over last. */
  waiting?: boolean;
  over?: boolean;
  lines: string[];
  /** In place of the turn that is read from the file. */
  turn?: string;
  /** When it last changed. */
  at?: number;
  /** The game file, for its picture. It is asked for only when the game is shown. */
  file?(): string | undefined | Promise<string>;
  discard(): void;
}

interface Props {
  heading: string;
  games: ListedGame[];
  /** For games that are also kept elsewhere, and so are only forgotten: how one is got back. */
  wayBack?: string;
}

const SHOWN_AT_FIRST = 4;

const rank = (game: ListedGame) => (game.waiting ? 0 : game.over ? 2 : 1);

function Row({ game, verb, onDiscard }: { game: ListedGame; verb: string; onDiscard(): void }) {
  const [file, setFile] = useState<string>();
  // With no connection there is no picture, and the rest is still true.
  useEffect(() => void Promise.resolve(game.file?.()).then(setFile, () => {}), [game.at]);
  return (
    <GameRow {...game} file={file} marked={game.waiting}>
      <IconButton icon="close" label={`${verb} ${game.title}`} onClick={onDiscard} />
    </GameRow>
  );
}

export function GameList({ heading, games, wayBack }: Props) {
  const [all, setAll] = useState(false);
  const [asked, setAsked] = useState<string>();
  if (games.length === 0) return null;
  const sorted = [...games].sort((a, b) => rank(a) - rank(b) || (b.at ?? 0) - (a.at ?? 0));
  const few = Math.max(SHOWN_AT_FIRST, games.filter((game) => game.waiting).length);
  const verb = wayBack ? "Forget" : "Delete";
  const doomed = games.find(({ href }) => href === asked);
  const close = () => setAsked(undefined);
  const discard = () => {
    doomed?.discard();
    close();
  };
  return (
    <section aria-label={heading}>
      <div class="list-head">
        <h2>{heading}</h2>
        {games.length > few && (
          <Button kind="quiet" onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${games.length}`}
          </Button>
        )}
      </div>
      <GameRows>
        {sorted.slice(0, all ? undefined : few).map((game) => (
          <Row key={game.href} game={game} verb={verb} onDiscard={() => setAsked(game.href)} />
        ))}
      </GameRows>
      {doomed && (
        <Dialog title={`${verb} this game?`} onClose={close}>
          <p>
            “{doomed.title}” will be gone from this browser{wayBack ? `. ${wayBack}` : " for good."}
          </p>
          <div class="row">
            <Button kind="primary" onClick={discard}>
              {wayBack ? "Forget it" : "Delete"}
            </Button>
            <Button onClick={close}>Keep it</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
