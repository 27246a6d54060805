// Changes to the forces, as changes to their statements.
import type { Side } from "../../../engine/types";
import { type Script, withWord } from "../../../features/editor/script";
import type { Facing, Square, Troop } from "../types";
import { dropAt } from "./ground";

export const pieceOn = (square: Square) => ["piece", "*", "*", square];

/** Also finds a piece that the engine has refused, so that it can be moved or taken off. */
export const hasPiece = (script: Script, square: Square) => script.find(pieceOn(square)).length > 0;

export function placePiece(script: Script, side: Side, troop: string, square: Square, facing: Facing): void {
  if (hasPiece(script, square)) return;
  const last = script.find(["piece", side]).at(-1)?.words[3] ?? "";
  script.add([`piece ${side} ${troop} ${square} ${facing}`], ["name", last], ["piece", side], ["piece|name"]);
}

export function movePiece(script: Script, from: Square, to: Square): void {
  if (hasPiece(script, to)) return;
  script.amend(pieceOn(from), (words) => [withWord(words, 3, to)]);
  script.amend(["name", from], (words) => [withWord(words, 1, to)]);
}

export function turnPiece(script: Script, square: Square, facing: Facing): void {
  script.amend(pieceOn(square), (words) => [withWord(words, 4, facing)]);
}

export function removePieces(script: Script, gone: (square: Square) => boolean): void {
  dropAt(script, "piece", 3, gone);
  dropAt(script, "name", 1, gone);
}

/** Removes a side's arrival, counted from 1. The names of those after it move up. */
export function removeArrival(script: Script, side: Side, number: number): void {
  let count = 0;
  script.amend(["arrive", "*", side], () => (++count === number ? [] : undefined));
  script.amend(["name-arrival", side], (words) => {
    const word = words[2];
    if (Number(word) === number) return [];
    return Number(word) > number ? [withWord(words, 2, String(Number(word) - 1))] : undefined;
  });
}

/** Changes one word of a side's arrival, counted from 1. */
export function changeArrival(script: Script, side: Side, number: number, index: number, word: string): void {
  let count = 0;
  script.amend(["arrive", "*", side], (words) =>
    ++count === number ? [withWord(words, index < 0 ? words.length + index : index, word)] : undefined,
  );
}

/** Adds a square for the arrival to try if its others are taken. */
export function addEntry(script: Script, side: Side, number: number, square: Square): void {
  let count = 0;
  script.amend(["arrive", "*", side], (words) =>
    ++count === number && !words.includes(square)
      ? [[...words.slice(0, -1), square, words.at(-1)].join(" ")]
      : undefined,
  );
}

export function troopStatement({
  name,
  class: kind,
  move,
  power,
  range,
  worth,
}: Omit<Troop, "builtIn">): string {
  return `troop ${name} ${kind} move ${move} power ${power}${range ? ` range ${range}` : ""} worth ${worth}`;
}
