// The army that an invited player brings to their seat.
import type { Engine } from "../../engine/engine";
import type { Army, Side } from "../../engine/types";
import { IMAGE_LINE } from "../armies/pictures";
import { guestStatements } from "../armies/statements";

/** A little under what the server takes in one request. */
const MOST_BYTES = 60 * 1024;

/** Its statements. If they are too many bytes, its pictures are left out. */
export function guestArmy(engine: Engine, file: string, side: Side, army: Army) {
  const all = guestStatements(
    engine.read(file, (game) => game.describe()),
    side,
    army,
  );
  const whole = new Blob([JSON.stringify(all)]).size <= MOST_BYTES;
  return { whole, statements: whole ? all : all.filter((line) => !IMAGE_LINE.test(line)) };
}
