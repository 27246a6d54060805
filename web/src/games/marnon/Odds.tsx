import type { WarScenario } from "./map/survey";
import { Forecast } from "./play/Forecast";
import type { Odds as AttackOdds } from "./types";

export function Odds({ scenario, odds }: { scenario: WarScenario; odds: unknown }) {
  return <Forecast war={{ scenario }} odds={odds as AttackOdds} />;
}
