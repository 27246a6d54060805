// Goes over a game in a Worker, a little at each call so that the page can show how far it has got.
import type { Engine, Game } from "../../engine/engine";
import type { Review } from "./types";

const SLICE_MS = 100;

export default function reviewer(engine: Engine) {
  let game: Game | undefined;
  let review = 0;

  return {
    open(file: string): void {
      engine.wasm.call("wasm_review_close", review);
      review = 0;
      game?.close();
      game = engine.open(file);
      review = engine.wasm.attempt("wasm_review_open", game.handle);
    },
    /** Gives the progress, which is 1 when the result is ready. */
    work(): number {
      const until = performance.now() + SLICE_MS;
      let progress = 0;
      do progress = engine.wasm.call("wasm_review_work", review);
      while (progress < 1 && performance.now() < until);
      return progress;
    },
    result: (): Review => engine.wasm.json("wasm_review_result", review),
  };
}
