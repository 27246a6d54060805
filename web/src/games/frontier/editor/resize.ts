// Gives the board another size, and says what that costs.
import type { Draft } from "../../../features/editor/draft";
import type { Script } from "../../../features/editor/script";
import { count } from "../../../ui/format";
import { type Board, gridOf } from "../map/geometry";
import type { FrontierScenario, Square } from "../types";
import { cropForces } from "./forces";
import { ABOUT_AN_OBJECTIVE, clear, cutEdges, dropAt, dropEdges, EDGES, TERRAINS, unpaint } from "./ground";
import { isOn } from "./squares";

export function resize(script: Script, board: Board): void {
  const gone = (square: Square) => !isOn(board, square);
  script.within("", () => script.state(["board"], `${board.width} ${board.height}`, ["game"]));
  script.everywhere(() => crop(script, board, gone));
}

function crop(script: Script, board: Board, gone: (square: Square) => boolean): void {
  clear(script, board, gone);
  dropEdges(script, ["clear", ["road", ...EDGES].join("|")], (pair) => pair.length === 2 && pair.some(gone));
  unpaint(script, ["clear", "*"], gone);
  for (const keyword of EDGES) cutEdges(script, keyword, (pair) => pair.some(gone));
  unpaint(script, ["deploy", "*"], gone);
  unpaint(script, ["exit", "*", "*", "*"], gone);
  dropAt(script, ABOUT_AN_OBJECTIVE, 1, gone);
  unpaint(script, ["extent", "*"], gone);
  cropForces(script, gone);
}

function thingsOn(scenario: FrontierScenario): Record<string, number> {
  const { pieces, arrivals, objectives, ground, walls, riverLines, roads, labels, deploy, exits } = scenario;
  const { cell } = gridOf(scenario);
  return {
    piece: pieces.length,
    arrival: arrivals.length,
    objective: objectives.length,
    "place name": labels.length,
    [`terrain ${cell}`]: ground.filter(
      (each) => each.level > 0 || each.terrain.length > 0 || TERRAINS.some((kind) => each[kind]),
    ).length,
    [`deployment ${cell}`]: deploy.red.length + deploy.blue.length,
    [`exit ${cell}`]: exits.flatMap(({ squares }) => squares).length,
    "wall length": walls.length,
    "river length": riverLines.length,
    "road length": roads.length,
  };
}

/** Gives what was lost, as "2 pieces". */
export function resizeDraft(draft: Draft, board: Board): string[] {
  const things = () => thingsOn(draft.inspection.value.scenario as FrontierScenario);
  const before = things();
  draft.edit((script) => resize(script, board));
  return Object.entries(things()).flatMap(([thing, left]) => {
    const gone = (before[thing] ?? 0) - left;
    return gone > 0 ? count(gone, thing) : [];
  });
}
