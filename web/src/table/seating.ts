// Who plays a game, and how that travels in its file: as a comment, which every release reads and keeps.
import type { BySide } from "../engine/types";
import type { Umpiring } from "../umpire/umpire";
import { type Seat, SIDES } from "./setup";

export interface Seating {
  seats: BySide<Seat>;
  /** Present while it is played beside a real table. */
  umpiring?: Umpiring;
}

const PLAYER = "(human|away|recruit|veteran|marshal(?::time=(?:1|3|10))?)";
const COMMENT = new RegExp(
  `^# players: red ${PLAYER}, blue ${PLAYER}(?:, real dice (both|red|blue|none))?(?:\\r?\\n|$)`,
  "m",
);

const seatOf = (word: string): Seat =>
  word === "human" || word === "away" ? { kind: word } : { kind: "computer", agent: word };

const wordOf = (seat: Seat) => (seat.kind === "computer" ? seat.agent : seat.kind);

/** Undefined if the file does not say. */
export function seatingOf(file: string): Seating | undefined {
  const [, red, blue, dice] = COMMENT.exec(file) ?? [];
  if (!red || !blue) return undefined;
  const seats = { red: seatOf(red), blue: seatOf(blue) };
  if (!dice) return { seats };
  return { seats, umpiring: { realDice: SIDES.filter((side) => dice === side || dice === "both") } };
}

export const withoutSeating = (file: string) => file.replace(COMMENT, "");

export function withSeating(file: string, seating: Seating | undefined): string {
  if (!seating) return file;
  const { seats, umpiring } = seating;
  const whose = umpiring?.realDice.length === SIDES.length ? "both" : (umpiring?.realDice[0] ?? "none");
  const dice = umpiring ? `, real dice ${whose}` : "";
  const comment = `# players: red ${wordOf(seats.red)}, blue ${wordOf(seats.blue)}${dice}`;
  return withoutSeating(file).replace(/^game .*$/im, (line) => `${line}\n${comment}`);
}
