// Whether a message continues the game that was sent.
import type { Engine, Game } from "../../engine/engine";
import type { Side, Step, View } from "../../engine/types";
import { findLetters, type Letter } from "./letter";

export interface Reading extends Letter {
  steps: Step[];
  view: View;
}

/** Whether the sender may make the decision that this view awaits from the other side, to save a letter. */
export function mayDecideFor(side: Side, view: View, staff: boolean): boolean {
  return view.toAct === side && view.interrupts && (staff || view.actions.length === 1);
}

function readOne(engine: Engine, ways: Letter[]): Reading {
  let unread: string | undefined;
  for (const letter of ways) {
    try {
      return engine.read(letter.file, (game) => ({
        ...letter,
        unread,
        file: game.save(),
        steps: game.log(),
        view: game.view(),
      }));
    } catch (error) {
      // The engine counts lines from the game's first, which means nothing in a message.
      const { message, line = 0 } = error as Error & { line?: number };
      unread = `the game cannot be read at “${letter.file.split("\n")[line - 1]?.slice(0, 60) ?? ""}”: ${message}`;
    }
  }
  throw new Error(unread);
}

/** The furthest game in the message. Throws if it has none, or if the newest is damaged. */
export function readMessage(engine: Engine, message: string): Reading {
  const lengthOf = (ways: Letter[]) => ways.at(-1)?.file.length ?? 0;
  const [longest] = findLetters(message).sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!longest) throw new Error("there is no game in that text: copy the whole message");
  return readOne(engine, longest);
}

/** Comments are free to differ. */
const statementsOf = (file: string) =>
  file.split("\n").filter((line) => line !== "play" && line !== "" && !line.startsWith("#"));

function checkSameStart(sent: string, reply: string): void {
  const theirs = statementsOf(reply);
  for (const [index, ours] of statementsOf(sent).entries()) {
    if (index >= theirs.length)
      throw new Error("that is an earlier message: it stops before the game that you have");
    if (theirs[index] !== ours)
      throw new Error(
        `that does not continue your game: where yours has “${ours.slice(0, 60)}”, it has “${theirs[index]?.slice(0, 60)}”`,
      );
  }
}

function checkStep(game: Game, step: Step, { side, staff }: Sent): void {
  if (step.kind === "directive" && !/^(note|resign) /.test(step.line))
    throw new Error(`the reply has “${step.line.slice(0, 60)}”, which is no move of a player's`);
  if (step.side !== side) return;
  game.seek(step.index);
  if (step.kind === "directive" || !mayDecideFor(side, game.view(), staff))
    throw new Error(`the reply acts for your side, with “${step.line.slice(0, 60)}”`);
}

export interface Sent {
  file: string;
  /** The side that is played here, and whether its staff may act. */
  side: Side;
  staff: boolean;
}

/** Throws, with the reason, unless the reply is the game that was sent and then the other side's play. */
export function checkReply(engine: Engine, sent: Sent, reply: Reading): void {
  checkSameStart(sent.file, reply.file);
  const known = engine.read(sent.file, (game) => game.view().steps);
  const header = (file: string) => statementsOf(file.split(/^play$/m)[0] ?? "").length;
  if (header(reply.file) !== header(sent.file))
    throw new Error("that does not continue your game: it adds to the scenario");
  if (reply.steps.length === known)
    throw new Error(`that has no new moves${reply.unread ? `; below the last line, ${reply.unread}` : ""}`);
  engine.read(reply.file, (game) => {
    for (const step of reply.steps.slice(known)) checkStep(game, step, sent);
  });
}
