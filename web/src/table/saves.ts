// Autosaves. Each game has a key of its own, so that one that is damaged harms no other.
import type { BySide } from "../engine/types";
import { keys, readText, remove, writeText } from "../shell/storage";
import type { Umpiring } from "../umpire/umpire";
import { type Seat, SIDES } from "./setup";

export interface Save {
  file: string;
  seats: BySide<Seat>;
  /** Present while it is played beside a real table. */
  umpiring?: Umpiring;
  /** The rest is for the list, which then need not open every game. */
  title: string;
  status: string;
  savedAt: number;
}

/** `save` is null if the text is damaged. */
export interface Stored {
  id: string;
  text: string;
  save: Save | null;
}

const FOLDER = "game:";

/** What storage would not take. It lasts as long as the tab. */
const unstored = new Map<string, string>();

export const hasUnstored = () => unstored.size > 0;

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

function isSeat(seat: Seat | undefined): boolean {
  return seat?.kind === "human" || (seat?.kind === "computer" && typeof seat.agent === "string");
}

function parse(text: string): Save | null {
  try {
    const save: Save = JSON.parse(text);
    const texts = [save.file, save.title, save.status].every((value) => typeof value === "string");
    const dated = !Number.isNaN(new Date(save.savedAt).getTime());
    const umpired = save.umpiring === undefined || Array.isArray(save.umpiring.realDice);
    return texts && dated && umpired && SIDES.every((side) => isSeat(save.seats[side])) ? save : null;
  } catch {
    return null;
  }
}

export function readSave(id: string): Stored | null {
  const text = unstored.get(id) ?? readText(FOLDER + id);
  return text === null ? null : { id, text, save: parse(text) };
}

/** The latest first. */
export function listSaves(): Stored[] {
  const ids = new Set([...unstored.keys(), ...keys(FOLDER).map((key) => key.slice(FOLDER.length))]);
  const all = [...ids].flatMap((id) => readSave(id) ?? []);
  return all.sort((a, b) => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0));
}

export function removeSave(id: string): void {
  unstored.delete(id);
  remove(FOLDER + id);
}

/** One tab's hold on one autosave. It never overwrites what another tab has written there. */
export class Slot {
  private stored: string | null;

  constructor(public id: string) {
    this.stored = readText(FOLDER + id);
  }

  /** `forked` says that the game went to a new id. `failure` is why it is only in memory. */
  write(save: Save): { forked: boolean; failure: string | null } {
    const found = readText(FOLDER + this.id);
    const forked = found !== null && found !== this.stored;
    unstored.delete(this.id);
    if (forked) this.id = newId();
    const text = JSON.stringify(save);
    const failure = writeText(FOLDER + this.id, text);
    if (failure) unstored.set(this.id, text);
    else this.stored = text;
    return { forked, failure };
  }
}
