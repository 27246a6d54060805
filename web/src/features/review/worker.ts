// Goes over a game in a Worker, a little at each call so that the page can show how far it has got.
import type { Engine } from "../../engine/engine";
import type { Review } from "./types";

const SLICE_MS = 100;

export default function reviewer(engine: Engine) {
  const { wasm } = engine;
  let review = 0;

  return {
    open(file: string): void {
      const opened = engine.read(file, (game) => wasm.attempt("sandtable_review_open", game.handle, 0));
      wasm.call("sandtable_review_close", review);
      review = opened;
    },
    /** Gives the progress, which is 1 when the result is ready. */
    work(): number {
      const until = performance.now() + SLICE_MS;
      let progress = 0;
      do progress = wasm.call("sandtable_review_work", review);
      while (progress < 1 && performance.now() < until);
      return progress;
    },
    result: (): Review => wasm.json("sandtable_review_result", review),
  };
}
