// One side's order of battle in a report, with each piece's fate.
import type { Side } from "../../../engine/types";
import { ofType, runsOf } from "../../../features/report/phrases";
import { Tray } from "../map/Tray";
import { troopName } from "../play/words";
import type { Unit } from "../types";
import { hitsIn } from "./hits";
import type { Sequence } from "./tell";

export function TrayIcon({ unit }: { unit: Unit }) {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <Tray unit={unit} facing="north" />
    </svg>
  );
}

const FALLS = { fire: "Shelled", event: "Lost by mischance", shooting: "Shot down", battle: "Fell" };

function fateOf({ after, events }: Sequence, { id }: Unit): string {
  const own = (unit: Unit) => unit.id === id;
  const [lost, standing] = [after.lost.find(own), after.pieces.find(own)];
  if (after.left.some(own)) return "Got away";
  if (after.waiting.some(own)) return "Did not arrive";
  if (standing)
    return standing.strength < standing.fullStrength
      ? `Left with ${standing.strength} of ${standing.fullStrength} strength`
      : "";
  if (ofType(events, "reveal").some(({ blind, found, again }) => own(blind) && !found && !again))
    return "Was nothing";
  if (!lost) return "Taken off";
  const cause = ofType(events, "removal").find(({ piece }) => own(piece))?.cause;
  return `${FALLS[cause ?? "battle"]} at ${lost.square}`;
}

/** A piece's id for each enemy that it destroyed. Guns fire together, so two may share one. */
function victorsIn({ events }: Sequence): number[] {
  let pair: Unit[] = [];
  return runsOf(events, (_, { type }) => type !== "round").flatMap((round) => {
    const shells = hitsIn(round).filter(({ friendly }) => !friendly);
    return round.flatMap((event) => {
      if (event.type === "attack" || event.type === "shoot")
        pair = [event.odds.attacker, event.odds.defender];
      if (event.type !== "removal") return [];
      const fallen = ({ id }: Unit) => id === event.piece.id;
      const gunners = shells.filter(({ victim }) => fallen(victim)).map(({ gun }) => gun);
      return (event.cause === "fire" ? gunners : pair.filter((unit) => !fallen(unit))).map(({ id }) => id);
    });
  });
}

export function Army({ side, ...battle }: Sequence & { side: Side }) {
  const { before, after } = battle;
  const everyone = [
    before.pieces,
    before.waiting,
    after.waiting,
    after.pieces,
    after.lost,
    after.left,
  ].flat();
  const units = [...new Map(everyone.map((unit) => [unit.id, unit])).values()];
  const victors = victorsIn(battle);
  return (
    <table>
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            Piece
          </th>
          <th scope="col">Foes beaten</th>
          <th scope="col">Fate</th>
        </tr>
      </thead>
      <tbody>
        {units
          .filter((unit) => unit.side === side)
          .map((unit) => (
            <tr key={unit.id}>
              <td class="fr-emblem">
                <TrayIcon unit={unit} />
              </td>
              <th scope="row">
                {unit.name} {unit.named && <span class="soft">({troopName(unit).toLowerCase()})</span>}
              </th>
              <td>{victors.filter((id) => id === unit.id).length || ""}</td>
              <td>{fateOf(battle, unit)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
