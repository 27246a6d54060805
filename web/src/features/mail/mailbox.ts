// The games that this browser plays by e-mail.

import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import type { Side } from "../../engine/types";
import { type SeatName, seatNamed } from "../../screens/afar/seat";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import {
  decode,
  encode,
  isNewer,
  keepText,
  namesIn,
  readLatest,
  release,
  remove,
  whyUnstored,
} from "../../shell/storage";
import { storeGame } from "../../table/local";
import { saveSlot } from "../../table/saves";
import { SIDES } from "../../table/setup";
import { fromStored, type MailGame, newGame, type StoredGame } from "./game";

const KEY = "mail:";
const ID_BYTES = 6;

/** Changes whenever a game does. */
export const mailboxVersion = signal(0);

const keyOf = ({ id, side }: SeatName) => `${KEY}${id}:${side}`;
export const mailAddress = ({ id, side }: SeatName) => href("mail", id, side);

/** These include any that are damaged. */
export const listSeats = () => namesIn(KEY).flatMap(seatNamed);
export const storedText = (seat: SeatName) => readLatest(keyOf(seat));
export const whyUnkept = (seat: SeatName) => whyUnstored(keyOf(seat));

/** Undefined if there is none, or if it is damaged. */
export const findGame = (seat: SeatName) => fromStored(seat, decode<StoredGame>(storedText(seat)));

function opens({ file }: MailGame): boolean {
  try {
    return engine.read(file, () => true);
  } catch {
    return false;
  }
}

/** The sound games that this browser has under an id: one for each side that is played here. */
export const gamesOf = (id: string) => SIDES.flatMap((side) => findGame({ id, side }) ?? []).filter(opens);

export function keepGame(game: MailGame): void {
  keepText(keyOf(game), encode(game));
  mailboxVersion.value++;
}

export function forgetGame(seat: SeatName): void {
  remove(keyOf(seat));
  mailboxVersion.value++;
}

/** Keeps a game that is about to be replaced, under “Your games”. */
export const keepCopy = (file: string) =>
  storeGame(file, { red: { kind: "human" }, blue: { kind: "human" } });

/** Turns a tab that has fallen behind to the game as it is stored. `file` is the game as that tab had it. */
export function catchUp(stored: MailGame, file: string): void {
  const parted = !stored.file.startsWith(file);
  if (parted) keepCopy(file);
  release(keyOf(stored));
  const copy = parted ? " What you played in this tab is kept under “Your games”." : "";
  notify(`This game has gone on in another tab, and is now shown as it stands there.${copy}`, "problem");
  navigate(mailAddress(stored), { replace: true });
}

/** Stores the game and goes to it. Throws if a newer release keeps it. */
export function openAtTable(game: MailGame, replace = false): void {
  const stored = storedText(game);
  if (stored && isNewer(stored))
    throw new Error("a newer Sandtable keeps this game, so open the letter there");
  // A damaged game may hold moves that were never sent.
  if (stored && !gamesOf(game.id).some(({ side }) => side === game.side)) saveSlot().write(stored);
  keepGame(game);
  navigate(mailAddress(game), { replace });
}

export function startGame(source: string, side: Side): void {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  openAtTable(newGame(engine, source, { id, side }));
}
