// What blinds, diced arrivals and events add to the panel.
import type { Position } from "../../../engine/engine";
import type { Side } from "../../../engine/types";
import { Die } from "../../../ui/Die";
import { capital, count, inWords, percent } from "../../../ui/format";
import { SideMark } from "../../../ui/SideMark";
import type { DieRow, FrontierScenario, FrontierView, Piece } from "../types";
import { arrivalLines } from "./words";

type Props = Position<FrontierScenario, FrontierView>;

function DieCard({
  heading,
  rows,
  side,
  note,
}: {
  heading: string;
  rows: DieRow[];
  side: Side | null;
  note?: string;
}) {
  return (
    <div class="fr-card">
      <p class="caption">{heading}</p>
      <table class="fr-table">
        <tbody>
          {rows.map(({ faces, result, chance }) => (
            <tr key={result} class={chance > 0 ? "" : "soft"}>
              <td class="fr-faces">
                {faces.map((face) => (
                  <Die key={face} face={face} side={side} size={16} />
                ))}
              </td>
              <td>{capital(result)}</td>
              <td class="fr-figure">{chance > 0 && percent(chance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {note && <p class="soft">{note}</p>}
    </div>
  );
}

/** The table of the roll that is awaited, or else of the blind that is pointed at. */
export function ChanceCard({ view, shown }: { view: FrontierView; shown: Piece | null | undefined }) {
  if (view.columnRoll)
    return <DieCard heading={view.columnRoll.title} rows={view.columnRoll.rows} side={view.mover} />;
  const piece = view.pieces.find(({ square }) => square === view.revealing) ?? shown;
  const kind = view.blinds.find(({ name }) => name === piece?.troop);
  if (!piece || !kind) return null;
  return (
    <DieCard
      heading={`What the blind at ${piece.square} may be`}
      rows={kind.rows}
      side={piece.side}
      note={view.revealing ? undefined : kind.spotting}
    />
  );
}

/** Who is still to come, and how each event stands. */
export function Prospects({ view }: Props) {
  return (
    <>
      {arrivalLines(view.waiting).map(({ side, text }) => (
        <p key={side + text}>
          <SideMark side={side} /> {text}
        </p>
      ))}
      {view.wavesLeft.map(({ column, side, count: left }) => (
        <p key={column}>
          <SideMark side={side} /> {inWords(column)}: {left > 0 ? count(left, "more lost piece") : "no more"}{" "}
          will come back.
        </p>
      ))}
      {view.events?.map(
        ({ name, title, side, standing }) =>
          standing && (
            <p key={name}>
              {side && <SideMark side={side} />} <b>{capital(title)}:</b> {standing}.
            </p>
          ),
      )}
    </>
  );
}
