// Red is a dark square and Blue a pale disc, so that colour alone never tells them apart.
import type { Side } from "../engine/types";

export function SideMark({ side }: { side: Side }) {
  return <span class={`side-mark ${side}`} aria-hidden="true" />;
}
