// The battlefield without its pieces.
import { useMemo } from "preact/hooks";
import type { FrontierScenario, Ground as Patch } from "../types";
import {
  beside,
  boxOf,
  centreOf,
  centreOfCell,
  facingsOf,
  fileLetter,
  gridOf,
  groundAt,
  toward,
} from "./geometry";
import { bridgePath, gridPath, roadPath, streamPath, wallPath } from "./lines";
import { OwnTerrain } from "./OwnTerrain";
import { hachures, outline, rimOf, shapeOf } from "./outline";
import { Crags, Houses, Ripples, Trees, Tufts } from "./Scenery";
import "./ground.css";

interface Props {
  scenario: FrontierScenario;
  small?: boolean;
}

export const marginOf = (small?: boolean) => (small ? 10 : undefined);

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Everything that never changes in a battle. It is drawn once for each scenario. */
export function Ground({ scenario, small }: Props) {
  return useMemo(() => {
    const { width, height } = boxOf(scenario, 0);
    const rim = shapeOf(rimOf(scenario));
    return (
      <g class="fr-ground" data-grid={scenario.grid}>
        <rect class="fr-paper" {...boxOf(scenario, marginOf(small))} />
        {/* An inner svg clips what runs on beyond the board. */}
        <svg width={width} height={height} role="presentation">
          <Terrain scenario={scenario} />
          {!small && <Levels scenario={scenario} />}
        </svg>
        <path class="fr-paper" fill-rule="evenodd" d={`M-1-1H${width + 1}V${height + 1}H-1z${rim}`} />
        <path class="fr-surround" fill-rule="evenodd" d={`M0 0H${width}V${height}H0z${rim}`} />
        <rect class="fr-neatline" width={width} height={height} />
        <path class="fr-neatline" d={rim} />
        <rect class="fr-neatline fr-outer" {...boxOf(scenario, 6)} />
        {!small && <Coordinates scenario={scenario} />}
      </g>
    );
  }, [scenario, small]);
}

/** The rules do not say whether blocked ground is a lake or a crag. It is a lake where it lies low, and
    some part of it is beside water or clear of the hills. */
function lakesOf(scenario: FrontierScenario): Set<Patch> {
  const around = (patch: Patch) =>
    facingsOf(scenario).flatMap((facing) => groundAt(scenario, beside(scenario, patch.square, facing)) ?? []);
  const low = (patch: Patch) => patch.blocked && patch.level === 0;
  const wet = (patch: Patch) =>
    around(patch).some((next) => next.river) || around(patch).every((next) => next.level === 0);
  const lakes = new Set(scenario.ground.filter((patch) => low(patch) && wet(patch)));
  for (const patch of lakes) for (const next of around(patch).filter(low)) lakes.add(next);
  return lakes;
}

function Terrain({ scenario }: Props) {
  const lakes = lakesOf(scenario);
  // A river runs on through a ford.
  const fords = scenario.terrains.flatMap(({ name, look }) => (look === "ford" ? name : []));
  const water = (patch: Patch) =>
    patch.river || lakes.has(patch) || fords.some((name) => patch.terrain.includes(name));
  const crag = (patch: Patch) => patch.blocked && !lakes.has(patch);
  const where = (test: (patch: Patch) => boolean) =>
    scenario.ground.filter(test).map(({ square }) => centreOf(scenario, square));
  const shape = (test: (patch: Patch) => boolean, inset: number, waver = 4) =>
    shapeOf(outline(scenario, test, { inset, waver }));
  const [stream, road, wall] = [
    streamPath(scenario, scenario.riverLines),
    roadPath(scenario),
    wallPath(scenario, scenario.walls),
  ];
  return (
    <>
      <Hills scenario={scenario} />
      <Tufts
        centres={where(
          (patch) => !patch.wood && !patch.town && !patch.river && !patch.blocked && !patch.terrain[0],
        )}
      />
      <path class="fr-wood" d={shape((patch) => patch.wood, 1)} />
      <path class="fr-town" d={shape((patch) => patch.town, 1, 1)} />
      <path class="fr-scree" d={shape(crag, 2)} />
      <path class="fr-bank" d={stream} />
      <path class="fr-water" d={shape(water, 6, 8)} />
      <path class="fr-lake" d={shape((patch) => lakes.has(patch), 13)} />
      <path class="fr-stream" d={stream} />
      <Ripples centres={where(water)} />
      <OwnTerrain scenario={scenario} />
      <path class="fr-grid" d={gridPath(scenario)} />
      <Trees grid={scenario.grid} centres={where((patch) => patch.wood)} />
      <path class="fr-verge" d={road} />
      <path class="fr-road" d={road} />
      <path class="fr-bridge" d={bridgePath(scenario)} />
      <Houses grid={scenario.grid} centres={where((patch) => patch.town)} />
      <Crags centres={where(crag)} />
      <path class="fr-wall" d={wall} />
      <path class="fr-wall-stones" d={wall} />
    </>
  );
}

function Hills({ scenario }: Props) {
  const top = Math.max(...scenario.ground.map((patch) => patch.level));
  const hill = (below: number) => {
    const above = (patch: Patch) => patch.level > below;
    const crest = outline(scenario, above, { inset: 24, waver: 6, round: true });
    // Two levels that rise together interleave their strokes, so a cliff is twice as dark.
    return (
      <g key={below}>
        <path class="fr-hill" d={shapeOf(outline(scenario, above, { inset: -1, waver: 6, round: true }))} />
        <path class="fr-hachures" d={hachures(crest, 25, 6, (below % 2) * 3)} />
      </g>
    );
  };
  return <>{range(top).map(hill)}</>;
}

function Levels({ scenario }: Props) {
  const level = (patch: Patch) => {
    const { x, y } = toward(centreOf(scenario, patch.square), gridOf(scenario).heightAt, 1);
    return (
      <text key={patch.square} x={x} y={y}>
        {patch.level}
      </text>
    );
  };
  return <g class="fr-levels">{scenario.ground.filter((patch) => patch.level > 0).map(level)}</g>;
}

function Coordinates({ scenario }: Props) {
  const { width, height } = boxOf(scenario, 0);
  const centre = (x: number, y: number) => centreOfCell(scenario, { x, y });
  const both = (label: string | number, ...places: [number, number][]) =>
    places.map(([x, y]) => (
      <text key={`${x} ${y}`} x={x} y={y + 6}>
        {label}
      </text>
    ));
  return (
    <g class="fr-coordinates">
      {range(scenario.width).map((x) =>
        both(fileLetter(x), [centre(x, 0).x, -20], [centre(x, 0).x, height + 19]),
      )}
      {range(scenario.height).map((y) =>
        both(y + 1, [-20, centre(0, y).y], [width + 20, centre(scenario.width - 1, y).y]),
      )}
    </g>
  );
}
