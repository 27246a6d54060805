// An area's battlefield is a battle's ground, with `field AREA` before each statement.
import { engine } from "../../../engine/client";
import type { Script } from "../../../features/editor/script";
import type { FrontierScenario } from "../../frontier/types";
import type { AreaId } from "../../marnon/types";
import type { CampaignScenario } from "../types";

export function setField(script: Script, area: AreaId, statements: string[]): void {
  const start = ["field", area];
  script.set(
    start,
    statements.map((statement) => [...start, statement].join(" ")),
  );
}

/** All but the `game` line, with their comments. */
export function statementsOf(file: string): string[] {
  const lines = file.split("\n");
  return engine
    .statements(file)
    .statements.slice(1)
    .map(({ line }) => lines[line - 1] ?? "");
}

/** It offers the kinds of ground that the battles' rules know. */
export function blankField({ battleRules }: CampaignScenario): string[] {
  const ruled =
    battleRules && engine.inspect(engine.withRules("sandtable 1\ngame frontier\n", battleRules.text));
  const terrains = (ruled?.scenario as FrontierScenario | undefined)?.terrains ?? [];
  return [
    "board 11 11",
    "objective f6 25",
    "option walls cover",
    ...terrains.map(({ name }) => `terrain ${name}`),
  ];
}
