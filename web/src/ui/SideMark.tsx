// One side is a square and the other a disc, one dark and one pale, so that colour alone never tells them apart.
import type { Side } from "../engine/types";
import { useArmies } from "./armies";
import { FlagIcon } from "./Flag";

/** `flagged` adds the side's flag, if it has one. */
export function SideMark({ side, flagged }: { side: Side; flagged?: boolean }) {
  const flag = useArmies()?.[side].flag;
  return (
    <>
      <span class={`side-mark ${side}`} aria-hidden="true" />
      {flagged && flag && <FlagIcon flag={flag} side={side} />}
    </>
  );
}
