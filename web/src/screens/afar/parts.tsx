// What a table shows when the other player is elsewhere, whether over a server or by e-mail.
import type { ComponentChildren } from "preact";
import type { Side } from "../../engine/types";
import { RulesLinks } from "../../rulebook/ThisGame";
import { gameModule } from "../../shell/games";
import { href } from "../../shell/router";
import type { Table } from "../../table/table";
import { LinkButton } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { SideMark } from "../../ui/SideMark";
import { Briefing } from "../Briefing";
import "./afar.css";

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
              <RulesLinks scenario={scenario} label="The rules" />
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
