// Reviews a game in a Worker, for a screen.
import { useEffect, useState } from "preact/hooks";
import { EngineWorker } from "../../engine/client";
import { explain } from "../../engine/wasm";
import type { Review } from "./types";
import type reviewer from "./worker";

export interface Reviewing {
  progress: number;
  review?: Review;
  problem?: string;
}

/** So that coming back from a position does not start the work again. */
let last: { file: string; review: Review } | undefined;

export function useReview(file: string): Reviewing {
  const [state, setState] = useState<Reviewing>({ progress: 0 });
  useEffect(() => {
    if (last?.file === file) return;
    const worker = new EngineWorker<typeof reviewer>("review");
    const work = async () => {
      await worker.call("open", file);
      for (let progress = 0; progress < 1; progress = await worker.call("work")) setState({ progress });
      last = { file, review: await worker.call("result") };
      setState({ progress: 1 });
    };
    work()
      .catch((error) => error.name !== "AbortError" && setState({ progress: 0, problem: explain(error) }))
      .finally(() => worker.close());
    return () => worker.close();
  }, [file]);
  return last?.file === file ? { progress: 1, review: last.review } : state;
}
