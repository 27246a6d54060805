// The pieces on the board during play.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { angleOf, type Board, centreOf } from "../map/geometry";
import { Tray } from "../map/Tray";
import type { Square } from "../types";
import { type FrontierPlaying, isGoing, pathOf, type Standing } from "./scene";

interface Props {
  board: Board;
  piece: Standing;
  /** Set while the event being shown is this piece's. */
  playing: FrontierPlaying | null;
}

// The rest of a move's time is a pause at its end.
const MARCHING_SHARE = 0.8;

export function Pieces({
  board,
  pieces,
  playing,
}: {
  board: Board;
  pieces: Standing[];
  playing: FrontierPlaying | null;
}) {
  const event = playing?.event;
  const actor = event?.type === "reveal" ? event.blind.id : event && "piece" in event ? event.piece.id : null;
  return (
    <g>
      {pieces.map((piece) => (
        <LivePiece key={piece.id} board={board} piece={piece} playing={piece.id === actor ? playing : null} />
      ))}
    </g>
  );
}

function LivePiece({ board, piece, playing }: Props) {
  const group = useRef<SVGGElement>(null);
  const angle = useRef(angleOf(piece.facing));
  // The short way round.
  angle.current += ((((angleOf(piece.facing) - angle.current) % 360) + 540) % 360) - 180;

  const place = (square: Square) => {
    const { x, y } = centreOf(board, square);
    return { transform: `translate(${x}px, ${y}px)` };
  };
  useLayoutEffect(() => {
    const path = playing ? pathOf(playing.event) : [];
    if (!playing || path.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const march = group.current?.animate(path.map(place), {
      duration: playing.ms * MARCHING_SHARE,
      easing: "ease-in-out",
    });
    return () => march?.cancel();
  }, [playing?.event]);

  const { id, name, troop, side, facing, spent, hit, strength, pinned } = piece;
  const tray = useMemo(
    () => <Tray unit={piece} facing={facing} angle={angle.current} spent={spent} hit={hit} onBoard />,
    [id, name, troop, side, facing, spent, hit, strength, pinned],
  );
  const effect =
    playing && isGoing(playing.event) ? "fr-going" : playing?.event.type === "arrival" ? "fr-bloom" : "";
  return (
    <g ref={group} style={place(piece.square)} data-piece={piece.square}>
      <g class={effect}>{tray}</g>
    </g>
  );
}
