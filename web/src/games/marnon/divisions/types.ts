// The engine's JSON about divisions, which are the map's troop figures with their names.

import type { GameEvent, Side } from "../../../engine/types";
import type { AreaId, Kind } from "../types";

interface Named {
  /** As `inf3`. It is unique on its side. */
  id: string;
  side: Side;
  kind: Kind;
  name: string;
  /** Where it is, or was lost. */
  area: AreaId;
}

/** One that is on the map, as a view has it. */
export interface Division extends Named {
  spent: boolean;
  /** It is the first of its kind to march, or to fall. */
  picked: boolean;
}

export interface Deed {
  type: "raised" | "combat" | "lost";
  /** 0 for the start of the war. */
  round: number;
  /** The area's name. */
  place: string;
  won: boolean;
  honour: boolean;
  text: string;
}

export interface Service extends Named {
  lost: boolean;
  history: Deed[];
}

/** `honours`: every division that there has been. */
export interface Honours {
  divisions: Service[];
}

/** `divisions AREA FORCE`: the IDs of those that would march. */
export interface Marchers {
  ids: string[];
}

/** A `name-division` statement. */
export interface DivisionName extends Omit<Named, "id"> {
  line: number;
}

export type DivisionEvent = GameEvent & { type: "rename" | "pick" };
