// A figure as an SVG group, in the current colour.
import type { Look } from "../engine/types";
import { type Drawing, FIGURES, type Figure } from "./figures";

export type { Figure };

interface Props {
  figure: Figure;
  /** Its centre, and the side of its square box. */
  x?: number;
  y?: number;
  size: number;
  /** It faces left. */
  flip?: boolean;
}

export function Silhouette({ figure, x = 0, y = 0, size, flip }: Props) {
  const { solid, lines }: Drawing = FIGURES[figure];
  const scale = size / 100;
  return (
    <g
      fill="currentColor"
      transform={`translate(${x} ${y}) scale(${flip ? -scale : scale} ${scale}) translate(-50 -50)`}
    >
      {solid.map((path) => (
        <path key={path} d={path} />
      ))}
      <g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
        {lines.map(([path, width]) => (
          <path key={path} d={path} stroke-width={width} />
        ))}
      </g>
    </g>
  );
}

/** The player's own picture, in a figure's place. Its inner group is the same everywhere, so a saved report has it once. */
export function OwnPicture({
  image,
  x = 0,
  y = 0,
  size,
}: { image: string } & Omit<Props, "figure" | "flip">) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
      <g>
        <image href={image} x="-50" y="-50" width="100" height="100" />
      </g>
    </g>
  );
}

/** A troop as its look has it, or else as the usual figure. */
export function Likeness({ look, figure, ...place }: Props & { look?: Look }) {
  if (look?.image) return <OwnPicture image={look.image} {...place} />;
  return <Silhouette figure={(look?.figure as Figure) ?? figure} {...place} />;
}
