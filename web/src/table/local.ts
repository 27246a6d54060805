// Games that are played wholly in this browser.
import { engine } from "../engine/client";
import type { Game } from "../engine/engine";
import type { BySide } from "../engine/types";
import { notify } from "../shell/notices";
import { href, navigate } from "../shell/router";
import type { Slot } from "../shell/slot";
import { encode } from "../shell/storage";
import { capital } from "../ui/format";
import type { Umpire, Umpiring } from "../umpire/umpire";
import { openTable } from "./open";
import { type Save, saveSlot } from "./saves";
import type { Seat, Table } from "./table";

export const titleOf = (scenario: { title: string; gameTitle: string }) =>
  scenario.title || scenario.gameTitle;

function saveOf(game: Game, seats: BySide<Seat>, umpiring: Umpiring | undefined): string {
  const { scenario, view } = game.position();
  const round = `${capital(scenario.roundName)} ${Math.max(view.round, 1)} of ${view.limit}`;
  return encode({
    file: game.save(),
    seats,
    umpiring,
    title: titleOf(view.inBattle ? game.describe() : scenario),
    status: view.result ? view.prompt : view.inBattle ? `${titleOf(scenario)}. ${round}` : round,
    savedAt: Date.now(),
  } satisfies Save);
}

/** Adds a game to the start screen's list, and gives its id. Throws if the file is refused. */
export function shelveGame(file: string, seats: BySide<Seat>, umpiring?: Umpiring): string {
  const slot = saveSlot();
  slot.write(engine.read(file, (game) => saveOf(game, seats, umpiring)));
  return slot.id;
}

/** Saves a new game and goes to its screen. Throws if the file is refused. */
export function startGame(
  file: string,
  seats: BySide<Seat>,
  options: { replace?: boolean; umpiring?: Umpiring } = {},
): void {
  navigate(href("game", shelveGame(file, seats, options.umpiring)), options);
}

/** Goes to the screen on which sides and opponents are chosen. */
export function setUpGame(file: string): void {
  navigate(href("scenario"), { data: file });
}

/** Goes to a screen for stepping through a game, at the given step. Nothing is saved. */
export function watchGame(file: string, step = 0): void {
  navigate(href("replay"), { data: { file, step } });
}

export function openSaved(slot: Slot, save: Save, umpire: Umpire): Table {
  return openTable(save.file, {
    seats: save.seats,
    dice: (view) => umpire.asksFor(view.throwers),
    // The umpire can be called in or sent away in the middle of a game.
    get announce() {
      return umpire.announce;
    },
    changed(table) {
      const forked = slot.write(saveOf(table.game, table.seats.value, umpire.settings.value ?? undefined));
      if (!forked) return;
      // Not `navigate`: the screen carries on as it is.
      history.replaceState(null, "", href("game", slot.id));
      notify(
        "This game has been played on in another tab. Both are kept: yours goes on as a copy.",
        "problem",
      );
    },
  });
}
