// The start screen's list of this browser's games on the server.

import { useEffect } from "preact/hooks";
import { outcomeFor, type SeatName } from "../../screens/afar/seat";
import { GameList, type ListedGame } from "../../screens/GameList";
import { opponentOf } from "../../table/setup";
import { fetchFile } from "./api";
import { waitingOrder } from "./outbox";
import { awaitedBy } from "./protocol";
import {
  damagedSeats,
  forgetSeat,
  type HeldSeat,
  heldSeats,
  isChallenged,
  pollSeats,
  seatAddress,
  waitsForPlayer,
} from "./seats";

function standing(seat: HeldSeat): string {
  const { status, side, gone, invitation } = seat;
  if (gone) return "The server no longer has it";
  if (!status) return "Not yet opened";
  if (waitingOrder(seat)) return "Your move is waiting for a connection";
  if (isChallenged(seat)) return "A rematch is waiting for you";
  if (status.result)
    return outcomeFor(side, status.result) + (status.rematch ? ", and there is a rematch" : "");
  const friend = status.seats[opponentOf(side)];
  if (awaitedBy(status) === side) return "Your move";
  return invitation && !friend.joined ? "Your friend has yet to come" : `Waiting for ${friend.name}`;
}

function listed(seat: HeldSeat): ListedGame {
  const { status, side } = seat;
  return {
    href: seatAddress(seat),
    title: status?.title || "A game with a friend",
    waiting: waitsForPlayer(seat),
    over: Boolean(seat.gone || status?.result),
    lines: [standing(seat), `You play ${status?.seats[side].name ?? side}`],
    at: seat.at,
    file: seat.gone ? undefined : () => fetchFile(seat.id),
    discard: () => forgetSeat(seat),
  };
}

const damaged = (seat: SeatName): ListedGame => ({
  href: seatAddress(seat),
  title: "A damaged seat",
  lines: ["The game is safe on the server. Your own link opens your seat again."],
  discard: () => forgetSeat(seat),
});

export function MyGames() {
  useEffect(() => void pollSeats((seat) => !seat.rematchListed), []);
  return (
    <GameList
      heading="Games with friends"
      games={[...heldSeats.value.map(listed), ...damagedSeats.value.map(damaged)]}
      wayBack="It stays on the server, but only your own link will open your seat again."
    />
  );
}
