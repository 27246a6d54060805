// A bridge is a road that crosses water. This finds the road that a tap on the water asks for.
import type { Script } from "../../../features/editor/script";
import type { Point } from "../../../ui/camera";
import { beside, facingsOf, groundAt, squareAt, turned } from "../map/geometry";
import type { Facing, FrontierScenario, Square } from "../types";
import { among, cutRoads, layRoad } from "./ground";
import { edgesNear } from "./squares";

/** The squares from one bank to the other, by the shortest way that has land at both ends. */
export function crossingAt(scenario: FrontierScenario, at: Point): Square[] | undefined {
  const square = squareAt(scenario, at);
  if (!square || !groundAt(scenario, square)?.river) {
    const [edge] = edgesNear(scenario, at);
    return scenario.riverLines.find((pair) => pair.join("/") === edge);
  }
  const toBank = (from: Square, facing: Facing): Square[] => {
    const next = beside(scenario, from, facing);
    if (!next) return [];
    return groundAt(scenario, next)?.river ? [next, ...toBank(next, facing)] : [next];
  };
  const banks = (path: Square[]) => path.filter((each) => !groundAt(scenario, each)?.river).length;
  const half = facingsOf(scenario).length / 2;
  const across = (on: Facing) => [
    ...toBank(square, turned(scenario, on, half)).reverse(),
    square,
    ...toBank(square, on),
  ];
  return facingsOf(scenario)
    .slice(0, half)
    .map(across)
    .sort((a, b) => banks(b) - banks(a) || a.length - b.length)[0];
}

/** Lays the road, or takes it up if it is all there. */
export function toggleBridge(script: Script, scenario: FrontierScenario, crossing: Square[]): void {
  const onIt = among(crossing);
  if (scenario.roads.filter((link) => link.every(onIt)).length < crossing.length - 1)
    layRoad(script, scenario, crossing);
  else
    cutRoads(
      script,
      scenario,
      () => false,
      (a, b) => onIt(a) && onIt(b),
    );
}
