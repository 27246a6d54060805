import type { Side } from "../../../engine/types";
import { ofType } from "../../../features/report/phrases";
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

function fateOf({ after, events }: Sequence, { id }: Unit): string {
  const own = (unit: Unit) => unit.id === id;
  const lost = after.lost.find(own);
  if (after.left.some(own)) return "Got away";
  if (after.waiting.some(own)) return "Did not arrive";
  if (!lost) return after.pieces.some(own) ? "" : "Taken off";
  const shelled = ofType(events, "removal").some(({ piece, cause }) => own(piece) && cause === "fire");
  return `${shelled ? "Shelled" : "Fell"} at ${lost.square}`;
}

/** A piece's id for each enemy that it destroyed. */
function victorsIn({ events }: Sequence): number[] {
  const gunners = hitsIn(events).flatMap(({ gun, friendly }) => (friendly ? [] : [gun.id]));
  const fighters = ofType(events, "melee").flatMap(({ attacker, defender, attackerLost, defenderLost }) => [
    ...(defenderLost ? [attacker.id] : []),
    ...(attackerLost ? [defender.id] : []),
  ]);
  return [...gunners, ...fighters];
}

export function Army({ side, ...battle }: Sequence & { side: Side }) {
  const { before, after } = battle;
  const everyone = [before.pieces, before.waiting, after.pieces, after.lost, after.left].flat();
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
