// The engine's odds, laid out with their reasons.
import { Die } from "../../../ui/Die";
import { capital, percent } from "../../../ui/format";
import { SideMark } from "../../../ui/SideMark";
import type { BattleOdds, Fall, FireOdds, Modifier, PlacedUnit } from "../types";
import { HouseBattleCard } from "./HouseCards";
import { isPlainBattle } from "./harm";

function Fighter({
  unit,
  modifiers,
  power = 1,
}: {
  unit: PlacedUnit;
  modifiers: Modifier[];
  power?: number;
}) {
  return (
    <div>
      <b>
        <SideMark side={unit.side} /> {unit.name}
      </b>
      <div class="fr-sum">
        Power <span>{unit.power}</span>
      </div>
      {modifiers.map(({ text, amount }, index) => (
        <div key={index} class={amount < 0 ? "fr-sum problem" : "fr-sum"}>
          {capital(text)} <span>{amount < 0 ? `−${-amount}` : `+${amount}`}</span>
        </div>
      ))}
      <div class="fr-sum fr-total">
        Strikes on <span>{power === 1 ? "1" : `1–${power}`}</span>
      </div>
    </div>
  );
}

export function BattleCard({ odds, heading }: { odds: BattleOdds; heading: string }) {
  if (!isPlainBattle(odds)) return <HouseBattleCard odds={odds} heading={heading} />;
  const { attacker, defender, outcomes } = odds;
  const shares = [
    { chance: outcomes.win, words: "attacker wins", look: `fr-${attacker.side}` },
    { chance: outcomes.both, words: "both fall", look: "fr-both" },
    { chance: outcomes.neither, words: "neither", look: "" },
    { chance: outcomes.loss, words: "defender wins", look: `fr-${defender.side}` },
  ];
  return (
    <div class="fr-card">
      <p class="caption">{heading}</p>
      <div class="fr-bar">
        {shares.map(
          ({ chance, words, look }) =>
            chance > 0 && <span key={words} class={look} style={{ flex: `${chance * 100} 0 0` }} />,
        )}
      </div>
      <div class="fr-outcomes">
        {shares.map(({ chance, words }) => (
          <span key={words}>
            <b>{percent(chance)}</b> {words}
          </span>
        ))}
      </div>
      <div class="fr-fighters">
        <Fighter unit={attacker} modifiers={odds.attackerModifiers} power={odds.attackerPower} />
        <Fighter unit={defender} modifiers={odds.defenderModifiers} power={odds.defenderPower} />
      </div>
    </div>
  );
}

function fallWords({ square, inField, piece, direct, hitsOn }: Fall): string {
  if (!square) return "off the board";
  if (!inField) return `${square}, out of the field`;
  return piece
    ? `${square}, ${piece.name}: ${direct ? "direct" : "indirect"}, hit on ${hitsOn.join(",\u00a0")}`
    : `${square}, empty`;
}

export function FireCard({ odds }: { odds: FireOdds }) {
  return (
    <div class="fr-card">
      <p class="caption">A shot at {odds.target}</p>
      <div class="fr-outcomes">
        <span>
          <b>{percent(odds.enemyHit)}</b> to hit an enemy
        </span>
        <span>
          <b class={odds.friendHit > 0 ? "problem" : ""}>{percent(odds.friendHit)}</b> to hit a friend
        </span>
      </div>
      <table class="fr-table" aria-label="Where the shot may fall">
        <tbody>
          {odds.falls.map((fall) => (
            <tr key={fall.drift} class={fall.hit > 0 ? "" : "soft"}>
              <td class="fr-figure">
                {fall.faces.map((face) => (
                  <Die key={face} face={face} size={16} />
                ))}
              </td>
              <td>
                {fall.piece && <SideMark side={fall.piece.side} />} {fallWords(fall)}
              </td>
              <td class="fr-figure">{fall.hit > 0 && percent(fall.hit)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
