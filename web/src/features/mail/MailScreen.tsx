import { useEffect, useErrorBoundary, useMemo } from "preact/hooks";
import { NoteButton } from "../../screens/afar/Notes";
import { hasDecided, Strip, Welcome } from "../../screens/afar/parts";
import { outcomeFor, seatNamed } from "../../screens/afar/seat";
import { Tidings } from "../../screens/afar/Tidings";
import { GameScreen } from "../../screens/game/GameScreen";
import { ResignButton } from "../../screens/game/Players";
import { Unsaved } from "../../screens/game/Unsaved";
import { Lost } from "../../screens/Lost";
import { Rescue } from "../../screens/Rescue";
import type { RouteProps } from "../../shell/features";
import { keepInHistory } from "../../shell/router";
import { opponentOf } from "../../table/setup";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import type { MailGame } from "./game";
import { RESEND, ReplyForm } from "./LetterScreen";
import { findGame, startGame, storedText, whyUnkept } from "./mailbox";
import { Post } from "./post";
import { SendForm } from "./SendForm";

const ON_TRUST =
  "These dice are on trust. Each player's own page rolls during their turn, and nothing can prove that they did not roll again.";

const ADVICE = "Paste the last letter here to open the game.";

export function MailScreen({ path, data }: RouteProps) {
  const [error] = useErrorBoundary();
  const [seat] = seatNamed(path.join(":"));
  const game = useMemo(() => seat && findGame(seat), []);
  if (game && !error) return <AtTable game={game} resending={data === RESEND} />;
  const stored = seat && storedText(seat);
  if (stored) return <Rescue stored={stored} error={error} advice={ADVICE} />;
  return <Lost title="No such game">This browser does not have it. {ADVICE}</Lost>;
}

function AtTable({ game, resending }: { game: MailGame; resending: boolean }) {
  const post = useMemo(() => new Post(game), []);
  useEffect(() => () => post.close(), [post]);
  // A reload is not to open the letter again.
  useEffect(() => keepInHistory(null), []);
  return (
    <GameScreen
      table={post.table}
      banner={<Banner post={post} resending={resending} />}
      menu={<MenuItems post={post} />}
      ending={<Ending post={post} />}
    />
  );
}

function standing(post: Post): string {
  const { result } = post.table.position.value.view;
  const { side } = post.game.value;
  if (post.stage === "replaying") return "Your friend's moves. The dice are on trust.";
  if (result) return `${outcomeFor(side, result)}.`;
  if (post.stage === "playing" || post.stage === "looking back") return "By e-mail. The dice are on trust.";
  return post.stage === "unsent"
    ? "Now send the game."
    : `Waiting for ${post.table.scenario.sides[opponentOf(side)]}.`;
}

function Banner({ post, resending }: { post: Post; resending: boolean }) {
  const { table, stage } = post;
  const { id, side, heard = 0 } = post.game.value;
  const waiting = stage === "sent" && !table.finished;
  const failure = whyUnkept(post.game.value);
  return (
    <>
      {failure && <Unsaved table={table} reason={failure} />}
      <Strip words={standing(post)} urgent={stage === "unsent"}>
        {(stage === "playing" || stage === "unsent") && <NoteButton table={table} seat={{ id, side }} />}
        {(stage === "unsent" || stage === "sent") && <SendButton post={post} opened={resending} />}
        {waiting && (
          <DialogButton label="Open the reply" kind="primary">
            {() => <ReplyForm seat={{ id, side }} />}
          </DialogButton>
        )}
      </Strip>
      {!hasDecided(table, side) && !table.finished && <Welcome table={table} side={side} />}
      <Tidings table={table} side={side} heard={heard} onHeard={(count) => post.amend({ heard: count })} />
    </>
  );
}

function SendButton({ post, label = "Send", opened }: { post: Post; label?: string; opened?: boolean }) {
  return (
    <DialogButton
      label={post.stage === "sent" ? "Resend" : label}
      title="Send the game"
      opened={opened}
      kind={post.stage === "sent" ? "quiet" : "primary"}
    >
      {() => <SendForm post={post} />}
    </DialogButton>
  );
}

/** Once the game is sent, anything added here would part it from the friend's reply. */
function MenuItems({ post }: { post: Post }) {
  const free = post.stage === "playing" || post.stage === "unsent";
  return free && !post.table.finished ? <ResignButton table={post.table} /> : null;
}

function Ending({ post }: { post: Post }) {
  const rematch = () => startGame(post.table.fileAt(0), opponentOf(post.game.value.side));
  return (
    <>
      <p class="soft">{ON_TRUST}</p>
      <div class="row">
        <SendButton post={post} label="Send the end to your friend" />
        {post.stage !== "unsent" && (
          <Button kind="primary" onClick={rematch}>
            Rematch, with sides changed
          </Button>
        )}
      </div>
    </>
  );
}
