// The Mission tab's chosen objective: its worth, its holder, its extent and its name.

import type { Side } from "../../../engine/types";
import type { Change } from "../../../features/editor/draft";
import { tryChange } from "../../../features/editor/Field";
import { Group, HolderChoice } from "../../../features/editor/parts";
import { Word } from "../../../features/editor/sentence";
import { Places } from "../../../features/editor/surprises/Places";
import { Button } from "../../../ui/Button";
import { Stepper } from "../../../ui/Stepper";
import type { Objective, Square } from "../types";
import { PlaceName } from "./GroundPage";
import { ABOUT_AN_OBJECTIVE } from "./ground";
import { limitsOf } from "./rules/statements";
import { compact } from "./squares";
import { shownSquares } from "./surprises/Entry";
import type { ToolContext } from "./toolState";

export const AIMS = ["objective|exit|deploy|break"];

const HOLDING = [
  { value: "alone", label: "the only side in it" },
  { value: "most", label: "the side with more pieces in it" },
];

export const aimAt =
  (square: Square, points: number, holder: Side | null): Change =>
  (script) =>
    script.state(["objective", square], `${points} ${holder ?? ""}`, AIMS);

export function ChosenObjective({
  objective: { square, points, holder, squares, held, earns },
  ...context
}: ToolContext & { objective: Objective }) {
  const { draft, scenario } = context;
  const remove = () => draft.edit((script) => script.remove([ABOUT_AN_OBJECTIVE, square]));
  const state = (keyword: string, value: string | number | null) =>
    tryChange(draft, (script) => script.state([keyword, square], value, ["objective", square]));
  return (
    <Group title={`The objective at ${square}`} wanted>
      <Stepper
        label="Points"
        value={points}
        least={1}
        most={limitsOf(context.scenario).points}
        onChange={(worth) => draft.edit(aimAt(square, worth, holder))}
      />
      <Stepper
        label="Points for each sequence held"
        value={earns}
        most={limitsOf(context.scenario).points}
        onChange={(each) => state("earn", each || null)}
      />
      <div class="hr-sentence">
        It covers
        <Places
          name={`extent ${square}`}
          label="It covers"
          shown={shownSquares(squares)}
          places={squares}
          onChange={(all) => state("extent", compact(all.filter((each) => each !== square)).join(" "))}
        />
        {squares.length > 1 && (
          <>
            and goes to{" "}
            <Word
              label="It goes to"
              options={HOLDING}
              value={held}
              onChange={(rule) => state("held", rule === "alone" ? null : rule)}
            />
          </>
        )}
      </div>
      <HolderChoice
        legend="Held at the start by"
        scenario={scenario}
        value={holder}
        onChange={(side) => draft.edit(aimAt(square, points, side))}
      />
      <div class="ed-named">
        <PlaceName {...context} square={square} />
        <Button onClick={remove}>Remove</Button>
      </div>
    </Group>
  );
}
