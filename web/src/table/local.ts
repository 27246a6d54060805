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
import { type Seating, withoutSeating, withSeating } from "./seating";
import type { Seat, Table } from "./table";

export const titleOf = (scenario: { title: string; gameTitle: string }) =>
  scenario.title || scenario.gameTitle;

function seatingAt(table: Table): Seating | undefined {
  if (table.setup.seating) return table.setup.seating(table);
  return table.players.length > 0 ? { seats: table.seats.value } : undefined;
}

/** The game, or so many of its steps, with who plays it. Hand this to any screen from which play may go on. */
export function fileOf(table: Table, steps?: number): string {
  return withSeating(steps === undefined ? table.game.save() : table.fileAt(steps), seatingAt(table));
}

/** For a player to keep. A game against someone far away stays exactly as both ends have it. */
export function fileToKeep(table: Table): string {
  const seats = Object.values(seatingAt(table)?.seats ?? {});
  return seats.some(({ kind }) => kind === "away") ? table.game.save() : fileOf(table);
}

function saveOf(game: Game, kept: Omit<Save, "file" | "title" | "status" | "savedAt">): string {
  const { scenario, view } = game.position();
  const round = `${capital(scenario.roundName)} ${Math.max(view.round, 1)} of ${view.limit}`;
  return encode({
    file: game.save(),
    ...kept,
    standIn: view.inBattle ? kept.standIn : undefined,
    title: titleOf(view.inBattle ? game.describe() : scenario),
    status: view.result ? view.prompt : view.inBattle ? `${titleOf(scenario)}. ${round}` : round,
    savedAt: Date.now(),
  } satisfies Save);
}

/** Adds a game to the start screen's list, and gives its id. Throws if the file is refused. */
export function storeGame(file: string, seats: BySide<Seat>, umpiring?: Umpiring): string {
  const slot = saveSlot();
  slot.write(engine.read(withoutSeating(file), (game) => saveOf(game, { seats, umpiring })));
  return slot.id;
}

/** Saves a new game and goes to its screen. Throws if the file is refused. */
export function startGame(
  file: string,
  seats: BySide<Seat>,
  options: { replace?: boolean; umpiring?: Umpiring } = {},
): void {
  navigate(href("game", storeGame(file, seats, options.umpiring)), options);
}

/** Goes to the screen on which sides and opponents are chosen, beginning from those that the file names. */
export function setUpGame(file: string): void {
  navigate(href("scenario"), { data: file });
}

/** Goes to a screen for stepping through a game, at the given step. Nothing is saved. */
export function watchGame(file: string, step = 0): void {
  navigate(href("replay"), { data: { file, step } });
}

export function openSaved(slot: Slot, save: Save, umpire: Umpire): Table {
  const seating = (table: Table) => ({
    seats: table.seats.value,
    umpiring: umpire.settings.value ?? undefined,
  });
  return openTable(save.file, {
    seats: save.seats,
    seating,
    resumed: save,
    dice: (view) => umpire.asksFor(view.throwers),
    // The umpire can be called in or sent away in the middle of a game.
    get announce() {
      return umpire.announce;
    },
    changed(table) {
      const [standIn, pending] = [table.standIn.value ?? undefined, table.pending.value];
      const forked = slot.write(saveOf(table.game, { ...seating(table), standIn, pending }));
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

/** While the game goes on, a review or a report is advice, which a distant opponent has not agreed to. */
export function mayBeStudied(table: Table): boolean {
  const over = table.position.value.view.result !== null;
  const distant = Object.values(table.seats.value).some((seat) => seat.kind === "away");
  return table.steps.value.length > 0 && (over || !distant);
}
