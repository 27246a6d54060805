// A battle's own parts of print-and-play.
import type { Position } from "../../../engine/engine";
import type { Side } from "../../../engine/types";
import { Boxes, Headings } from "../../../features/print/PrintPage";
import type { Counter } from "../../../features/print/printer";
import { SIDES } from "../../../table/setup";
import { capital, inWords } from "../../../ui/format";
import { centreOf, gridOf, toward } from "../map/geometry";
import { Tray } from "../map/Tray";
import { troopName } from "../play/words";
import { TrayIcon } from "../report/Army";
import type { Arrival, FrontierScenario, FrontierView, Unit } from "../types";

export type Battle = Position<FrontierScenario, FrontierView>;

const rangeOf = ({ shootRange, range }: Unit) => shootRange || range;

function comingOf({ due, needs, entries }: Arrival): string {
  const where = entries.map(
    ({ scores, squares, facing }) =>
      `${entries.length > 1 ? `${scores} ` : ""}${squares.join("/")}, ${facing}`,
  );
  return `${needs > 1 ? `from sequence ${due}, on ${needs}+` : `sequence ${due}`}: ${where.join("; ")}`;
}

/** Each piece, with where to put it. */
function unitsOf({ pieces, waiting, lost, left }: FrontierView, side: Side) {
  const post = (unit: Unit, place: string, strength = unit.fullStrength) => ({ unit, place, strength });
  return [
    ...pieces.map((piece) =>
      post(piece, `${piece.square}, ${piece.facing}${piece.pinned ? ", pinned" : ""}`, piece.strength),
    ),
    ...waiting.map((due) => post(due, comingOf(due))),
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
              unit.blind ? "Blind" : troopName(unit),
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

/** What a side's blinds may turn out to be: enough of each troop for the luckiest dice. */
function hiddenUnder({ scenario, view }: Battle, units: Unit[]): Unit[] {
  return view.blinds.flatMap(({ name, once, results }) => {
    const blinds = units.filter(({ troop }) => troop === name);
    return scenario.troops.flatMap((troop) => {
      const faces = results.filter((result) => result === troop.name).length;
      return blinds.slice(0, once || faces === 0 ? faces : undefined).map((blind) => ({
        ...blind,
        ...troop,
        troop: troop.name,
        name: inWords(troop.name),
        blind: false,
      }));
    });
  });
}

export function counters({ scenario, view }: Battle): Counter[] {
  const units = SIDES.flatMap((side) => {
    const own = [...view.pieces, ...view.waiting].filter((unit) => unit.side === side);
    return [...own, ...hiddenUnder({ scenario, view }, own)];
  });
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
