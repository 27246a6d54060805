// The calculator's answer for a battle or a shot.
import { Deeper } from "../../ui/Deeper";
import { happens } from "../../ui/format";
import { BattleCard, FireCard } from "./play/Cards";
import { ShootCard } from "./play/HouseCards";
import { type Harm, harmToAttacker, harmToDefender, meanLoss } from "./play/harm";
import type { FrontierOdds } from "./types";

/** What may befall a piece short of being lost. */
function Setbacks({ harm }: { harm: Harm }) {
  const sentences = [
    harm.retreats > 0 && `It ${happens(harm.retreats, "gives ground")}.`,
    harm.pinned > 0 && `It ${happens(harm.pinned, "gets pinned")}.`,
    harm.strength > 1 && `On average it loses ${meanLoss(harm)} strength.`,
  ].filter(Boolean);
  return sentences.length > 0 ? <p>{sentences.join(" ")}</p> : null;
}

export function Odds({ odds }: { odds: unknown }) {
  const known = odds as FrontierOdds;
  if (known.kind === "battle")
    return (
      <>
        <h2>The defender {happens(known.defenderLost, "falls")}.</h2>
        <Setbacks harm={harmToDefender(known)} />
        <p>The attacker {happens(known.attackerLost, "falls")}.</p>
        <Setbacks harm={harmToAttacker(known)} />
        <Deeper title="The dice and the exact odds">
          <BattleCard odds={known} heading="The battle" />
        </Deeper>
      </>
    );
  if (known.kind === "shoot")
    return (
      <>
        <h2>The shot {happens(known.defenderHarmed, "does harm")}.</h2>
        <p>The target {happens(known.defenderLost, "falls")}.</p>
        <Setbacks harm={harmToDefender(known)} />
        <Deeper title="The dice and the exact odds">
          <ShootCard odds={known} heading="The shot" />
        </Deeper>
      </>
    );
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
