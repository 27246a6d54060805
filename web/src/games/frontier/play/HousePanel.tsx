// What house rules add to the panel.
import type { Position } from "../../../engine/engine";
import type { Step } from "../../../engine/types";
import { SIDES } from "../../../table/setup";
import { Deeper } from "../../../ui/Deeper";
import { capital, inWords, percent } from "../../../ui/format";
import { SideMark } from "../../../ui/SideMark";
import { TerrainSwatch } from "../map/OwnTerrain";
import type { FrontierEvent, FrontierScenario, FrontierView, Targets, TerrainEffects } from "../types";
import { diceWords } from "./HouseCards";
import { latestThrows } from "./scene";
import { Faces, Rolled, rollsOf } from "./Throws";
import { exhaustionWords } from "./words";

type Props = Position<FrontierScenario, FrontierView>;

const MOST_COUNTERS = 10;

export function Activations({ view }: Props) {
  if (view.activations === null || !view.mover) return null;
  return (
    <p class="fr-activations">
      <span class="caption">Activations left</span> <b>{view.activations}</b>
      <span aria-hidden="true">
        {Array.from({ length: Math.min(view.activations, MOST_COUNTERS) }, (_, index) => (
          <SideMark key={index} side={view.mover ?? "red"} />
        ))}
      </span>
    </p>
  );
}

export function Exhaustions({ scenario, view }: Props) {
  if (!view.exhaustion.red && !view.exhaustion.blue) return null;
  return (
    <table class="fr-table">
      <thead>
        <tr>
          <th class="caption" colSpan={3}>
            Exhaustion
          </th>
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => {
          const state = view.exhaustion[side];
          return (
            state && (
              <tr key={side}>
                <th scope="row">
                  <SideMark side={side} />
                  <span class="unseen">{scenario.sides[side]}</span>
                </th>
                <td class="fr-gauge">
                  <div class="fr-bar">
                    <span
                      class={`fr-${side}`}
                      style={{ width: `${Math.min(1, state.lost / state.limit) * 100}%` }}
                    />
                  </div>
                </td>
                <td class="fr-figure">{exhaustionWords(state)}</td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

/** The roll that a piece's owner must make for the hits on it. */
export function HitsCard({ view }: Props) {
  if (!view.hits) return null;
  return (
    <div class="fr-card">
      <p class="caption">
        For the hits at {view.hits.square}: {diceWords(view.hits.throw.dice)}
      </p>
      <Faces throw={view.hits.throw} />
    </div>
  );
}

const OUTCOMES = ["damage", "pin", "retreat", "removal"];

/** The dice of the latest shot or battle stay up, with what came of them. */
export function LastThrows({ steps }: { steps: Step<FrontierEvent>[] }) {
  const events = latestThrows(steps);
  const rolls = events.flatMap(rollsOf);
  const outcome = events.flatMap(({ type, text }) => (OUTCOMES.includes(type) ? text : [])).join(" ");
  if (rolls.length === 0) return null;
  return (
    <div class="fr-card">
      <p class="caption">The last throw</p>
      {rolls.map((roll, index) => (
        <Rolled key={index} {...roll} />
      ))}
      {outcome && <p>{outcome}</p>}
    </div>
  );
}

/** Whom a piece could shoot at from a square, and why not at the others within its range. */
export function TargetList({ targets, moved }: { targets: Targets; moved: boolean }) {
  const barred = targets.barred.filter(({ inRange }) => inRange);
  const where = moved ? `From ${targets.piece.square}` : "From here";
  if (moved && !targets.now) return <p class="soft">After that move it may not shoot this turn.</p>;
  return (
    <div class="fr-targets">
      <p>
        {targets.targets.length > 0
          ? `${where}, it ${targets.now ? "can" : "could"} shoot at `
          : `${where}, it has no target`}
        {targets.targets
          .map(({ odds }) => `${odds.defender.square} (${percent(odds.defenderHarmed)} to harm)`)
          .join(", ")}
        .
      </p>
      {[...new Set(barred.map(({ reason }) => reason))].map((reason) => (
        <p key={reason} class="soft">
          {capital(reason)}.
        </p>
      ))}
    </div>
  );
}

export function TerrainKey({ scenario, effects }: { scenario: FrontierScenario } & TerrainEffects) {
  const lies = (name: string) => scenario.ground.some(({ terrain }) => terrain.includes(name));
  const terrains = scenario.terrains.filter(({ name }) => lies(name));
  if (terrains.length === 0) return null;
  return (
    <Deeper title="Key to the ground">
      {terrains.map(({ name, look }) => (
        <div key={name} class="fr-terrain">
          <TerrainSwatch look={look} />
          <p>
            <b>{inWords(name)}.</b> {effects[name]?.join(" ") || "No rule names it."}
          </p>
        </div>
      ))}
    </Deeper>
  );
}
