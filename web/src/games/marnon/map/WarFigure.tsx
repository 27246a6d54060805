// One kind of figure, as its side's army has it.
import type { Side } from "../../../engine/types";
import { lookOf, useArmies } from "../../../ui/armies";
import { Likeness } from "../../../ui/Silhouette";

const FIGURES = {
  inf: ["infantry", "foot"],
  cav: ["cavalry", "horse"],
  art: ["artillery", "gun"],
  eng: ["engineers", "engineer"],
  leader: ["command", "leader"],
} as const;

export type FigureKind = keyof typeof FIGURES;

interface Props {
  /** Without it, the figure stands for both sides. */
  side?: Side;
  kind: FigureKind;
  x?: number;
  y?: number;
  size: number;
}

export function WarFigure({ side, kind, ...place }: Props) {
  const [troop, figure] = FIGURES[kind];
  const armies = useArmies();
  const look = side ? lookOf(armies, side, troop) : armies?.looks.find((each) => each.troop === troop);
  return <Likeness look={look} figure={figure} {...place} />;
}
