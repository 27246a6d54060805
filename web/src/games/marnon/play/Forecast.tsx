// Before an attack: where each die comes from, and the exact odds.

import type { Side } from "../../../engine/types";
import { opponentOf } from "../../../table/setup";
import { percent } from "../../../ui/format";
import { KIND_NAME, KINDS, neutralName } from "../force";
import type { Attack, DiceSource, Odds } from "../types";
import { nameOf, type WithScenario } from "./war";

export function Sources({ war, attack }: { war: WithScenario; attack: Attack }) {
  const dice = (side: Side | null, total: number, sources: DiceSource[]) => (
    <div>
      <h3 class={`war-side ${side ?? ""}`}>
        {side ? war.scenario.sides[side] : neutralName(war.scenario, attack.to)}: {total}{" "}
        {total === 1 ? "die" : "dice"}
      </h3>
      <ul class="war-sources bare-list">
        {sources.map(({ source, dice, text }) => (
          <li key={source}>
            {text} <b>{dice}</b>
          </li>
        ))}
      </ul>
    </div>
  );
  return (
    <div class="war-columns">
      {dice(attack.attacker, attack.attackerDice, attack.attackerSources)}
      {dice(attack.neutral ? null : opponentOf(attack.attacker), attack.defenderDice, attack.defenderSources)}
    </div>
  );
}

export function Forecast({ war, odds }: { war: WithScenario; odds: Odds }) {
  const { sides } = war.scenario;
  const present = KINDS.filter((kind) => odds.attackerLosses[kind] + odds.defenderLosses[kind] > 0);
  const rows = [
    ["Routed", percent(odds.attackerRouted), percent(odds.defenderRouted)],
    ["Some retreat", percent(odds.attackerRetreats), percent(odds.defenderRetreats)],
    ...present.map((kind) => [
      `${KIND_NAME[kind]} lost, on average`,
      odds.attackerLosses[kind].toFixed(2),
      odds.defenderLosses[kind].toFixed(2),
    ]),
  ];
  return (
    <div class="war-part war-forecast">
      <h2>
        {percent(odds.taken)} chance of taking {nameOf(war, odds.to)}
      </h2>
      <Sources war={war} attack={odds} />
      {odds.cornered && (
        <p class="soft">
          {odds.neutral ? "Neutrals never retreat: they surrender instead." : "The defenders have no refuge."}
        </p>
      )}
      <table class="war-table">
        <thead>
          <tr>
            <td />
            <th scope="col">{sides[odds.attacker]}</th>
            <th scope="col">{odds.neutral ? "Neutrals" : sides[opponentOf(odds.attacker)]}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ours, theirs]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{ours}</td>
              <td>{theirs}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
