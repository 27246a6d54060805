// What a table shows when the other player is elsewhere, whether over a server or by e-mail.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { BySide, Result, Side } from "../../engine/types";
import { gameModule } from "../../shell/games";
import { href } from "../../shell/router";
import type { Seat, Table } from "../../table/table";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SideMark } from "../../ui/SideMark";
import { Briefing } from "../Briefing";
import { Resignation } from "../game/Players";
import "./afar.css";

/** At three bytes each, still within the server's limit. */
const MOST_NOTE_CHARACTERS = 600;

/** One side is played here, or neither. */
export function seatsOf(side: Side | null): BySide<Seat> {
  return {
    red: { kind: side === "red" ? "human" : "away" },
    blue: { kind: side === "blue" ? "human" : "away" },
  };
}

export function outcomeFor(side: Side, result: Result): string {
  return result === "draw" ? "A draw" : result === side ? "You won" : "You lost";
}

interface DialogButtonProps {
  label: string;
  title?: string;
  kind?: "primary" | "plain" | "quiet";
  children(close: () => void): ComponentChildren;
}

export function DialogButton({ label, title = label, kind, children }: DialogButtonProps) {
  const open = useSignal(false);
  const close = () => {
    open.value = false;
  };
  return (
    <>
      <Button
        kind={kind}
        onClick={() => {
          open.value = true;
        }}
      >
        {label}
      </Button>
      {open.value && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

export function ResignButton({ table }: { table: Table }) {
  return (
    <DialogButton label="Resign">{(close) => <Resignation table={table} onDone={close} />}</DialogButton>
  );
}

interface NoteProps {
  table: Table;
  side: Side;
}

/** The words stay in the form until the note stands. */
function NoteForm({ table, side, onDone }: NoteProps & { onDone(): void }) {
  const text = useSignal("");
  const sending = useSignal(false);
  async function submit(event: Event) {
    event.preventDefault();
    sending.value = true;
    if (await table.act(`note ${side} ${text.value}`)) onDone();
    sending.value = false;
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        <span class="caption">Your note</span>
        <input
          ref={(input) => void (input && queueMicrotask(() => input.focus()))}
          maxLength={MOST_NOTE_CHARACTERS}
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
      <p class="problem" role="alert">
        {table.refusal}
      </p>
      <Button kind="primary" type="submit" disabled={sending.value || text.value.trim() === ""}>
        Add the note
      </Button>
    </form>
  );
}

export function NoteButton({ table, side }: NoteProps) {
  return (
    <DialogButton label="Note" title="Write a note" kind="quiet">
      {(close) => <NoteForm table={table} side={side} onDone={close} />}
    </DialogButton>
  );
}

/** The other player's latest note, until this one has answered it or made a move. */
export function LatestNote({ table, side }: NoteProps) {
  const steps = table.steps.value;
  const since = steps.slice(steps.findLastIndex((step) => step.side === side) + 1);
  const note = since.flatMap((step) => step.events).findLast((event) => event.type === "note");
  return note ? <p class="afar-note">{note.text}</p> : null;
}

/** For a friend who was sent the game and has seen no briefing, until their first decision. */
export function Welcome({ table, side }: NoteProps) {
  const { scenario } = table;
  const decided = table.steps.value.some((step) => step.kind === "decision" && step.side === side);
  if (decided || table.finished) return null;
  const { lesson } = gameModule(scenario.game);
  return (
    <div class="afar-welcome">
      <span>
        <SideMark side={side} /> You command <b>{scenario.sides[side]}</b>.
      </span>
      <DialogButton label="Your orders" kind="quiet">
        {() => (
          <>
            <Briefing scenario={scenario} />
            <div class="row">
              {lesson && <LinkButton href={href("lesson", scenario.game)}>{lesson.title}</LinkButton>}
              <LinkButton href={href("rules", scenario.game)}>The rules</LinkButton>
            </div>
          </>
        )}
      </DialogButton>
    </div>
  );
}

interface StripProps {
  words: string;
  /** The words call for the player's attention. */
  urgent?: boolean;
  children?: ComponentChildren;
}

/** One low line under the prompt: how things stand, and the buttons that go with it. */
export function Strip({ words, urgent, children }: StripProps) {
  return (
    <div class={`afar-strip ${urgent ? "urgent" : ""}`}>
      <span role="status">{words}</span>
      {children}
    </div>
  );
}

export function StaffChoice({ on, onChange }: { on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="afar-staff">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        Let my staff choose my retreats
        <small class="soft">
          The computer makes any decisions that fall to you in the other side's turn, so that their turn need
          not wait for you.
        </small>
      </span>
    </label>
  );
}
