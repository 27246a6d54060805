import { BattleCard, FireCard } from "./play/Cards";
import type { BattleOdds, FireOdds } from "./types";

export function Odds({ odds }: { odds: unknown }) {
  const known = odds as BattleOdds | FireOdds;
  return known.kind === "battle" ? (
    <BattleCard odds={known} heading="The battle" />
  ) : (
    <FireCard odds={known} />
  );
}
