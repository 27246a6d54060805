// What the scenario has to tell the players. It stays up until they put it away.
import { useState } from "preact/hooks";
import type { GameEvent, Step } from "../../engine/types";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import "./messages.css";

const TYPES = ["message", "setup", "ground"];

const wordsOf = (event: GameEvent) => ("message" in event ? `${event.message}` : event.text);

const messagesIn = ({ scenario }: Table, steps: Step[]) =>
  [...(scenario.opening ?? []), ...steps.flatMap(({ events }) => events)].filter(({ type }) =>
    TYPES.includes(type),
  );

/** In a game that is taken up again, those that came before the player's last decision have been read, and so have
    all of a game that is over. */
function readAtFirst(table: Table): number {
  const [steps, players] = [table.steps.value, table.players];
  if (table.finished) return messagesIn(table, steps).length;
  const last = steps.findLastIndex(
    ({ kind, side }) => kind === "decision" && players.some((own) => own === side),
  );
  return last < 0 ? 0 : messagesIn(table, steps.slice(0, last)).length;
}

export function Messages({ table }: { table: Table }) {
  const [read, setRead] = useState(() => readAtFirst(table));
  const all = messagesIn(table, table.steps.value);
  // Play may have been taken back to before them.
  if (read > all.length) setRead(all.length);
  if (all.length <= read || table.browsing.value) return null;
  return (
    <section class="messages" aria-label="Dispatch">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <div tabIndex={0}>
        {all.slice(read).map((event, index) => (
          <p key={index} class={event.type === "message" ? "message-words" : undefined}>
            {wordsOf(event)}
          </p>
        ))}
      </div>
      <Button onClick={() => setRead(all.length)}>Noted</Button>
    </section>
  );
}
