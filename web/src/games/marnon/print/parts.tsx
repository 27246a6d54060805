// A war's own parts of print-and-play.

import type { Position } from "../../../engine/engine";
import type { Side } from "../../../engine/types";
import { Boxes, Headings } from "../../../features/print/PrintPage";
import type { Counter } from "../../../features/print/printer";
import { SIDES } from "../../../table/setup";
import { useArmies } from "../../../ui/armies";
import { Flag } from "../../../ui/Flag";
import { count } from "../../../ui/format";
import { Silhouette } from "../../../ui/Silhouette";
import { areaName, inWords, KIND_NAME, KINDS, leaderName, named } from "../force";
import { INK, NEUTRAL_TRAY, PAPER, TRAY } from "../map/inks";
import { isTown } from "../map/lettering";
import { type FigureKind, WarFigure } from "../map/WarFigure";
import { Bridge, STAR_FORT } from "../map/Works";
import type { Kind, MarnonScenario, MarnonView } from "../types";
import "./print.css";

export type War = Position<MarnonScenario, MarnonView>;

/** A pool may be made as good as endless. */
const MOST_OF_A_KIND = 40;
const MOST_BRIDGES = 8;

/** The counters that a side can need: its pool or its first figures, and then its arrivals, which no pool limits. */
function poolOf({ scenario, view }: War, side: Side, kind: Kind): number {
  const due = view.reinforcements.reduce((sum, each) => sum + (each.side === side ? each.force[kind] : 0), 0);
  return Math.min(MOST_OF_A_KIND, Math.max(scenario.pools[side][kind], view.onMap[side][kind]) + due);
}

const neutralsOf = ({ view }: War, kind: Kind) =>
  Math.min(
    MOST_OF_A_KIND,
    view.areas.reduce((sum, area) => sum + (area.neutral ? area[kind] : 0), 0),
  );

export function Roster({ side, ...war }: War & { side: Side }) {
  const { scenario, view } = war;
  const capital = scenario.capitals[side];
  const divisions = view.areas.flatMap(({ id }) => {
    const names = view.divisions
      .filter((each) => each.side === side && each.area === id)
      .map(({ name }) => name);
    return names.length > 0 ? `${areaName(scenario, id)}: ${names.join(", ")}.` : [];
  });
  return (
    <>
      <table>
        <Headings names={["Area", "Leaders", ...KINDS.map((kind) => KIND_NAME[kind])]} />
        <tbody>
          {view.areas
            .filter((area) => area.side === side)
            .map((area) => (
              <tr key={area.id}>
                <th scope="row">{areaName(scenario, area.id)}</th>
                <td>{named(scenario, side, area).leaders.join(", ")}</td>
                {KINDS.map((kind) => (
                  <td key={kind}>
                    {area[kind] > 0 && (
                      <>
                        {area[kind]} <Boxes number={Math.min(MOST_OF_A_KIND, area[kind])} />
                      </>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          <tr>
            <th scope="row">Left in the pool</th>
            <td>{view.lostLeaders[side].map((id) => leaderName(scenario, side, id)).join(", ")}</td>
            {KINDS.map((kind) => (
              <td key={kind}>{view.poolLeft[side][kind]}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {divisions.length > 0 && (
        <p>
          <b>Divisions.</b> {divisions.join(" ")}
        </p>
      )}
      <p>
        {capital && `Capital: ${areaName(scenario, capital)}. `}Dice for funds: {scenario.income[side]}. Funds
        in hand: {view.funds[side]}. Funds saved, turn by turn:
      </p>
      <p class="print-ledger">
        <Boxes number={scenario.limit} />
      </p>
    </>
  );
}

function Standard({ side }: { side: Side }) {
  const flag = useArmies()?.[side].flag;
  if (!flag) return <Silhouette figure="flag" size={78} />;
  return (
    <g transform="scale(1.3) translate(-30 -20)">
      <Flag flag={flag} side={side} />
    </g>
  );
}

function tray(side: Side | null, figure: FigureKind | "flag") {
  const { fill, figure: ink, edge, corner } = side ? TRAY[side] : NEUTRAL_TRAY;
  return (
    <g style={{ color: ink }}>
      <rect
        x="-52"
        y="-44"
        width="104"
        height="88"
        rx={corner * 4}
        fill={fill}
        stroke={edge}
        stroke-width="3"
      />
      {figure === "flag" ? (
        side && <Standard side={side} />
      ) : (
        <WarFigure side={side ?? undefined} kind={figure} size={78} />
      )}
    </g>
  );
}

const several = (number: number, counter: Counter) => Array.from({ length: number }, () => counter);

/** Those on the map bear their divisions' names. */
function troopCounters(war: War, side: Side, kind: Kind): Counter[] {
  const divisions = war.view.divisions.filter((each) => each.side === side && each.kind === kind);
  return Array.from({ length: poolOf(war, side, kind) }, (_, at) => ({
    face: tray(side, kind),
    name: divisions[at]?.name ?? KIND_NAME[kind],
  }));
}

export function counters(war: War): Counter[] {
  const { areas, leaders } = war.scenario;
  const scoring = areas.filter((area) => area.points > 0 || isTown(area));
  const rivers = areas.flatMap((area) => area.rivers).length / 2;
  const fort = <path d={STAR_FORT} transform="scale(1.8)" fill={PAPER} stroke={INK} stroke-width="1.5" />;
  const bridge = (
    <g transform="scale(4)">
      <Bridge at={[0, 0]} angle={0} />
    </g>
  );
  return [
    ...SIDES.flatMap((side) => [
      ...leaders[side].map((id) => ({
        face: tray(side, "leader"),
        name: leaderName(war.scenario, side, id),
      })),
      ...KINDS.flatMap((kind) => troopCounters(war, side, kind)),
      ...several(scoring.length, { face: tray(side, "flag"), name: "Held" }),
    ]),
    ...KINDS.flatMap((kind) => several(neutralsOf(war, kind), { face: tray(null, kind), name: "Neutral" })),
    ...several(areas.filter(({ terrain }) => terrain === "town").length, { face: fort, name: "Fortress" }),
    ...several(Math.min(MOST_BRIDGES, rivers), { face: bridge, name: "Bridge" }),
  ];
}

export function terms({ scenario, view }: War): string[] {
  const prizes = scenario.areas.flatMap(({ name, points }, index) => {
    const holder = view.areas[index]?.holder;
    return points > 0
      ? [`${name}, ${count(points, "point")}${holder ? ` (${scenario.sides[holder]})` : ""}`]
      : [];
  });
  const costs = KINDS.map((kind) => `${KIND_NAME[kind].toLowerCase()} ${scenario.costs[kind]}`);
  const neutrals = view.areas
    .filter(({ neutral }) => neutral)
    .map((area) => `${areaName(scenario, area.id)}, ${inWords(area)}`);
  const key = [
    scenario.crossings.length > 0 && "A ship shows how many troop figures may cross in a turn.",
    scenario.areas.some(({ revenue }) => revenue > 0) && "A coin shows an area's revenue.",
    view.reinforcements.length > 0 && "A tag shows the turn when troops are due there.",
  ];
  return [
    `Areas that score: ${prizes.join("; ") || "none"}.`,
    `Costs: ${costs.join(", ")}.`,
    neutrals.length > 0 ? `Neutral garrisons: ${neutrals.join("; ")}.` : "",
    key.filter(Boolean).join(" "),
  ].filter(Boolean);
}
