// What a table shows when the other player is elsewhere, whether over a server or by e-mail.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Side } from "../../engine/types";
import { gameModule } from "../../shell/games";
import { href } from "../../shell/router";
import type { Table } from "../../table/table";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { SideMark } from "../../ui/SideMark";
import { Briefing } from "../Briefing";
import { Resignation } from "../game/Players";
import "./afar.css";

interface DialogButtonProps {
  label: string;
  title?: string;
  kind?: "primary" | "plain" | "quiet";
  /** The dialog is open when the button first appears. */
  opened?: boolean;
  children(close: () => void): ComponentChildren;
}

export function DialogButton({ label, title = label, kind, opened = false, children }: DialogButtonProps) {
  const open = useSignal(opened);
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

export const hasDecided = (table: Table, side: Side) =>
  table.steps.value.some((step) => step.kind === "decision" && step.side === side);

/** For a friend who was sent the game and has seen no briefing. */
export function Welcome({ table, side }: { table: Table; side: Side }) {
  const { scenario } = table;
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
