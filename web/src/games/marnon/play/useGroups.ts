// The groups on the board, and the player's regroupings, which the browser keeps between visits.

import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { tryAsk } from "../../../engine/actions";
import type { Side, Step } from "../../../engine/types";
import { decode, encode, isNewer, readText, writeText } from "../../../shell/storage";
import { KINDS } from "../force";
import { type Group, groupsIn, type Regrouping, recall } from "../groups";
import type { CorpsAnswer, Force, MarnonEvent, MarnonView } from "../types";
import type { War } from "./war";

const KEY = "marnon:regroupings";
const MOST_KEPT = 200;

function isRegrouping(value: Partial<Regrouping> | null): value is Regrouping {
  const force = value?.force;
  const counted = KINDS.every((kind) => Number.isInteger(force?.[kind]));
  return counted && Array.isArray(force?.leaders) && force.leaders.length === 1;
}

function readStored(): Regrouping[] {
  const { regroupings } = decode<{ regroupings: Regrouping[] }>(readText(KEY));
  return Array.isArray(regroupings) ? regroupings.filter(isRegrouping) : [];
}

const regroupings = signal(readStored());
/** Storage has refused one, so from then on they hold only until the page is closed. */
let unstored = isNewer(readText(KEY) ?? "");

function add(regrouping: Regrouping): void {
  // Another tab may have added its own.
  regroupings.value = [...(unstored ? regroupings.value : readStored()), regrouping].slice(-MOST_KEPT);
  unstored ||= writeText(KEY, encode({ regroupings: regroupings.value })) !== null;
}

export interface Grouping {
  /** For each area, in the scenario's order. */
  groups: Group[][];
  regroup(side: Side, force: Force): void;
}

export function useGroups(war: War, staged: MarnonView): Grouping {
  const { table, view, scenario } = war;
  const steps = table.steps.value as Step<MarnonEvent>[];
  // A lesson starts afresh each time, and leaves nothing behind for a real game with the same opening.
  const passing = useSignal<Regrouping[]>([]);
  const { scripted } = table.setup;
  const made = scripted ? passing.value : regroupings.value;
  const { rosters, mark } = useMemo(() => {
    const behind = steps
      .slice(0, view.step)
      .map((step) => (step.game === view.game ? step : { ...step, events: [] }));
    return recall(scenario.title, behind, made);
  }, [steps, view, made]);
  const proposed = useMemo(() => tryAsk<CorpsAnswer>(war.table.game, "corps")?.corps ?? [], [view]);
  return {
    groups: useMemo(
      () => staged.areas.map((area) => groupsIn(area, rosters, proposed)),
      [staged, rosters, proposed],
    ),
    regroup(side, force) {
      if (scripted) passing.value = [...made, { mark, side, force }];
      else add({ mark, side, force });
    },
  };
}
