// The groups on the board, and the player's regroupings, which the browser keeps between visits.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Side, Step } from "../../../engine/types";
import { readJson, writeJson } from "../../../shell/storage";
import { KINDS } from "../force";
import { type Group, groupsIn, type Regrouping, recall } from "../groups";
import type { CorpsAnswer, Force, MarnonEvent, MarnonView } from "../types";
import { ask, type War } from "./war";

const KEY = "marnon-regroupings";
const MOST_KEPT = 200;

function isRegrouping(value: Partial<Regrouping> | null): value is Regrouping {
  const force = value?.force;
  const counted = KINDS.every((kind) => Number.isInteger(force?.[kind]));
  return counted && Array.isArray(force?.leaders) && force.leaders.length === 1;
}

const stored = readJson(KEY);
const regroupings = signal<Regrouping[]>(Array.isArray(stored) ? stored.filter(isRegrouping) : []);

export interface Grouping {
  /** For each area, in the scenario's order. */
  groups: Group[][];
  regroup(side: Side, force: Force): void;
}

export function useGroups(war: War, staged: MarnonView): Grouping {
  const { table, view, scenario } = war;
  const steps = table.steps.value as Step<MarnonEvent>[];
  const made = regroupings.value;
  const { rosters, mark } = useMemo(() => {
    const behind = steps
      .slice(0, view.step)
      .map((step) => (step.game === view.game ? step : { ...step, events: [] }));
    return recall(scenario.title, behind, made);
  }, [steps, view, made]);
  const proposed = useMemo(() => ask<CorpsAnswer>(war, "corps")?.corps ?? [], [view]);
  return {
    groups: useMemo(
      () => staged.areas.map((area) => groupsIn(area, rosters, proposed)),
      [staged, rosters, proposed],
    ),
    regroup(side, force) {
      regroupings.value = [...made, { mark, side, force }].slice(-MOST_KEPT);
      // If it cannot be stored, it still holds until the page is closed.
      writeJson(KEY, regroupings.value);
    },
  };
}
