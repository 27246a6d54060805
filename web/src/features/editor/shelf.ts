// The drafts that this browser keeps. Each has a key of its own, and is stored at every change.
import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import type { Game } from "../../engine/engine";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import { keys, readText, remove, writeText } from "../../shell/storage";
import { newId } from "../../table/saves";
import { Draft } from "./draft";
import { headerOf } from "./script";
import { dialect } from "./tools";

const FOLDER = "draft:";

/** A draft that this tab has opened. It keeps its way back while the player is off playing it. */
export class Folder {
  readonly draft: Draft;
  /** Why the latest change is only in memory. */
  readonly failure = signal<string | null>(null);
  stored: string | null;

  constructor(
    public id: string,
    text: string,
  ) {
    this.stored = readText(FOLDER + id);
    this.draft = new Draft(engine, text, dialect);
    opened.set(id, this);
    this.draft.kept.subscribe((kept) => this.store(kept));
  }

  private store(text: string): void {
    if (text === this.stored) return;
    const found = readText(FOLDER + this.id);
    if (found !== null && found !== this.stored) this.fork();
    this.failure.value = writeText(FOLDER + this.id, text);
    if (!this.failure.peek()) this.stored = text;
  }

  private fork(): void {
    opened.delete(this.id);
    this.id = newId();
    opened.set(this.id, this);
    history.replaceState(null, "", href("editor", this.id));
    notify("Another tab has changed this scenario, so yours is now a copy of its own.");
  }
}

const opened = new Map<string, Folder>();

export const hasUnstored = () => [...opened.values()].some(({ failure }) => failure.value);

export function openFolder(id: string): Folder | null {
  const text = readText(FOLDER + id);
  const known = opened.get(id);
  if (known && (known.failure.value || text === null || text === known.stored)) return known;
  return text === null ? null : new Folder(id, text);
}

/** The newest first. */
export function listDrafts(): { id: string; text: string }[] {
  const ids = new Set([...opened.keys(), ...keys(FOLDER).map((key) => key.slice(FOLDER.length))]);
  const textOf = (id: string) => {
    const folder = opened.get(id);
    return (folder?.failure.value ? folder.draft.kept.value : readText(FOLDER + id)) ?? "";
  };
  const all = [...ids].sort().map((id) => ({ id, text: textOf(id) }));
  return all.filter(({ text }) => text).reverse();
}

export function discardDraft(id: string): void {
  opened.delete(id);
  remove(FOLDER + id);
}

/** Goes to the editor with this text, in the draft that already has it if there is one. */
export function editText(text: string, options: { replace?: boolean } = {}): void {
  const header = headerOf(text);
  const same = listDrafts().find((draft) => draft.text.trimEnd() === header.trimEnd());
  navigate(href("editor", same?.id ?? new Folder(newId(), header).id), options);
}

/** Starts from the position that the game shows, or from `file` as it was written if nothing has happened yet. */
export function editPosition(game: Game, file = game.save()): void {
  editText(game.view().step === 0 ? file : game.ask<{ file: string }>("scenario").file);
}

/** Takes a game or a scenario, even one with mistakes, which are then shown. */
export function editFile(file: string): void {
  const { scenario, problems } = engine.inspect(file);
  if (!scenario) throw new Error(problems[0]?.message);
  if (problems.length > 0) editText(file);
  else engine.read(file, (game) => editPosition(game, file));
}
