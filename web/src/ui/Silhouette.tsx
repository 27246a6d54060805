// A figure as an SVG group, in the current colour.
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
