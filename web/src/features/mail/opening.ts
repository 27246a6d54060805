// What becomes of a message that is pasted, dropped or opened.
import { engine } from "../../engine/client";
import type { Side } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import { hasBlock } from "./block";
import { gameFrom, type MailGame } from "./game";
import { Damaged, type Letter } from "./letter";
import { gamesOf, keepCopy, openAtTable } from "./mailbox";
import { readMessage } from "./message";
import { gameMarkOf, isPlainLetter } from "./plain";
import { checkReply, isBehind } from "./reply";

/** Why a message did not lead straight to the table. */
export type Obstacle =
  | { kind: "refused"; cause: string }
  | { kind: "damaged"; cause: string; held?: MailGame }
  | { kind: "seen" | "parted"; cause: string; held: MailGame; letter: Letter }
  | { kind: "unknown"; letter: Letter };

/** Makes the letter's game the player's. One that they had is kept as a copy, if it has anything else in it. */
export function takeLetter(letter: Letter, side: Side): void {
  const held = gamesOf(letter.id).find((game) => game.side === side);
  const game = gameFrom(engine, letter, side, held);
  if (
    held &&
    !isBehind(
      engine.read(held.file, (old) => old.save()),
      game.file,
    )
  ) {
    keepCopy(held.file);
    notify("The game as you had it is kept under “Your games”.");
  }
  openAtTable(game, true);
}

function heldFor(id: string, from: Side | undefined): MailGame | undefined {
  const games = gamesOf(id);
  return games.find(({ side }) => side !== from) ?? games[0];
}

/** Goes to the table, or gives the obstacle. `awaited` is the game whose reply this is meant to be. */
export async function openMessage(message: string, awaited?: string): Promise<Obstacle | undefined> {
  try {
    const letter = await readMessage(engine, message, gamesOf, awaited);
    const held = heldFor(letter.id, letter.from);
    if (!held) return engine.read(letter.file, () => ({ kind: "unknown", letter }));
    const finding = checkReply(engine, held, letter);
    if (finding.kind !== "follows") return { ...finding, held, letter };
    takeLetter(letter, held.side);
    return undefined;
  } catch (error) {
    if (!(error instanceof Damaged)) return { kind: "refused", cause: explain(error) };
    const id = error.label?.id ?? awaited ?? gameMarkOf(message) ?? "";
    return { kind: "damaged", cause: error.message, held: heldFor(id, error.label?.from) };
  }
}

/** A file that was only saved from a game by e-mail opens like any other, unless it brings that game on. */
function continuesGame(text: string): boolean {
  const games = gamesOf(gameMarkOf(text) ?? "");
  const file = games.length > 0 && engine.read(text, (game) => game.save());
  return file !== false && games.some((game) => isBehind(game.file, file) && !isBehind(file, game.file));
}

/** Takes any letter that is pasted or opened in the page. False if the text is none. */
export function claimLetter(text: string): boolean {
  if (!hasBlock(text) && !isPlainLetter(text) && !continuesGame(text)) return false;
  navigate(href("letter"), { data: text });
  return true;
}
