// Tables as the page runs them: the computer in a Worker, and the player's chosen pace.
import { EngineWorker, engine } from "../engine/client";
import type thinker from "../engine/thinker";
import { games } from "../shell/games";
import { paceFactor, seedSource } from "../shell/settings";
import { Table, type TableSetup } from "./table";

type Thinker = EngineWorker<typeof thinker>;

const MOST_ASSISTANTS = 7;

/** A Worker for each further processor. The thinker does without any that fail. */
function startAssistants(chief: Thinker): Thinker[] {
  const length = Math.min((navigator.hardwareConcurrency || 1) - 1, MOST_ASSISTANTS);
  return Array.from({ length }, () => {
    const assistant: Thinker = new EngineWorker("thinker");
    const { port1, port2 } = new MessageChannel();
    Promise.all([chief.call("enlist", port1), assistant.call("assist", port2)]).catch(() => {});
    return assistant;
  });
}

/** Play begins at once. Throws if the file is refused. The caller closes the table. */
export function openTable(file: string, setup: TableSetup): Table {
  let worker: Thinker | undefined;
  let assistants: Thinker[] | undefined;
  let questions = 0;
  const chief = () => {
    worker ??= new EngineWorker("thinker");
    return worker;
  };
  return new Table(
    {
      open: (text) => engine.open(text),
      decide(question) {
        if (question.agent.startsWith("marshal")) assistants ??= startAssistants(chief());
        questions++;
        return chief()
          .call("decide", question)
          .finally(() => questions--);
      },
      hurry() {
        // A Worker that has failed says so through `decide`.
        if (questions > 0) worker?.call("hurry").catch(() => {});
      },
      slow: (view, line) => games.get(view.game)?.slow?.(view, line),
      play: (text, line) => chief().call("play", text, line),
      ask: (text, question) => chief().call("ask", text, question),
      seed: seedSource(),
      duration: (game, event) => (games.get(game)?.duration(event) ?? 0) * paceFactor(),
      close() {
        for (const each of [worker, ...(assistants ?? [])]) each?.close();
      },
    },
    file,
    setup,
  );
}
