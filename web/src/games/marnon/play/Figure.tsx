// Figures in the panel.

import type { ComponentChildren, ComponentProps } from "preact";
import type { Side } from "../../../engine/types";
import { Silhouette } from "../../../ui/Silhouette";
import { FIGURE } from "../map/Trays";

type Figure = keyof typeof FIGURE;

export function FigureIcon({ kind, size = 20 }: { kind: Figure; size?: number }) {
  return (
    <svg class="war-icon" viewBox="-12 -12 24 24" width={size} height={size} aria-hidden="true">
      <Silhouette figure={FIGURE[kind]} x={0} y={0} size={24} />
    </svg>
  );
}

type Props = ComponentProps<"button"> & {
  side: Side;
  kind: Figure;
  label: string;
  children?: ComponentChildren;
};

/** A figure on its base, to be pressed. */
export function FigureButton({ side, kind, label, children, class: more = "", ...props }: Props) {
  return (
    <button type="button" class={`war-figure ${side} ${more}`} aria-label={label} title={label} {...props}>
      <FigureIcon kind={kind} size={26} />
      {children && <span>{children}</span>}
    </button>
  );
}
