// The seats that this browser holds, and whether their games wait for the player.
import { effect, signal } from "@preact/signals";
import type { Side } from "../../engine/types";
import { type SeatName, seatNamed } from "../../screens/afar/seat";
import { href } from "../../shell/router";
import { decode, encode, isNewer, namesIn, readText, remove, salvage, writeText } from "../../shell/storage";
import { opponentOf, type Pending } from "../../table/setup";
import { titleMark } from "../../ui/Page";
import { failedWith, fetchStatus, NO_GAME } from "./api";
import { dropOrder, resumeOrder } from "./outbox";
import { awaitedBy, type Status } from "./protocol";

export interface HeldSeat extends SeatName {
  token: string;
  /** The other seat's token, which whoever made the game keeps, to invite with. */
  invitation?: string;
  /** How many steps of the record the player has seen. */
  seen?: number;
  /** How many items of news they have put away. */
  heard?: number;
  /** The player has said that they have their own link somewhere else. */
  linkKept?: boolean;
  /** The seat in this game's rematch has been added to the list. */
  rematchListed?: boolean;
  /** The game is a rematch, whose seat came with that of the game before. */
  isRematch?: boolean;
  /** The server's commitment to its dice, as it was first seen. */
  commitment?: string;
  status?: Status;
  /** What the player has ticked toward a step, and after how many actions. */
  pending?: { after: number; forms?: Pending };
  /** The server no longer has the game. */
  gone?: boolean;
  /** When the game was last seen to change. */
  at?: number;
}

const KEY = "seat:";
const POLL_MS = 15_000;
/** For so long after a game's end, every screen listens for a rematch. The start screen always does. */
const REMATCH_MS = 7 * 24 * 3600_000;

const keyOf = ({ id, side }: SeatName) => `${KEY}${id}:${side}`;

/** Null if not even the token is left. The server can tell the rest again. */
function parse(text: string, id: string, side: Side): HeldSeat | null {
  const seat = decode<HeldSeat>(text);
  const { status, seen = 0 } = seat;
  const sound = (status === undefined || (status?.seats?.red && status.seats.blue)) && Number.isInteger(seen);
  if (typeof seat.token === "string" && sound) return { ...seat, id, side, token: seat.token };
  const [token, invitation, commitment] = ["token", "invitation", "commitment"].map((member) => {
    const found = salvage(text, member);
    return found?.whole ? found.value : undefined;
  });
  return token ? { id, side, token, invitation, commitment } : null;
}

export function findSeat(id: string, side: Side): HeldSeat | undefined {
  return parse(readText(keyOf({ id, side })) ?? "", id, side) ?? undefined;
}

export const heldSeats = signal<HeldSeat[]>([]);
/** Those whose token is lost. */
export const damagedSeats = signal<SeatName[]>([]);

function reread(): void {
  const names = namesIn(KEY).flatMap(seatNamed);
  heldSeats.value = names.flatMap(({ id, side }) => findSeat(id, side) ?? []);
  damagedSeats.value = names.filter(({ id, side }) => !findSeat(id, side));
}

/** Adds to what is known of a seat. False if the browser will not store it. */
export function keepSeat(seat: HeldSeat): boolean {
  const key = keyOf(seat);
  if (isNewer(readText(key) ?? "")) return findSeat(seat.id, seat.side) !== undefined;
  const problem = writeText(key, encode({ ...findSeat(seat.id, seat.side), ...seat }));
  reread();
  return problem === null;
}

/** Leaves alone a seat that has been forgotten meanwhile. */
export function amendSeat({ id, side }: HeldSeat, news: Partial<HeldSeat>): void {
  const known = findSeat(id, side);
  const changed = news.status && news.status.revision !== known?.status?.revision;
  if (!known) return;
  const seat = { ...known, ...news, ...(changed && { at: Date.now() }) };
  const rematch = seat.rematchListed ? null : seat.status?.rematch;
  keepSeat({ ...seat, ...(rematch && { rematchListed: true }) });
  if (rematch) void poll(holdRematch(seat, rematch));
}

/** The same token opens the other side's seat in the new game. */
function holdRematch({ side, token }: HeldSeat, id: string): HeldSeat {
  const seat = { id, side: opponentOf(side), token, isRematch: true };
  keepSeat(seat);
  return findSeat(id, seat.side) ?? seat;
}

export function forgetSeat(seat: SeatName): void {
  remove(keyOf(seat));
  dropOrder(seat);
  reread();
}

/** Holds no token, so it is safe in the address bar. In any other browser it only watches. */
export const seatAddress = ({ id, side }: SeatName) => href("remote", id, side);

/** The friend has begun a rematch, and the player has not come to it. */
export const isChallenged = ({ isRematch, status, side }: HeldSeat) =>
  Boolean(isRematch && status && !status.seats[side].joined && !status.result);

export const waitsForPlayer = (seat: HeldSeat) =>
  !seat.gone && ((seat.status && awaitedBy(seat.status)) === seat.side || isChallenged(seat));

async function poll(seat: HeldSeat): Promise<void> {
  try {
    const status = await fetchStatus(seat.id);
    // A stream may have brought something newer while the answer was on its way.
    const current = findSeat(seat.id, seat.side)?.status?.revision === seat.status?.revision;
    const unlisted = status.rematch && !seat.rematchListed;
    if (current && (seat.gone || unlisted || status.revision !== seat.status?.revision))
      amendSeat(seat, { status, gone: false });
  } catch (error) {
    if (failedWith(error, NO_GAME)) amendSeat(seat, { gone: true });
  }
}

/** One at a time, so that a long list leaves the browser's connections free for play. */
export async function pollSeats(wanted: (seat: HeldSeat) => boolean): Promise<void> {
  for (const seat of heldSeats.value.filter(wanted)) await poll(seat);
}

/** Keeps the mark in the tab's title true, on every screen. */
export function watchSeats(): void {
  reread();
  addEventListener("storage", reread);
  effect(() => {
    const waiting = heldSeats.value.filter(waitsForPlayer).length;
    titleMark.value = waiting > 0 ? `(${waiting}) ` : "";
  });
  const again = async () => {
    for (const seat of heldSeats.value) resumeOrder(seat);
    await pollSeats(
      ({ gone, status, rematchListed, at = 0 }) =>
        !gone && (!status?.result || (!rematchListed && Date.now() - at < REMATCH_MS)),
    );
    setTimeout(again, POLL_MS);
  };
  void again();
}
