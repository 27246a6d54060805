// The players' notes to each other: all so far, and a form for the next.
import { useSignal } from "@preact/signals";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { count } from "../../ui/format";
import type { SeatName } from "./seat";
import { forgetTyped, useTyped } from "./typed";

/** At three bytes each, still within the server's limit. */
const MOST_CHARACTERS = 600;

interface Props {
  table: Table;
  seat: SeatName;
  /** Something else is still on its way to the server. */
  waiting?: boolean;
}

const typedName = ({ id, side }: SeatName) => `note:${id}:${side}`;

/** The words stay in the form until the note stands. */
export const forgetNote = (seat: SeatName) => forgetTyped(typedName(seat));

function NoteForm({ table, seat, waiting, onDone }: Props & { onDone(): void }) {
  const text = useTyped(typedName(seat));
  const sending = useSignal(false);
  const notes = table.steps.value.flatMap((step) => step.events).filter((event) => event.type === "note");
  const over = text.value.length - MOST_CHARACTERS;
  async function submit(event: Event) {
    event.preventDefault();
    sending.value = true;
    if (await table.act(`note ${seat.side} ${text.value}`)) {
      forgetNote(seat);
      onDone();
    }
    sending.value = false;
  }
  return (
    <form class="stack" onSubmit={submit}>
      {notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
        <section class="afar-notes" aria-label="Notes so far" tabIndex={0}>
          <div>
            {notes.map((note, index) => (
              <p key={index} class="afar-note">
                {note.text}
              </p>
            ))}
          </div>
        </section>
      )}
      <label class="field">
        <span class="caption">Your note</span>
        <input
          ref={(input) => void (input && queueMicrotask(() => input.focus()))}
          autocomplete="off"
          value={text}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <p class="soft">
        It stays in the game's record beside the last move, for all who see the game to read.
      </p>
      <Button
        kind="primary"
        type="submit"
        disabled={sending.value || waiting || over > 0 || text.value.trim() === ""}
      >
        Add the note
      </Button>
      {waiting && <p role="status">Waiting for the server. Your words are kept.</p>}
      <p class="problem" role="alert">
        {over > 0
          ? `That is ${count(over, "character")} too long: a note may have ${MOST_CHARACTERS}.`
          : table.refusal}
      </p>
    </form>
  );
}

export function NoteButton(props: Props) {
  return (
    <DialogButton label="Note" title="Write a note" kind="quiet">
      {(close) => <NoteForm {...props} onDone={close} />}
    </DialogButton>
  );
}
