import { readFileSync } from "node:fs";
import { Engine } from "../../web/src/engine/engine";

/** The page's engine, in Node. `make wasm` builds it. */
export function loadEngine(): Promise<Engine> {
  return Engine.load(readFileSync(new URL("../../build/wasm/sandtable.wasm", import.meta.url)));
}
