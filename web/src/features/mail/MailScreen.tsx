// The game screen for a game by e-mail.

import { useEffect, useErrorBoundary, useMemo } from "preact/hooks";
import { News } from "../../screens/afar/News";
import { NoteButton } from "../../screens/afar/Notes";
import { hasDecided, Strip, Welcome } from "../../screens/afar/parts";
import { outcomeFor, seatNamed } from "../../screens/afar/seat";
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
import { useOpened } from "../../ui/useOpened";
import type { MailGame } from "./game";
import { RESEND, ReplyForm } from "./LetterScreen";
import { findGame, startGame, storedText, whyUnkept } from "./mailbox";
import { SendForm } from "./SendForm";
import { MailTable } from "./table";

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
  const mail = useOpened(() => new MailTable(game));
  // A reload is not to open the letter again.
  useEffect(() => keepInHistory(null), []);
  return (
    <GameScreen
      table={mail.table}
      banner={<Banner mail={mail} resending={resending} />}
      menu={<MenuItems mail={mail} />}
      ending={<Ending mail={mail} />}
    />
  );
}

function standing(mail: MailTable): string {
  const { result } = mail.table.position.value.view;
  const { side } = mail.game.value;
  if (mail.stage === "replaying") return "Your friend's moves. The dice are on trust.";
  if (result) return `${outcomeFor(side, result)}.`;
  if (mail.stage === "playing" || mail.stage === "looking back") return "By e-mail. The dice are on trust.";
  return mail.stage === "unsent"
    ? "Now send the game."
    : `Waiting for ${mail.table.scenario.sides[opponentOf(side)]}.`;
}

function Banner({ mail, resending }: { mail: MailTable; resending: boolean }) {
  const { table, stage } = mail;
  const { id, side, heard = 0 } = mail.game.value;
  const waiting = stage === "sent" && !table.finished;
  const failure = whyUnkept(mail.game.value);
  return (
    <>
      {failure && <Unsaved table={table} reason={failure} />}
      <Strip words={standing(mail)} urgent={stage === "unsent"}>
        {(stage === "playing" || stage === "unsent") && <NoteButton table={table} seat={{ id, side }} />}
        {(stage === "unsent" || stage === "sent") && <SendButton mail={mail} opened={resending} />}
        {waiting && (
          <DialogButton label="Open the reply" kind="primary">
            {() => <ReplyForm seat={{ id, side }} />}
          </DialogButton>
        )}
      </Strip>
      {!hasDecided(table, side) && !table.finished && <Welcome table={table} side={side} />}
      <News table={table} side={side} heard={heard} onHeard={(count) => mail.amend({ heard: count })} />
    </>
  );
}

function SendButton({ mail, label = "Send", opened }: { mail: MailTable; label?: string; opened?: boolean }) {
  return (
    <DialogButton
      label={mail.stage === "sent" ? "Resend" : label}
      title="Send the game"
      opened={opened}
      kind={mail.stage === "sent" ? "quiet" : "primary"}
    >
      {() => <SendForm mail={mail} />}
    </DialogButton>
  );
}

/** Once the game is sent, anything added here would part it from the friend's reply. */
function MenuItems({ mail }: { mail: MailTable }) {
  const free = mail.stage === "playing" || mail.stage === "unsent";
  return free && !mail.table.finished ? <ResignButton table={mail.table} /> : null;
}

function Ending({ mail }: { mail: MailTable }) {
  const rematch = () => startGame(mail.table.fileAt(0), opponentOf(mail.game.value.side));
  return (
    <>
      <p class="soft">{ON_TRUST}</p>
      <div class="row">
        <SendButton mail={mail} label="Send the end to your friend" />
        {mail.stage !== "unsent" && (
          <Button kind="primary" onClick={rematch}>
            Rematch, with sides changed
          </Button>
        )}
      </div>
    </>
  );
}
