// Leaves out of a battle what only the other side knows: its surprise columns, and the computer's orders.
import type { Side } from "../../engine/types";
import { sheetOf } from "../../rulebook/Sheet";
import type { Concealer } from "../../shell/games";
import type { FrontierScenario, FrontierView, SideTasks } from "./types";

const NO_TASKS: SideTasks = { commander: "steady", list: [], sentences: [] };

const isKnown = (sides: readonly Side[]) => (thing: { side: Side; surprise: boolean }) =>
  !thing.surprise || !sides.includes(thing.side);

export const conceal: Concealer<FrontierScenario, FrontierView> = {
  scenario(scenario, sides) {
    const tasksOf = (side: Side) => (sides.includes(side) ? NO_TASKS : scenario.tasks[side]);
    const sheet = sheetOf(scenario)
      ?.map(({ title, blocks }) => ({
        title,
        blocks: blocks.filter(({ secretOf }) => !secretOf || !sides.includes(secretOf)),
      }))
      .filter(({ blocks }) => blocks.length > 0);
    return {
      ...scenario,
      sheet,
      tasks: { red: tasksOf("red"), blue: tasksOf("blue") },
      arrivals: scenario.arrivals.filter(isKnown(sides)),
      columns: scenario.columns.filter(isKnown(sides)),
    };
  },
  view(view, sides) {
    const unseen = view.waiting.filter((arrival) => !isKnown(sides)(arrival));
    const wavesLeft = view.wavesLeft.filter(isKnown(sides));
    if (unseen.length === 0) return { ...view, wavesLeft };
    const unseenOf = (side: Side) => unseen.filter((arrival) => arrival.side === side);
    const exhaustionOf = (side: Side) =>
      view.exhaustion[side] && { ...view.exhaustion[side], ...view.exhaustion[side].seen };
    const secretRoll = view.columnRoll?.surprise && view.mover && sides.includes(view.mover);
    return {
      ...view,
      wavesLeft,
      waiting: view.waiting.filter(isKnown(sides)),
      strength: {
        red: view.strength.red - unseenOf("red").length,
        blue: view.strength.blue - unseenOf("blue").length,
      },
      exhaustion: {
        red: sides.includes("red") ? exhaustionOf("red") : view.exhaustion.red,
        blue: sides.includes("blue") ? exhaustionOf("blue") : view.exhaustion.blue,
      },
      columnRoll: secretRoll ? null : view.columnRoll,
    };
  },
};
