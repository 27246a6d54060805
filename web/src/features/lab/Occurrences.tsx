// How often each diced set-up or event came up, and who won then.
import { inWords } from "../../ui/format";
import { count, share } from "./figures";
import { Estimate, ResultBar } from "./plots";
import type { Occurrence } from "./types";

interface Props {
  title: string;
  rows: Occurrence[];
  games: number;
  /** The side whose score is given. */
  red: string;
}

export function Occurrences({ title, rows, games, red }: Props) {
  if (rows.length === 0) return null;
  return (
    <section class="lab-panel">
      <h3>{title}</h3>
      {rows.map((row) => (
        <div key={`${row.choice} ${row.name}`} class="lab-ending">
          <b>{inWords(row.choice ? `${row.choice}: ${row.name}` : row.name)}</b>{" "}
          <span class="soft">
            {row.games ? `in ${count(row.games)} of ${count(games)} games` : "never"}
            {row.times > row.games && `, ${count(row.times)} times in all`}
          </span>
          {row.games > 0 && (
            <>
              <ResultBar counts={row} whole={games} />
              <span class="soft">Score of {red} then</span> <Estimate of={share(row.score)} />
            </>
          )}
        </div>
      ))}
    </section>
  );
}
