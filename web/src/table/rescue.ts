// What is left of a stored game that cannot be opened.
import type { Engine } from "../engine/engine";
import { EngineError } from "../engine/wasm";
import { salvage } from "../shell/storage";

export interface Remains {
  /** All that there is, for mending by hand. */
  text: string;
  /** The game up to its first fault, or null if not even its scenario is whole. */
  playable: string | null;
}

function upToFault(engine: Engine, file: string): string | null {
  try {
    return engine.read(file, (game) => game.save());
  } catch (error) {
    const before = error instanceof EngineError ? file.split("\n").slice(0, Math.max(error.line - 1, 0)) : [];
    return before.includes("play") ? upToFault(engine, `${before.join("\n")}\n`) : null;
  }
}

export function remainsOf(engine: Engine, stored: string): Remains {
  const file = salvage(stored, "file");
  if (!file) return { text: stored, playable: null };
  if (file.whole) return { text: file.value, playable: upToFault(engine, file.value) };
  // Half a line may read as another order, and half a scenario as a smaller one.
  const lines = file.value.slice(0, file.value.lastIndexOf("\n") + 1);
  return { text: file.value, playable: lines.includes("\nplay\n") ? upToFault(engine, lines) : null };
}
