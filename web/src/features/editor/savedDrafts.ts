// The drafts that this browser keeps. Each has a key of its own, and is stored at every change.
import { engine } from "../../engine/client";
import type { Game } from "../../engine/engine";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import { Slot } from "../../shell/slot";
import { namesIn, readText, remove, writeText } from "../../shell/storage";
import { Draft } from "./draft";
import { folded } from "./tools";

const FOLDER = "draft:";
const DATES = "edited:";

/** A draft that this tab has opened. It keeps its way back while the player is off playing it. */
export class SavedDraft {
  readonly draft: Draft;
  readonly slot: Slot;
  /** As this tab last read or wrote it. */
  written: string | null;

  constructor(text: string, id?: string) {
    this.slot = new Slot(FOLDER, id);
    this.written = readText(this.slot.key);
    this.draft = new Draft(engine, text, folded);
    opened.set(this.slot.id, this);
    this.draft.kept.subscribe((kept) => this.store(kept));
  }

  private store(text: string): void {
    if (text === this.written) return;
    this.written = text;
    const { id } = this.slot;
    const forked = this.slot.write(text);
    writeText(DATES + this.slot.id, String(Date.now()));
    if (!forked) return;
    opened.delete(id);
    opened.set(this.slot.id, this);
    history.replaceState(null, "", href("editor", this.slot.id));
    notify("Another tab has changed this scenario, so yours is now a copy of its own.", "problem");
  }
}

const opened = new Map<string, SavedDraft>();

export function openDraft(id: string): SavedDraft | null {
  const text = readText(FOLDER + id);
  const known = opened.get(id);
  if (known && (text === null || text === known.written)) return known;
  return text === null ? null : new SavedDraft(text, id);
}

/** Release 0.1 stored no date, but an ID begins with the time at which it was made. */
const dateOf = (id: string) => Number(readText(DATES + id)) || Number.parseInt(id.slice(0, 8), 36) || 0;

/** The last to be changed comes first. */
export function listDrafts(): { id: string; text: string; at: number }[] {
  const all = namesIn(FOLDER).map((id) => ({ id, text: readText(FOLDER + id) ?? "", at: dateOf(id) }));
  return all.filter(({ text }) => text).sort((a, b) => b.at - a.at);
}

export function discardDraft(id: string): void {
  opened.delete(id);
  remove(FOLDER + id);
  remove(DATES + id);
}

/** Goes to the editor with this text, in the draft that already has it if there is one. */
export function editText(
  text: string,
  { page, ...options }: { replace?: boolean; page?: string } = {},
): void {
  const { playLine } = engine.statements(text);
  const lines = text.split(/\r\n?|\n/);
  const header = (playLine ? [...lines.slice(0, playLine - 1), ""] : lines).join("\n");
  const same = listDrafts().find((draft) => draft.text.trimEnd() === header.trimEnd());
  navigate(href("editor", same?.id ?? new SavedDraft(header).slot.id, ...(page ? [page] : [])), options);
}

/** Starts from the position that the game shows, or from `file` as it was written if nothing has happened yet. */
export function editPosition(game: Game, file = game.save(), page?: string): void {
  editText(game.view().step === 0 ? file : game.ask<{ file: string }>("scenario").file, { page });
}

/** Takes a game or a scenario, even one with mistakes, which are then shown. */
export function editFile(file: string, page?: string): void {
  const { scenario, problems } = engine.inspect(file);
  if (!scenario) throw new Error(problems[0]?.message);
  if (problems.length > 0) editText(file, { page });
  else engine.read(file, (game) => editPosition(game, file, page));
}
