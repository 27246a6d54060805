// The map as something to play on.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { actionData } from "../../../engine/actions";
import { PanZoom } from "../../../ui/PanZoom";
import { useRest } from "../../../ui/useRest";
import { kindsIn } from "../force";
import type { Group } from "../groups";
import { ActionArrows, Arrow } from "../map/Arrow";
import { chartOf } from "../map/charts";
import { SIDE_INK } from "../map/inks";
import { HEIGHT as TRAY_HEIGHT, Trays } from "../map/Trays";
import { WarMap } from "../map/WarMap";
import type { AreaId, Kind, MarnonView } from "../types";
import { Effect } from "./Effects";
import { KEYS_HELP, pressKey } from "./keys";
import { Marks, Washes } from "./Marks";
import { sceneOf } from "./stage";
import type { Orders } from "./useOrders";
import type { War } from "./war";

const SUGGESTED = "#1f7a45";
/** For a finger, a tray is 40 pixels high. The rest of its area picks it up too. */
const LEGIBLE = { mouse: 0.62, finger: 40 / TRAY_HEIGHT };

interface Props {
  war: War;
  staged: MarnonView;
  groups: Group[][];
  orders: Orders;
}

/** The value of a data attribute on what was hit, or on what holds it. */
function hit(event: Event, name: string): string | undefined {
  return (event.target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

function chosenOn(group: Group, { view, deciding }: War, orders: Orders): Kind | boolean {
  const { unit, riding, retreating } = orders;
  if (unit)
    return unit.group === group && (unit.force.leaders.length > 0 || (kindsIn(unit.force)[0] ?? false));
  const moving = riding ? view.onward : deciding && view.retreat;
  if (!moving || moving.from !== group.area || group.spent !== (group.side === view.mover)) return false;
  if (!riding && retreating) return group.force[retreating] > 0 && retreating;
  return !riding || group.force.leaders[0] === moving.force.leaders[0];
}

/** The areas that the player most needs to see: those to choose among, the fight, or else their own forces. */
function wantedOn(
  { view, table, deciding }: War,
  orders: Orders,
  groups: Group[][],
  suggested: AreaId[],
): AreaId[] {
  const marked = [...orders.targets, ...orders.towns.filter(({ problem }) => !problem)].map(
    ({ area }) => area,
  );
  const fight = view.combat ? [view.combat.from, view.combat.to] : [];
  const ours = groups
    .flat()
    .filter(({ side }) => (deciding ? side === deciding : table.players.includes(side)));
  const corps = ours.filter(({ force }) => force.leaders.length > 0);
  // A corps is listed twice, so that it counts for more than a garrison.
  const forces = [...corps, ...ours].map(({ area }) => area);
  return [marked, fight, suggested].find((areas) => areas.length > 0) ?? forces;
}

export function Board({ war, staged, groups, orders }: Props) {
  const { scenario, view, playing, suggestion } = war;
  const chart = chartOf(scenario);
  const [keyed, setKeyed] = useState(false);
  const parts = { war, chart, orders };
  const fight = playing?.event.type === "attack" ? playing.event : view.combat;
  const aimed = orders.aimed ?? orders.attack;
  const whenStill = useRest();
  const suggested = useMemo(
    () => (suggestion && !playing ? actionData(war.table.game, suggestion) : null),
    [suggestion, view, playing === null],
  );
  const scene =
    (playing && sceneOf(playing.event)) ??
    (keyed ? orders.pointed : null) ??
    orders.unit?.area ??
    view.retreat?.from;
  const centreOf = (area?: AreaId | null) => {
    const centre = chart.region.get(area ?? "")?.centre;
    return centre ? [{ x: centre[0], y: centre[1] }] : [];
  };
  const wanted = wantedOn(war, orders, groups, suggested?.places ?? []);

  // A button that has done its work leaves the panel, and would take the keyboard's place with it.
  const map = useRef<SVGGElement>(null);
  useEffect(() => {
    if (war.deciding && document.activeElement === document.body)
      map.current?.ownerSVGElement?.focus({ preventScroll: true });
  }, [war.deciding, orders.answer]);

  function onClick(event: MouseEvent) {
    const [action, area] = [hit(event, "action"), hit(event, "area")];
    setKeyed(false);
    if (action) return void orders.send([action]);
    if (!area) return orders.pick(null);
    const group = groups[view.areas.findIndex(({ id }) => id === area)]?.[Number(hit(event, "group"))];
    orders.press(area, group, hit(event, "kind") as Kind | undefined);
  }

  function hover(event: PointerEvent, area?: string) {
    if (event.pointerType !== "mouse") return;
    setKeyed(false);
    orders.point(area ?? null);
    if (area) orders.keep(area, false);
    whenStill(() => area && orders.keep(area, true));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || !pressKey(event.key, chart, orders)) return;
    event.preventDefault();
    setKeyed(true);
  }

  const arrows = (
    <>
      {fight && (
        <Arrow chart={chart} route={[fight.from, fight.to]} kind="attack" colour={SIDE_INK[fight.attacker]} />
      )}
      {aimed && <Arrow chart={chart} route={aimed.route} kind={aimed.kind} />}
      {suggested && <ActionArrows chart={chart} actions={[suggested]} colour={SUGGESTED} />}
    </>
  );
  return (
    <PanZoom
      box={chart.box}
      legible={LEGIBLE}
      wanted={wanted.flatMap(centreOf)}
      occasion={
        war.deciding &&
        [
          view.round,
          view.phase,
          war.deciding,
          orders.unit?.area,
          orders.riding,
          view.combat?.to,
          suggestion,
        ].join()
      }
      label={`The map. ${KEYS_HELP}`}
      meaning={[view.step, war.deciding, orders.unit?.area, orders.unit?.key, orders.town?.area].join()}
      onKeyDown={onKeyDown}
      follow={centreOf(scene)[0]}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the svg around it takes the keys */}
      <g
        ref={map}
        class="war-map"
        onClick={onClick}
        onPointerMove={(event) => hover(event, hit(event, "area"))}
        onPointerLeave={hover}
      >
        <rect {...chart.box} fill="transparent" />
        <WarMap scenario={scenario} view={staged} washes={<Washes {...parts} />} arrows={arrows}>
          <Trays chart={chart} groups={groups} chosen={(group) => chosenOn(group, war, orders)} />
          <Marks {...parts} />
          {playing && (
            <Effect
              key={`${playing.step.index} ${playing.at}`}
              chart={chart}
              event={playing.event}
              ms={playing.ms}
            />
          )}
        </WarMap>
      </g>
    </PanZoom>
  );
}
