// The dialog in which a letter is given its standing orders, and copied or saved.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { engine } from "../../engine/client";
import { copyText, download, fileName } from "../../shell/files";
import { titleOf } from "../../table/local";
import { Button } from "../../ui/Button";
import { optionOf } from "../../ui/Select";
import { usePictures } from "../armies/usePictures";
import { type Outgoing, writeLetter } from "./letter";
import { ALL_BY_STAFF, kindsIn, knownOrders, type Orders } from "./orders";
import type { MailTable } from "./table";

/** In letters. Some mail programs cut a message of over 100 KB. */
const ROOM_FOR_PICTURES = 60_000;

/** Undefined while it is being written. */
function useText(letter: Outgoing): string | undefined {
  const key = JSON.stringify(letter);
  const written = useSignal({ key: "", text: "" });
  useEffect(() => {
    let wanted = true;
    void writeLetter(engine, letter).then((text) => {
      if (wanted) written.value = { key, text };
    });
    return () => {
      wanted = false;
    };
  }, [key]);
  return written.value.key === key ? written.value.text : undefined;
}

function StandingOrders({ mail }: { mail: MailTable }) {
  const { side, orders, plain } = mail.game.value;
  const give = (own: Orders) => mail.amend({ orders: { ...orders, [side]: knownOrders(own) } });
  return (
    <fieldset class="afar-orders stack" disabled={mail.stage === "sent"}>
      <legend class="caption">Standing orders</legend>
      <p class="soft">
        Each of these small decisions may cost two letters. With an order, it is made on your friend's page,
        and play goes on. Your staff is the computer.
        {plain && " If your friend still has Sandtable 0.1, their page knows only the first."}
      </p>
      {kindsIn(mail.table.position.value.view).map(({ name, label, choices }) => (
        <label key={name}>
          {label}
          <select
            value={orders[side][name] ?? ""}
            onChange={(event) => give({ ...orders[side], [name]: event.currentTarget.value })}
          >
            <option value="">Ask me</option>
            {Object.entries(choices).map(([order, words]) => optionOf(order, words))}
          </select>
        </label>
      ))}
      <Button onClick={() => give({ ...ALL_BY_STAFF, ...orders[side] })}>Leave the rest to my staff</Button>
    </fieldset>
  );
}

/** It stays open once the letter has gone, so that nothing else comes under the pointer. */
export function SendForm({ mail }: { mail: MailTable }) {
  const { letter, table } = mail;
  // The friend's page keeps them, so one letter is enough.
  const room = letter.number === 1 ? ROOM_FOR_PICTURES : 0;
  const [file, picturesBox] = usePictures(letter.file, `Put the pictures in letter ${letter.number}`, room);
  const text = useText({ ...letter, file });
  const copy = async () => text && (await copyText(text)) && mail.markSent();
  const save = () => {
    download(fileName(`${titleOf(table.scenario)} letter ${letter.number}`, "txt"), text ?? "", "text/plain");
    mail.markSent();
  };
  return (
    <>
      {!table.finished && <StandingOrders mail={mail} />}
      {picturesBox}
      <textarea
        class="afar-letter"
        readOnly
        rows={4}
        aria-label="The message"
        value={text ?? ""}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={() => text && mail.markSent()}
      />
      <div class="row">
        <Button kind="primary" disabled={!text} onClick={copy}>
          Copy the message
        </Button>
        <Button disabled={!text} onClick={save}>
          Save it to attach
        </Button>
      </div>
      <p class="soft">
        Put it in a message to your friend, who pastes it into their own Sandtable page. If they have none,
        attach the file sandtable.html, or give them this page's address. Once it is copied or saved, your
        moves and orders stand.
      </p>
    </>
  );
}
