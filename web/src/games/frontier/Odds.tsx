// The calculator's answer for a battle or a shot.
import { Deeper } from "../../ui/Deeper";
import { happens } from "../../ui/format";
import { BattleCard, FireCard } from "./play/Cards";
import type { FrontierOdds } from "./types";

export function Odds({ odds }: { odds: unknown }) {
  const known = odds as FrontierOdds;
  if (known.kind === "battle")
    return (
      <>
        <h2>The defender {happens(known.defenderLost, "falls")}.</h2>
        <p>The attacker {happens(known.attackerLost, "falls")}.</p>
        <Deeper title="The dice and the exact odds">
          <BattleCard odds={known} heading="The battle" />
        </Deeper>
      </>
    );
  if (known.kind === "shoot") return <h2>The target {happens(known.defenderLost, "falls")}.</h2>;
  return (
    <>
      <h2>The shot {happens(known.enemyHit, "hits an enemy")}.</h2>
      {known.friendHit > 0 && <p>It {happens(known.friendHit, "hits a friend")}.</p>}
      <Deeper title="The dice and the exact odds">
        <FireCard odds={known} />
      </Deeper>
    </>
  );
}
