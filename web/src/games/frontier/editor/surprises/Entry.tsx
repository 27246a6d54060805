// Where a piece comes on, as part of a sentence.
import type { Side } from "../../../../engine/types";
import { named, Word } from "../../../../features/editor/sentence";
import { Places } from "../../../../features/editor/surprises/Places";
import { facingsOf } from "../../map/geometry";
import type { Facing, FrontierScenario, Square } from "../../types";
import { compact } from "../squares";

export interface Way {
  /** In order of preference. */
  squares: Square[];
  facing: Facing;
}

export const shownSquares = (squares: Square[]) => compact(squares).join(" ").replaceAll(":", "–");

/** An open square on the side's usual edge, for a new entry until the map is tapped. */
export function homeOf({ ground, height }: FrontierScenario, side: Side): Way {
  const open = ground.filter(({ blocked }) => !blocked);
  const edge = open.find(({ y }) => y === (side === "red" ? 0 : height - 1)) ?? open[0];
  return { squares: [edge?.square ?? "a1"], facing: side === "red" ? "north" : "south" };
}

interface Props extends Way {
  scenario: FrontierScenario;
  name: string;
  onChange(way: Way): void;
}

export function Entry({ scenario, name, squares, facing, onChange }: Props) {
  return (
    <>
      at
      <Places
        name={name}
        label="Where it comes on"
        shown={squares.join(" or ")}
        places={squares}
        onChange={(next) => onChange({ squares: next, facing })}
      />
      facing
      <Word
        label="Facing"
        options={named(facingsOf(scenario))}
        value={facing}
        onChange={(next) => onChange({ squares, facing: next as Facing })}
      />
    </>
  );
}
