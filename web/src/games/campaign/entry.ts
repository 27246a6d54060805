// What has been entered of a battle on a real table. The game keeps it until the result is taken.

import type { Game } from "../../engine/engine";
import type { Side } from "../../engine/types";
import { opponentOf } from "../../table/setup";
import type { Table } from "../../table/table";
import type { Kind } from "../marnon/types";
import type { BattleAnswer, Offer, Reckoning } from "./types";

interface Entered {
  /** Those that were lost, each by its side and number, as `red 3`. */
  trays: string[];
  /** Who held the field, if the player has said. */
  held?: string;
  /** Counts that were typed over the reckoned ones, by side and kind. */
  typed: Record<string, string>;
}

/** Who held the field, going by the ticks alone. They tell only if just one side is broken. */
function heldByTicks({ broken, routed }: Reckoning, attacker: Side): string {
  const defender = opponentOf(attacker);
  if (broken[attacker] === broken[defender]) return "";
  if (broken[defender]) return attacker;
  return routed ? `${defender} routed` : defender;
}

/** `game` stands at the offer. */
export function entryOf(table: Table, game: Game, { attacker }: Offer, { resolve }: BattleAnswer) {
  const kept = table.pending.value?.battle as Partial<Entered> | undefined;
  const trays = Array.isArray(kept?.trays) ? kept.trays : [];
  const typed = kept?.typed ?? {};
  const keep = (change: Partial<Entered>) => table.keepPending("battle", { ...kept, ...change });
  const reckon = (holder: Side) =>
    game.ask<Reckoning>(`reckon ${holder} resolve ${resolve.red} ${resolve.blue} ${trays.join(" ")}`);
  const defended = reckon(opponentOf(attacker));
  const held = kept?.held ?? heldByTicks(defended, attacker);
  const reckoned = held === attacker ? reckon(attacker) : defended;
  return {
    trays,
    /** Empty until it is known. */
    held,
    worstHit: reckoned.worstHit,
    overridden: kept?.held !== undefined || Object.keys(typed).length > 0,
    left: (side: Side, kind: Kind) => typed[`${side} ${kind}`] ?? String(reckoned[side][kind]),
    toggle: (tray: string) =>
      keep({ trays: trays.includes(tray) ? trays.filter((other) => other !== tray) : [...trays, tray] }),
    choose: (chosen: string) => keep({ held: chosen }),
    type: (side: Side, kind: Kind, count: string) =>
      keep({ typed: { ...typed, [`${side} ${kind}`]: count } }),
    followTicks: () => keep({ typed: {}, held: undefined }),
  };
}

export type Entry = ReturnType<typeof entryOf>;
