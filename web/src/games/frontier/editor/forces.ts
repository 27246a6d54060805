// Changes to the forces, as changes to their statements.
import type { Side } from "../../../engine/types";
import { type Line, type Script, type Words, withWord } from "../../../features/editor/script";
import { SIDES } from "../../../table/setup";
import type { Facing, Square } from "../types";
import { among, dropAt, unpaint } from "./ground";

/** Which word of `arrive` is the first of its squares. */
const FIRST_ENTRY = 4;

/** The statements that name a piece by its square. */
const ABOUT_A_PIECE = "name|damage|pinned";

export const pieceOn = (square: Square) => ["piece", "*", "*", square];

/** Also finds a piece that the engine has refused, so that it can be moved or taken off. */
export const hasPiece = (script: Script, square: Square) =>
  [...script.beneath(pieceOn(square)), ...script.find(pieceOn(square))].length > 0;

export function placePiece(script: Script, side: Side, troop: string, square: Square, facing: Facing): void {
  if (hasPiece(script, square)) return;
  const last = script.find(["piece", side]).at(-1)?.words[3] ?? "";
  script.add([`piece ${side} ${troop} ${square} ${facing}`], ["name", last], ["piece", side], ["piece|name"]);
}

export function movePiece(script: Script, from: Square, to: Square): void {
  if (hasPiece(script, to) || script.find(pieceOn(from)).length === 0) return;
  script.amend(pieceOn(from), (words) => [withWord(words, 3, to)]);
  script.amend([ABOUT_A_PIECE, from], (words) => [withWord(words, 1, to)]);
  script.everywhere(() => {
    script.amend(["task", "*", from], (words) => [withWord(words, 2, to)]);
    script.amend(["task"], (words) =>
      words.slice(-2).join(" ") === `escort ${from}` ? [withWord(words, words.length - 1, to)] : undefined,
    );
    script.amend(["member"], (words) => [
      words.map((word, at) => (at > 1 && word === from ? to : word)).join(" "),
    ]);
  });
}

export function turnPiece(script: Script, square: Square, facing: Facing): void {
  script.amend(pieceOn(square), (words) => [withWord(words, 4, facing)]);
}

export function removePieces(script: Script, gone: (square: Square) => boolean): void {
  const own = among(
    script
      .find(["piece"])
      .flatMap(({ places }) => places[3] ?? [])
      .filter(gone),
  );
  dropAt(script, "piece", 3, gone);
  dropAt(script, ABOUT_A_PIECE, 1, gone);
  dropAt(script, "task", 2, own);
  script.amend(["task"], (words, { places }) =>
    words.at(-2) === "escort" && places.at(-1)?.some(own) ? [] : undefined,
  );
  unpaint(script, ["member", "*"], own);
}

/** A side's arrivals, which the engine counts from 1: a column once for each of its pieces. It leaves out any that
    it refuses. */
function arrivalsOf(script: Script, side: Side): Line[] {
  const pattern = ["arrive|column", "*", side];
  return [...script.beneath(pattern), ...script.find(pattern)]
    .filter(({ refused }) => !refused)
    .flatMap((line) => (line.words[0] === "column" ? line.words.slice(3).map(() => line) : line));
}

function amendArrival(script: Script, side: Side, number: number, change: (words: Words) => string[]): void {
  const wanted = arrivalsOf(script, side)[number - 1];
  script.amend(["arrive"], (words, line) => (line === wanted ? change(words) : undefined));
}

/** The names of those after it move up. */
export function removeArrival(script: Script, side: Side, number: number): void {
  amendArrival(script, side, number, () => []);
  script.amend(["name-arrival", side], (words) => {
    const named = Number(words[2]);
    if (named === number) return [];
    return named > number ? [withWord(words, 2, String(named - 1))] : undefined;
  });
  script.amend(["task", side], (words) => {
    const counts = (at: number) => words[at - 1] === "arrival";
    if (words.some((word, at) => counts(at) && Number(word) === number)) return [];
    return [
      words.map((word, at) => (counts(at) && Number(word) > number ? Number(word) - 1 : word)).join(" "),
    ];
  });
}

export function removeArrivals(script: Script, gone: (arrival: Line) => boolean): void {
  for (const side of SIDES)
    for (const [index, arrival] of [...arrivalsOf(script, side).entries()].reverse())
      if (arrival.words[0] === "arrive" && gone(arrival)) removeArrival(script, side, index + 1);
}

/** Changes one word, which is counted from the end if `index` is negative. */
export function changeArrival(script: Script, side: Side, number: number, index: number, word: string): void {
  amendArrival(script, side, number, (words) => [
    withWord(words, (words.length + index) % words.length, word),
  ]);
}

/** Adds a square for the arrival to try if its others are taken. */
export function addEntry(script: Script, side: Side, number: number, square: Square): void {
  amendArrival(script, side, number, (words) => [
    (words.includes(square) ? words : [...words.slice(0, -1), square, words.at(-1)]).join(" "),
  ]);
}

/** What stood where a smaller board has no room goes with its edge, and so does an arrival with nowhere to enter. */
export function cropForces(script: Script, gone: (square: Square) => boolean): void {
  removePieces(script, gone);
  removeArrivals(script, ({ places }) => places.slice(FIRST_ENTRY).flat().every(gone));
  script.amend(["arrive"], (words, { places }) => [
    words.filter((_, index) => index < FIRST_ENTRY || !places[index]?.some(gone)).join(" "),
  ]);
}
