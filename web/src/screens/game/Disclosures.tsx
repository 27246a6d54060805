// What was kept from the players, now that the game is over.
import { secrecyAt } from "../../table/secrets";
import type { Table } from "../../table/table";
import { Deeper } from "../../ui/Deeper";
import { capital } from "../../ui/format";
import { SideMark } from "../../ui/SideMark";

export function Disclosures({ table }: { table: Table }) {
  const { scenario } = table;
  const theirs = (secrecyAt({ seats: table.seats.value }) ?? []).flatMap((side) =>
    [
      ...scenario.orders[side],
      ...(scenario.tasks?.[side].sentences ?? []),
      ...(scenario.columns ?? []).flatMap((column) =>
        column.surprise && column.side === side ? column.text : [],
      ),
    ].map((text) => ({ side, text })),
  );
  const chosen = scenario.choices.flatMap(({ title, surprise, results }) =>
    results.flatMap((result) =>
      surprise && result.holds ? `${capital(title)}: ${result.title}. ${result.text}` : [],
    ),
  );
  const events = (scenario.events ?? []).flatMap(({ surprise, text }) => (surprise ? text : []));
  if (theirs.length + chosen.length + events.length === 0) return null;
  return (
    <Deeper title="What you were not told">
      {theirs.map(({ side, text }, index) => (
        <p key={index}>
          <SideMark side={side} /> {text}
        </p>
      ))}
      {[...chosen, ...events].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </Deeper>
  );
}
