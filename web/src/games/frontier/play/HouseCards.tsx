// The odds of shooting, and of a battle under house rules, with each modifier and what each face does.
import { capital, happens, percent } from "../../../ui/format";
import { SideMark } from "../../../ui/SideMark";
import type { BattleOdds, Modifier, PlacedUnit, ShootOdds, Throw } from "../types";
import { type Harm, harmToAttacker, harmToDefender, meanLoss } from "./harm";
import { Faces } from "./Throws";

export const diceWords = (dice: number) => `${dice || "no"} ${dice === 1 ? "die" : "dice"}`;

function Thrower({ piece, dice, modifiers }: { piece: PlacedUnit; dice: Throw; modifiers: Modifier[] }) {
  const onPower = ({ changes }: Modifier) => changes === "die" && dice.table === "power";
  return (
    <div class="fr-thrower">
      <p>
        <SideMark side={piece.side} /> {piece.name}: <b>{diceWords(dice.dice)}</b>
        {dice.table === "power" && ` at power ${piece.power}`}
      </p>
      {modifiers.map((modifier, index) => (
        <p key={index} class={modifier.amount > 0 ? "" : "problem"}>
          <b>
            {capital(
              onPower(modifier) ? modifier.change.replace("each die", "power") : modifier.change,
            ).replace("-", "−")}
          </b>
          : {modifier.text}
        </p>
      ))}
      <Faces throw={dice} />
    </div>
  );
}

const RollsForHits = ({ pieces }: { pieces: PlacedUnit[] }) =>
  pieces.some((piece) => piece.rollsForHits) ? (
    <p class="soft">The odds allow for the roll that follows a hit.</p>
  ) : null;

export function ShootCard({ odds, heading }: { odds: ShootOdds; heading: string }) {
  const harm = harmToDefender(odds);
  const figure = (chance: number, words: string) => (
    <span>
      <b>{percent(chance)}</b> {words}
    </span>
  );
  return (
    <div class="fr-card">
      <p class="caption">{heading}</p>
      <div class="fr-outcomes">
        {harm.harmed > harm.lost + 1e-9 && figure(harm.harmed, "harmed")}
        {harm.pinned > 0 && figure(harm.pinned, "pinned")}
        {harm.retreats > 0 && figure(harm.retreats, "driven back")}
        {figure(harm.lost, "destroyed")}
      </div>
      <p>
        The shot {happens(harm.harmed, "does harm")}
        {harm.strength > 1 && harm.loss > 0 && `, and on average takes ${meanLoss(harm)} strength`}.
      </p>
      <Thrower piece={odds.attacker} dice={odds.attackerThrow} modifiers={odds.attackerModifiers} />
      <RollsForHits pieces={[odds.defender]} />
    </div>
  );
}

export function HouseBattleCard({ odds, heading }: { odds: BattleOdds; heading: string }) {
  const harms = [harmToAttacker(odds), harmToDefender(odds)];
  const row = (name: string, figure: (harm: Harm) => string) => (
    <tr>
      <th scope="row">{name}</th>
      {harms.map((harm) => (
        <td key={harm.piece.id} class="fr-figure">
          <b>{figure(harm)}</b>
        </td>
      ))}
    </tr>
  );
  const ifPossible = (name: string, key: "retreats" | "pinned") =>
    harms.some((harm) => harm[key] > 0) && row(name, (harm) => percent(harm[key]));
  return (
    <div class="fr-card">
      <p class="caption">{heading}</p>
      <table class="fr-table">
        <thead>
          <tr>
            <td />
            {harms.map(({ piece }, index) => (
              <th key={piece.id} scope="col" class="fr-figure">
                <SideMark side={piece.side} /> {index ? "Defender" : "Attacker"}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("Destroyed", ({ lost }) => percent(lost))}
          {ifPossible("Driven back", "retreats")}
          {ifPossible("Pinned", "pinned")}
          {row("Unharmed", ({ harmed }) => percent(1 - harmed))}
          {harms.some(({ strength }) => strength > 1) && row("Average loss", meanLoss)}
        </tbody>
      </table>
      <Thrower piece={odds.attacker} dice={odds.attackerThrow} modifiers={odds.attackerModifiers} />
      <Thrower piece={odds.defender} dice={odds.defenderThrow} modifiers={odds.defenderModifiers} />
      <RollsForHits pieces={[odds.attacker, odds.defender]} />
    </div>
  );
}
