// Figures in the panel.

import type { ComponentChildren, ComponentProps } from "preact";
import type { Side } from "../../../engine/types";
import { type FigureKind, WarFigure } from "../map/WarFigure";

export function FigureIcon({ side, kind, size = 20 }: { side?: Side; kind: FigureKind; size?: number }) {
  return (
    <svg class="war-icon" viewBox="-12 -12 24 24" width={size} height={size} aria-hidden="true">
      <WarFigure side={side} kind={kind} size={24} />
    </svg>
  );
}

type Props = ComponentProps<"button"> & {
  side: Side;
  kind: FigureKind;
  label: string;
  children?: ComponentChildren;
};

/** A figure on its base, to be pressed. */
export function FigureButton({ side, kind, label, children, class: more = "", ...props }: Props) {
  return (
    <button type="button" class={`war-figure ${side} ${more}`} aria-label={label} title={label} {...props}>
      <FigureIcon side={side} kind={kind} size={26} />
      {children && <span>{children}</span>}
    </button>
  );
}
