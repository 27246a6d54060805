// A battle's own parts of print-and-play.
import type { Position } from "../../../engine/engine";
import type { Side } from "../../../engine/types";
import { Boxes, Headings } from "../../../features/print/PrintPage";
import type { Counter } from "../../../features/print/printer";
import { SIDES } from "../../../table/setup";
import { capital } from "../../../ui/format";
import { centreOf, gridOf, toward } from "../map/geometry";
import { Tray } from "../map/Tray";
import { troopName } from "../play/words";
import { TrayIcon } from "../report/Army";
import type { FrontierScenario, FrontierView, Unit } from "../types";

export type Battle = Position<FrontierScenario, FrontierView>;

const rangeOf = ({ shootRange, range }: Unit) => shootRange || range;

/** Each piece, with where to put it. */
function unitsOf({ pieces, waiting, lost, left }: FrontierView, side: Side) {
  const post = (unit: Unit, place: string, strength = unit.fullStrength) => ({ unit, place, strength });
  return [
    ...pieces.map((piece) =>
      post(piece, `${piece.square}, ${piece.facing}${piece.pinned ? ", pinned" : ""}`, piece.strength),
    ),
    ...waiting.map((due) => post(due, `sequence ${due.due}: ${due.squares.join("/")}, ${due.facing}`)),
    ...left.map((piece) => post(piece, "has left the board")),
    ...lost.map((piece) => post(piece, "lost", 0)),
  ].filter(({ unit }) => unit.side === side);
}

/** A box for each point of strength, to tick as it is lost. */
export function Roster({ scenario, view, side }: Battle & { side: Side }) {
  const units = unitsOf(view, side);
  return (
    <table>
      <Headings
        names={[
          units.some(({ unit }) => unit.fullStrength > 1) ? "Strength lost" : "Lost",
          "Tray",
          "Piece",
          "Troop",
          `${capital(gridOf(scenario).cell)}, facing`,
          "Move",
          "Power",
          "Range",
          "Worth",
        ]}
      />
      <tbody>
        {units.map(({ unit, place, strength }) => (
          <tr key={unit.id}>
            <td>
              <Boxes number={unit.fullStrength} ticked={unit.fullStrength - strength} />
            </td>
            <td>
              <TrayIcon unit={unit} />
            </td>
            <th scope="row">{unit.name}</th>
            {[
              troopName(unit),
              place,
              unit.move,
              unit.usesPower ? unit.power : "–",
              rangeOf(unit) || "",
              unit.worth,
            ].map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function counters({ view }: Battle): Counter[] {
  const units = SIDES.flatMap((side) =>
    [...view.pieces, ...view.waiting].filter((unit) => unit.side === side),
  );
  return units.map((unit) => ({
    face: <Tray unit={unit} facing="north" />,
    name: unit.name,
    detail: `move ${unit.move}${rangeOf(unit) > 0 ? `, range ${rangeOf(unit)}` : ""}`,
  }));
}

/** Each square's name in its corner, since the margins of the board are cut away. */
export function Overprint({ scenario }: { scenario: FrontierScenario }) {
  return (
    <g
      font-size="7"
      fill="#444"
      stroke="#fff"
      stroke-width="1.5"
      stroke-linejoin="round"
      paint-order="stroke"
    >
      {scenario.ground.map(({ square }) => {
        const { x, y } = toward(centreOf(scenario, square), gridOf(scenario).nameAt, 1);
        return (
          <text key={square} x={x} y={y}>
            {square}
          </text>
        );
      })}
    </g>
  );
}
