// Tables as the page runs them: the computer in a Worker, and the player's chosen pace.
import { EngineWorker, engine } from "../engine/client";
import type thinker from "../engine/thinker";
import { games } from "../shell/games";
import { paceFactor, seedSource } from "../shell/settings";
import { Table, type TableSetup } from "./table";

/** Play begins at once. Throws if the file is refused. The caller closes the table. */
export function openTable(file: string, setup: TableSetup): Table {
  let worker: EngineWorker<typeof thinker> | undefined;
  let questions = 0;
  return new Table(
    {
      open: (text) => engine.open(text),
      decide(question) {
        worker ??= new EngineWorker("thinker");
        questions++;
        return worker.call("decide", question).finally(() => questions--);
      },
      hurry() {
        // A Worker that has failed says so through `decide`.
        if (questions > 0) worker?.call("hurry").catch(() => {});
      },
      seed: seedSource(),
      duration: (game, event) => (games.get(game)?.duration(event) ?? 0) * paceFactor(),
      close: () => worker?.close(),
    },
    file,
    setup,
  );
}
