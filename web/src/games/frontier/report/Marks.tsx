// A sequence pencilled on its map: marches, shots that told, and the fallen.
import { ofType } from "../../../features/report/phrases";
import { at, centreOf, headingTo, polyline, toward } from "../map/geometry";
import { Arrow, Pennants } from "../map/Markers";
import { Tray } from "../map/Tray";
import type { PlacedUnit, Square } from "../types";
import { hitsIn, volleysIn } from "./hits";
import type { Sequence } from "./tell";
import "./marks.css";

/** An arrow stops at the edge of the tray that it brought. */
const CLEAR = 47;
/** Where the fallen lie in a square that they must share. */
const CORNERS = [
  [27, 27],
  [-27, -27],
  [27, -27],
  [-27, 27],
];
const CROSS = "M-42-42 42 42M42-42-42 42";

function March({
  scenario,
  piece,
  path,
}: Pick<Sequence, "scenario"> & { piece: PlacedUnit; path: Square[] }) {
  const points = path.map((square) => centreOf(scenario, square));
  const [before, last] = points.slice(-2);
  if (!before || !last) return null;
  return (
    <g class={`fr-march fr-${piece.side}`}>
      <Arrow points={[...points.slice(0, -1), toward(last, headingTo(last, before), CLEAR)]} short={0} />
    </g>
  );
}

function Fallen({ scenario, after, events }: Sequence) {
  const fallen = ofType(events, "removal").map(({ piece }) => piece);
  const mark = (piece: PlacedUnit) => {
    const here = fallen.filter(({ square }) => square === piece.square);
    const alone = here.length === 1 && !after.pieces.some(({ square }) => square === piece.square);
    const corner = CORNERS[here.indexOf(piece) % CORNERS.length];
    const place = alone ? "scale(0.72)" : `translate(${corner}) scale(0.46)`;
    return (
      <g key={piece.id} class="fr-fallen" transform={`${at(centreOf(scenario, piece.square))} ${place}`}>
        <g opacity="0.7">
          <Tray unit={{ ...piece, strength: 0 }} facing={piece.facing} />
        </g>
        <path class="fr-cross-halo" d={CROSS} />
        <path class="fr-cross" d={CROSS} />
      </g>
    );
  };
  return <>{fallen.map(mark)}</>;
}

export function Marks(sequence: Sequence) {
  const { scenario, events, after } = sequence;
  const marches = [
    ...ofType(events, "move"),
    ...[...ofType(events, "advance"), ...ofType(events, "retreat")].map(({ piece, from }) => ({
      piece,
      path: [from, piece.square],
    })),
  ];
  const hits = [...hitsIn(events), ...volleysIn(events)].map(({ gun, victim }) =>
    polyline([gun, victim].map(({ square }) => centreOf(scenario, square))),
  );
  return (
    <>
      <path class="fr-shell" d={hits.join("")} />
      {marches.map(({ piece, path }, index) => (
        <March key={index} scenario={scenario} piece={piece} path={path} />
      ))}
      {/* Drawn again, so that the arrows pass under them. */}
      {after.pieces.map((piece) => (
        <g key={piece.id} transform={at(centreOf(scenario, piece.square))}>
          <Tray unit={piece} facing={piece.facing} hit={piece.hit} />
        </g>
      ))}
      <Pennants board={scenario} objectives={after.objectives} pieces={after.pieces} />
      <Fallen {...sequence} />
    </>
  );
}
