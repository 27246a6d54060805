// Opening a letter, and the ways on from one that does not simply follow the game.
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Side } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { Invitation } from "../../screens/afar/Invitation";
import type { SeatName } from "../../screens/afar/seat";
import { forgetTyped, useTyped } from "../../screens/afar/typed";
import { Lost } from "../../screens/Lost";
import type { RouteProps } from "../../shell/features";
import { copyText } from "../../shell/files";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import { opponentOf } from "../../table/setup";
import { Button } from "../../ui/Button";
import { capital } from "../../ui/format";
import { Page } from "../../ui/Page";
import { type MailGame, stageOf } from "./game";
import type { Letter } from "./letter";
import { mailAddress } from "./mailbox";
import { type Obstacle, openMessage, takeLetter } from "./opening";

/** Given to a game's screen, it opens the last letter to be sent again. */
export const RESEND = "resend";

const REQUEST =
  "Your Sandtable letter was damaged on the way. Please open our game, choose Resend and then “Save it to attach”, and send me that file.";

const take = (letter: Letter, side: Side) => () => {
  try {
    takeLetter(letter, side);
  } catch (error) {
    notify(`${explain(error)}.`, "problem");
  }
};

/** Nothing in a letter tells whether it is pasted by its writer or its reader. */
function WhichSide({ letter }: { letter: Letter }) {
  const { sides } = engine.read(letter.file, (game) => game.describe());
  const { from } = letter;
  const reader = from ? opponentOf(from) : "red";
  const writer = opponentOf(reader);
  return (
    <Invitation file={letter.file}>
      <p>
        {from ? `This letter is from ${sides[writer]} to ${sides[reader]}. ` : ""}
        Which side is yours?
      </p>
      <div class="row">
        <Button kind="primary" onClick={take(letter, reader)}>
          {from && "It was sent to me: "}I play {sides[reader]}
        </Button>
        <Button onClick={take(letter, writer)}>
          {from && "I wrote it: "}I play {sides[writer]}
        </Button>
      </div>
    </Invitation>
  );
}

function OwnGameButton({ held }: { held: MailGame }) {
  const sent = engine.read(held.file, (game) => stageOf(held, game.view())) === "sent";
  return (
    <Button onClick={() => navigate(mailAddress(held), { data: sent ? RESEND : undefined, replace: true })}>
      {sent ? "Send my last letter again" : "Go on with my game"}
    </Button>
  );
}

const ADVICE = {
  refused: "",
  damaged:
    "Nothing has changed here. Paste the whole message again, or ask your friend to send it as a file.",
  seen: "If your friend has written since, paste that message. If they are waiting for you, your last letter may not have reached them.",
  parted:
    "To get back in step, one of you takes the other's game. If you take this one, yours is kept under “Your games”. That is also the way on if you have played on another device.",
};

function Trouble({ obstacle }: { obstacle: Exclude<Obstacle, { kind: "unknown" }> }) {
  return (
    <div class="stack">
      <p class="problem" role="alert">
        {capital(obstacle.cause)}.
      </p>
      {ADVICE[obstacle.kind] && <p>{ADVICE[obstacle.kind]}</p>}
      <div class="row">
        {obstacle.kind === "damaged" && (
          <Button onClick={() => copyText(REQUEST)}>Copy a request for the file</Button>
        )}
        {obstacle.kind === "parted" && (
          <Button onClick={take(obstacle.letter, obstacle.held.side)}>Take the game in this letter</Button>
        )}
        {"held" in obstacle && obstacle.held && <OwnGameButton held={obstacle.held} />}
      </div>
    </div>
  );
}

export function LetterScreen({ data }: RouteProps) {
  const [obstacle, setObstacle] = useState<Obstacle>();
  useEffect(() => {
    if (typeof data === "string") void openMessage(data).then(setObstacle);
  }, []);
  if (typeof data !== "string")
    return <Lost title="No letter">Paste the whole message here to open it.</Lost>;
  if (obstacle?.kind === "unknown") return <WhichSide letter={obstacle.letter} />;
  return (
    <Page title="A letter">
      {obstacle ? <Trouble obstacle={obstacle} /> : <p role="status">Opening it…</p>}
    </Page>
  );
}

export function ReplyForm({ seat }: { seat: SeatName }) {
  const name = `reply:${seat.id}:${seat.side}`;
  const text = useTyped(name);
  const obstacle = useSignal<Exclude<Obstacle, { kind: "unknown" }> | undefined>(undefined);
  const opening = useSignal(false);
  async function open() {
    const message = text.value;
    opening.value = true;
    const found = await openMessage(message, seat.id);
    opening.value = false;
    // A message that could be read is done with, whichever way on the player takes.
    if (found?.kind !== "damaged" && found?.kind !== "refused") forgetTyped(name);
    if (found?.kind === "unknown") navigate(href("letter"), { data: message });
    else obstacle.value = found;
  }
  return (
    <>
      <label class="field">
        <span class="caption">Your friend's message</span>
        <textarea
          class="afar-letter"
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => {
            text.value = event.currentTarget.value;
            obstacle.value = undefined;
          }}
        />
      </label>
      <p class="soft">
        Paste all of it: greetings and quoted text do no harm. If it came as a file, drop that on the page.
      </p>
      <Button kind="primary" disabled={opening.value || text.value.trim() === ""} onClick={open}>
        Play their moves
      </Button>
      {obstacle.value && <Trouble obstacle={obstacle.value} />}
    </>
  );
}
