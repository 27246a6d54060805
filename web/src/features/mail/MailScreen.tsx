import { useSignal } from "@preact/signals";
import { useEffect, useErrorBoundary, useMemo } from "preact/hooks";
import { explain } from "../../engine/wasm";
import {
  DialogButton,
  LatestNote,
  NoteButton,
  outcomeFor,
  ResignButton,
  StaffChoice,
  Strip,
  Welcome,
} from "../../screens/afar/parts";
import { seatNamed } from "../../screens/afar/seat";
import { GameScreen } from "../../screens/game/GameScreen";
import { Unsaved } from "../../screens/game/Unsaved";
import { Lost } from "../../screens/Lost";
import { Rescue } from "../../screens/Rescue";
import type { RouteProps } from "../../shell/features";
import { copyText, download, fileName } from "../../shell/files";
import { gameModule } from "../../shell/games";
import { titleOf } from "../../table/local";
import { opponentOf } from "../../table/setup";
import { Button } from "../../ui/Button";
import { findGame, type MailGame, openReply, startGame, storedText, whyUnkept } from "./mailbox";
import { Post } from "./post";

const ON_TRUST =
  "These dice are on trust. Each player's own page rolls during their turn, and nothing can prove that they did not roll again.";

const ADVICE = "Paste your friend's last message here to open the game.";

export function MailScreen({ path }: RouteProps) {
  const [error] = useErrorBoundary();
  const [seat] = seatNamed(path.join(":"));
  const game = useMemo(() => seat && findGame(seat), []);
  if (game && !error) return <AtTable game={game} />;
  const stored = seat && storedText(seat);
  if (stored) return <Rescue stored={stored} error={error} advice={ADVICE} />;
  return <Lost title="No such game">This browser does not have it. {ADVICE}</Lost>;
}

function AtTable({ game }: { game: MailGame }) {
  const post = useMemo(() => new Post(game), []);
  useEffect(() => () => post.close(), [post]);
  return (
    <GameScreen
      table={post.table}
      banner={<Banner post={post} />}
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

function Banner({ post }: { post: Post }) {
  const { table, stage } = post;
  const { side } = post.game.value;
  const waiting = stage === "sent" && !table.finished;
  const failure = whyUnkept(post.game.value);
  return (
    <>
      {failure && <Unsaved table={table} reason={failure} />}
      <Strip words={standing(post)} urgent={stage === "unsent"}>
        {(stage === "playing" || stage === "unsent") && <NoteButton table={table} side={side} />}
        {(stage === "unsent" || stage === "sent") && <SendButton post={post} />}
        {waiting && (
          <DialogButton label="Open the reply" kind="primary">
            {() => <ReplyForm post={post} />}
          </DialogButton>
        )}
      </Strip>
      <Welcome table={table} side={side} />
      <LatestNote table={table} side={side} />
    </>
  );
}

function SendButton({ post, label = "Send" }: { post: Post; label?: string }) {
  return (
    <DialogButton
      label={post.stage === "sent" ? "Resend" : label}
      title="Send the game"
      kind={post.stage === "sent" ? "quiet" : "primary"}
    >
      {(close) => <SendForm post={post} onDone={close} />}
    </DialogButton>
  );
}

function SendForm({ post, onDone }: { post: Post; onDone(): void }) {
  const sent = () => {
    post.markSent();
    onDone();
  };
  const save = () => {
    download(fileName(titleOf(post.table.scenario)), post.letter);
    sent();
  };
  return (
    <>
      <p>
        Copy this into a message to your friend. They paste it into their own Sandtable page, play, and send
        it back. If they have none, attach the file sandtable.html, or give them this page's address.
      </p>
      <textarea
        class="afar-letter"
        readOnly
        rows={6}
        aria-label="The message"
        value={post.letter}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={() => post.markSent()}
      />
      {post.stage === "unsent" &&
        !post.table.finished &&
        gameModule(post.table.scenario.game).hasRetreats && (
          <StaffChoice on={post.game.value.staff} onChange={(staff) => post.amend({ staff })} />
        )}
      <p class="soft">{ON_TRUST}</p>
      <div class="row">
        <Button kind="primary" onClick={async () => (await copyText(post.letter)) && sent()}>
          Copy the message
        </Button>
        <Button onClick={save}>Save it to attach</Button>
      </div>
    </>
  );
}

function ReplyForm({ post }: { post: Post }) {
  const text = useSignal("");
  const problem = useSignal("");
  function open() {
    try {
      openReply(post.game.value, text.value);
    } catch (error) {
      problem.value = `${explain(error)}.`;
    }
  }
  return (
    <>
      <label class="field">
        <span class="caption">Your friend's message</span>
        <textarea
          class="afar-letter"
          rows={8}
          spellcheck={false}
          value={text}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <p class="soft">
        Paste all of it: greetings and quoted text do no harm. If it came as a file, drop that on the page.
      </p>
      <p class="problem" role="alert">
        {problem}
      </p>
      <Button kind="primary" disabled={text.value.trim() === ""} onClick={open}>
        Play their moves
      </Button>
    </>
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
      {post.stage === "unsent" ? (
        <SendButton post={post} label="Send the end to your friend" />
      ) : (
        <Button kind="primary" onClick={rematch}>
          Rematch, with sides changed
        </Button>
      )}
    </>
  );
}
