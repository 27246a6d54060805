// The calculator's answer for an attack on the map.
import { Deeper } from "../../ui/Deeper";
import { happens } from "../../ui/format";
import { Forecast } from "./play/Forecast";
import type { Odds as AttackOdds, MarnonScenario } from "./types";

export function Odds({ scenario, odds }: { scenario: MarnonScenario; odds: unknown }) {
  const attack = odds as AttackOdds;
  const target = scenario.areas.find(({ id }) => id === attack.to)?.name;
  return (
    <>
      <h2>The attack {happens(attack.taken, `takes ${target}`)}.</h2>
      {attack.attackerRouted > 0 && <p>The attack {happens(attack.attackerRouted, "ends in a rout")}.</p>}
      {attack.defenderRouted > 0 && <p>The defence {happens(attack.defenderRouted, "ends in a rout")}.</p>}
      <Deeper title="The dice and the exact odds">
        <Forecast war={{ scenario }} odds={attack} />
      </Deeper>
    </>
  );
}
