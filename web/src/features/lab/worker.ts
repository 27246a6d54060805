// One Worker's share of the lab. It holds one study at a time.
import type { Engine } from "../../engine/engine";
import type { Result } from "../../engine/types";
import { type Balancer, Study } from "./study";
import type { Plan, Tally } from "./types";

function present<T>(thing: T | null): T {
  if (!thing) throw new Error("no study is open");
  return thing;
}

export default function service(engine: Engine) {
  let study: Study | null = null;
  let balancer: Balancer | null = null;

  return {
    open(plan: Plan) {
      const opened = new Study(engine, plan);
      study?.close();
      study = opened;
    },
    play: (first: number, last: number) => present(study).play(first, last),
    report: (tally: Tally, seconds: number, stopped: boolean) =>
      present(study).report(tally, seconds, stopped),

    /** The first game from `first` to `last` with that result, or with any if it is null. */
    findGame(version: number, first: number, last: number, result: Result | null) {
      for (let number = first; number <= last; number++) {
        const file = present(study).game(version, number);
        if (!result || engine.read(file, (game) => game.view().result) === result) return { number, file };
      }
      return null;
    },

    beginBalance(games: number) {
      const begun = present(study).balancer(games);
      balancer?.close();
      balancer = begun;
      return begun.state();
    },
    advanceBalance(tally: Tally) {
      present(balancer).advance(tally);
      return present(balancer).state();
    },
  };
}
