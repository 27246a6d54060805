// The library's generators as typed calls.
import type { Engine } from "../../engine/engine";

export interface MenuItem {
  name: string;
  meaning: string;
}

export interface Generator {
  game: string;
  title: string;
  sizes: MenuItem[];
  kinds: MenuItem[];
  /** The usual one first. A game that has no grid has none. */
  grids: MenuItem[];
  /** Whether it can add blinds, events and the like. */
  surprises: boolean;
}

/** A size or a kind that is left to the seed. */
export const ANY = "any";

export interface Recipe {
  game: string;
  size: string;
  kind: string;
  /** In decimal digits, as it may be too large for a number. */
  seed: string;
  /** Only if it is not the usual one. */
  grid?: string;
  surprises?: boolean;
}

export const isSeed = (text: string) => /^\d+$/.test(text) && BigInt(text) < 2n ** 64n;

export function generators(engine: Engine): Generator[] {
  return engine.wasm.json("sandtable_generators");
}

/** The game file that `sandtable generate` writes for the same recipe. */
export function generate(engine: Engine, { game, size, kind, seed, grid, surprises }: Recipe): string {
  const wish = (name: string) => (name === ANY ? null : name);
  return engine.wasm.text(
    surprises ? "sandtable_generate_with_surprises" : "sandtable_generate",
    game,
    BigInt(seed),
    wish(size),
    wish(kind),
    grid ?? null,
  );
}
