// The games that this browser plays by e-mail.
import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import type { Side } from "../../engine/types";
import { opponentOf } from "../../screens/afar/parts";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import { keys, readJson, remove, writeJson } from "../../shell/storage";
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

/** What the browser would not store lasts at least as long as the page. */
const unstored = new Map<string, MailGame>();
/** Changes whenever a game does. */
export const mailboxVersion = signal(0);

const keyOf = ({ id, side }: Pick<MailGame, "id" | "side">) => `${KEY}${id}:${side}`;
export const mailAddress = ({ id, side }: MailGame) => href("mail", id, side);

function read(key: string): MailGame | undefined {
  const game = unstored.get(key) ?? (readJson(key) as Partial<MailGame> | null);
  const sound =
    typeof game?.file === "string" &&
    typeof game.id === "string" &&
    (game.side === "red" || game.side === "blue");
  return sound ? (game as MailGame) : undefined;
}

export const findGame = (id: string, side: Side) => read(keyOf({ id, side }));

export function listGames(): MailGame[] {
  return [...new Set([...keys(KEY), ...unstored.keys()])].flatMap((key) => read(key) ?? []);
}

export function keepGame(game: MailGame): void {
  const problem = writeJson(keyOf(game), game);
  unstored.delete(keyOf(game));
  if (problem) {
    unstored.set(keyOf(game), game);
    notify(
      `${problem} This game will be gone when you close the page, but the last message will open it again.`,
      "problem",
    );
  }
  mailboxVersion.value++;
}

export function forgetGame(game: MailGame): void {
  remove(keyOf(game));
  unstored.delete(keyOf(game));
  mailboxVersion.value++;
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
  takeReply(game, readMessage(engine, message), true);
}

/** A letter for a game that this browser does not have: an invitation, or the player is at another machine. */
function join(id: string, side: Side, letter: Reading): void {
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

/** Takes any letter that is pasted or opened in the page. False if the text is none. */
export function claimLetter(message: string): boolean {
  if (!gameMarkOf(message)) return false;
  const letter = readMessage(engine, message);
  const id = gameMarkOf(letter.file) ?? "";
  const known = listGames().filter((game) => game.id === id);
  const game = known.find(({ side }) => side !== letter.from) ?? known[0];
  // A file that was only saved from such a game opens like any other.
  if (!letter.from && (!game || letter.steps.length <= game.seen)) return false;
  if (game) takeReply(game, letter, false);
  else if (letter.from) join(id, opponentOf(letter.from), letter);
  return true;
}
