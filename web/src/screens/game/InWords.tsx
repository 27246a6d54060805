// The whole position as headings and lists, which a screen reader can move about in.
import { gameModule } from "../../shell/games";
import type { Table } from "../../table/table";
import { capital } from "../../ui/format";

export function InWords({ table }: { table: Table }) {
  const position = table.position.value;
  const { roundName, sides } = position.scenario;
  const { round, limit, score, prompt, game } = position.view;
  const passages = gameModule(game)
    .inWords(position)
    .filter(({ lines }) => lines.length > 0);
  return (
    <>
      <p>
        {capital(roundName)} {Math.max(round, 1)} of {limit}. Score: {sides.red} {score.red}, {sides.blue}{" "}
        {score.blue}. {prompt}
      </p>
      {passages.map(({ heading, lines }, index) => (
        <div key={index} class="passage">
          <h3>{heading}</h3>
          <ul>
            {lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
