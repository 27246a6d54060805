// Whether a letter continues the game that this player has.

import type { Engine, Game } from "../../engine/engine";
import type { Step } from "../../engine/types";
import { opponentOf } from "../../table/setup";
import { withoutPictures } from "../armies/pictures";
import type { MailGame } from "./game";
import { Damaged, type Letter } from "./letter";
import { orderFor, STAFF } from "./orders";

/** `seen`: it has nothing that the player lacks. `parted`: the two games differ, and one must give way. */
export type Finding = { kind: "follows" } | { kind: "seen" | "parted"; cause: string };

/** Comments and pictures are free to differ. */
const statementsOf = (file: string) =>
  withoutPictures(file)
    .split("\n")
    .filter((line) => line !== "play" && line !== "" && !line.startsWith("#"));

/** Whether the first file is the second, or the second at an earlier step. */
export function isBehind(file: string, other: string): boolean {
  const others = statementsOf(other);
  return statementsOf(file).every((line, index) => line === others[index]);
}

const headerOf = (file: string) => statementsOf(file.split(/^play$/m)[0] ?? "").join("\n");

function quoted({ events, line }: Step): string {
  const words = events.find((event) => event.text)?.text ?? line;
  return `“${words.slice(0, 160).replace(/\.$/, "")}”`;
}

function difference(ours: Step[], theirs: Step[]): string {
  const step = ours.find(({ index, line }) => line !== (theirs[index]?.line ?? line));
  const other = step && theirs[step.index];
  return step && other
    ? `where your game has ${quoted(step)}, it has ${quoted(other)}`
    : "a battlefield differs";
}

/** Why the friend had no right to this step, if they had none. */
function fault(game: Game, step: Step, { side, orders }: MailGame): string | undefined {
  if (step.kind === "directive" && !["note", "resign", "rename", "pick"].includes(step.verb))
    return `it has ${quoted(step)}, which is no move of a player's`;
  if (step.side !== side || step.kind === "roll") return undefined;
  game.seek(step.index);
  const order = step.kind === "decision" && orderFor(game.view(), orders[side]);
  return order === STAFF || order === step.line ? undefined : `it acts for your side, with ${quoted(step)}`;
}

function nothingNew({ from, number, unread }: Letter, held: MailGame): string {
  const name = number ? `letter ${number}` : "a letter";
  if (unread) return `That has no new moves. Below its last line: ${unread}`;
  return from === held.side
    ? `That is ${name}, which you wrote yourself`
    : `That is ${name}, which you have already opened`;
}

export function checkReply(engine: Engine, held: MailGame, letter: Letter): Finding {
  const ours = engine.read(held.file, (game) => ({ file: game.save(), steps: game.log() }));
  const parted = (cause: string): Finding => ({
    kind: "parted",
    cause: `That letter does not follow your game: ${cause}`,
  });
  return engine.read(letter.file, (game) => {
    const [file, steps, { toAct }] = [game.save(), game.log(), game.view()];
    if (headerOf(file) !== headerOf(ours.file)) return parted("its scenario differs");
    if (isBehind(file, ours.file)) return { kind: "seen", cause: nothingNew(letter, held) };
    if (!isBehind(ours.file, file)) return parted(difference(ours.steps, steps));
    // The player wrote it on another device.
    if (letter.from === held.side) return { kind: "follows" };
    if (letter.from && toAct === opponentOf(held.side))
      throw new Damaged("That letter has lost a move: it stops in the middle of your friend's turn");
    for (const step of steps.slice(ours.steps.length)) {
      const cause = fault(game, step, held);
      if (cause) return parted(cause);
    }
    return { kind: "follows" };
  });
}
