// Who the visitor of a game's address is: a watcher, a player, or somebody with an invitation.
import type { Side } from "../../engine/types";
import { notify } from "../../shell/notices";
import { opponentOf } from "../../table/setup";
import { askWhetherHosted, fetchFile, fetchStatus, postAsSeat } from "./api";
import { findSeat, type HeldSeat, keepSeat } from "./seats";

export interface Offer {
  seat: HeldSeat;
  /** Of the side, and the game so far. */
  name: string;
  file: string;
  /** The other seat, if this browser has it: the link is then the friend's. */
  own?: HeldSeat;
}

/** A watcher has no seat. */
export type Admission = { seat: HeldSeat | null } | { offer: Offer };

export async function takeSeat(seat: HeldSeat, army?: string[]): Promise<Admission> {
  await postAsSeat(seat, "seat", { army });
  if (keepSeat(seat)) return { seat: findSeat(seat.id, seat.side) ?? seat };
  notify("This browser cannot remember your seat. Bookmark this page to return to it.", "problem");
  return { seat };
}

/** `key` is a side or a token. `data` comes from this page, when it has just made the game: the friend's token,
    or anything else for a rematch. A seat that nobody has taken is only offered to any other visitor. */
export async function admit(id: string, key: string | undefined, data: unknown): Promise<Admission> {
  if (!(await askWhetherHosted()))
    throw new Error("this page did not come from the server that has the game");
  const { seats } = await fetchStatus(id);
  if (!key) return { seat: null };
  if (key === "red" || key === "blue") {
    const held = findSeat(id, key);
    if (held) return seats[key].joined ? { seat: held } : takeSeat(held);
    notify("This browser has no seat in the game, so you are watching. To play, open your own link.");
    return { seat: null };
  }
  const { side } = await postAsSeat<{ side: Side }>({ id, token: key }, "seat", { join: false });
  const seat = { id, side, token: key, ...(typeof data === "string" && { invitation: data }) };
  if (data || findSeat(id, side)) return takeSeat(seat);
  const own = findSeat(id, opponentOf(side));
  // Whoever comes back to a seat by its link has kept that link.
  if (seats[side].joined && !own) return takeSeat({ ...seat, linkKept: true });
  return { offer: { seat, own, name: seats[side].name, file: await fetchFile(id) } };
}
