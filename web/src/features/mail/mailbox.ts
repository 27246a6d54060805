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
import { shelveGame } from "../../table/local";
import { saveSlot } from "../../table/saves";
import { opponentOf, SIDES } from "../../table/setup";
import { gameMarkOf, markGame } from "./letter";
import { checkReply, type Reading, readMessage, type Sent } from "./reply";

export interface MailGame extends Sent {
  id: string;
  /** How many steps the friend has, or has been sent: these cannot be taken back. -1 before the first letter. */
  shared: number;
  /** How many steps the player has seen. */
  seen: number;
  friendsStaff: boolean;
  at: number;
}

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
export function findGame(seat: SeatName): MailGame | undefined {
  const game = decode<MailGame>(storedText(seat));
  const counted = [game.shared, game.seen, game.at].every(Number.isInteger);
  const named = game.id === seat.id && game.side === seat.side;
  return typeof game.file === "string" && counted && named ? (game as MailGame) : undefined;
}

export function keepGame(game: MailGame): void {
  keepText(keyOf(game), encode(game));
  mailboxVersion.value++;
}

export function forgetGame(seat: SeatName): void {
  remove(keyOf(seat));
  mailboxVersion.value++;
}

/** Turns a tab that has fallen behind to the game as it is stored. `file` is the game as that tab had it. */
export function catchUp(stored: MailGame, file: string): void {
  const parted = !stored.file.startsWith(file);
  if (parted) shelveGame(file, { red: { kind: "human" }, blue: { kind: "human" } });
  release(keyOf(stored));
  const copy = parted ? " What you played in this tab is kept under “Your games”." : "";
  notify(`This game has gone on in another tab, and is now shown as it stands there.${copy}`, "problem");
  navigate(mailAddress(stored), { replace: true });
}

function open(game: MailGame, replace = false): void {
  keepGame(game);
  navigate(mailAddress(game), { replace });
}

export function startGame(source: string, side: Side): void {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(ID_BYTES)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  const { file, steps } = engine.read(source, (game) => ({ file: game.save(), steps: game.view().steps }));
  open({
    id,
    side,
    file: markGame(file, id),
    shared: -1,
    seen: steps,
    staff: false,
    friendsStaff: false,
    at: Date.now(),
  });
}

function takeReply(game: MailGame, reply: Reading, replace: boolean): void {
  checkReply(engine, game, reply);
  const file = markGame(reply.file, game.id);
  open({ ...game, file, shared: reply.steps.length, friendsStaff: reply.staff, at: Date.now() }, replace);
}

/** Throws, with the reason, unless the message continues this game. */
export function openReply(game: MailGame, message: string): void {
  // Another tab may have taken this reply already, and played on.
  takeReply(findGame(game) ?? game, readMessage(engine, message), true);
}

/** A letter for a game that this browser does not have: an invitation, or the player is at another machine. */
function join(id: string, side: Side, letter: Reading): void {
  const damaged = storedText({ id, side });
  if (damaged && isNewer(damaged))
    throw new Error("a newer Sandtable keeps this game, so open the message there");
  // It may hold moves that were never sent.
  if (damaged) saveSlot().write(damaged);
  const seen = letter.steps.findLastIndex((step) => step.side === side) + 1;
  open({
    id,
    side,
    file: letter.file,
    shared: letter.steps.length,
    seen,
    staff: false,
    friendsStaff: letter.staff,
    at: Date.now(),
  });
}

function opens({ file }: MailGame): boolean {
  try {
    return engine.read(file, () => true);
  } catch {
    return false;
  }
}

/** Takes any letter that is pasted or opened in the page. False if the text is none. */
export function claimLetter(message: string): boolean {
  if (!gameMarkOf(message)) return false;
  const letter = readMessage(engine, message);
  const id = gameMarkOf(letter.file) ?? "";
  const known = SIDES.flatMap((side) => findGame({ id, side }) ?? []).filter(opens);
  const game = known.find(({ side }) => side !== letter.from) ?? known[0];
  // A file that was only saved from such a game opens like any other.
  if (!letter.from && (!game || letter.steps.length <= game.seen)) return false;
  if (game) takeReply(game, letter, false);
  else if (letter.from) join(id, opponentOf(letter.from), letter);
  return true;
}
