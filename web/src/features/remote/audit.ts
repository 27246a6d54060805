// The check of a server's dice, by the same C as `sandtable verify`.
import { engine } from "../../engine/client";
import type { Game } from "../../engine/engine";

export interface Audit {
  fairness: "trust" | "sealed" | "fair" | "false";
  checked: number;
  /** Rolls that the game had before it came to the server. */
  onTrust: number;
  commitment: string | null;
  report: string;
}

/** `promised` is the commitment that was seen earlier, if any was. */
export function auditDice(game: Game, promised?: string): Audit {
  const audit = engine.wasm.json<Audit>("sandtable_verify", game.handle);
  if (!promised || audit.commitment === promised) return audit;
  return {
    ...audit,
    fairness: "false",
    report: "The dice fail the check: the server has changed its commitment since you first saw this game.",
  };
}
