// Autosaves. Each game has a key of its own, so that one that is damaged harms no other.
import { Slot } from "../shell/slot";
import { decode, namesIn, readText, remove } from "../shell/storage";
import type { Seating } from "./seating";
import { type Pending, type Seat, SIDES } from "./setup";

export interface Save extends Seating {
  file: string;
  /** The agent to which the battle in hand has been handed. */
  standIn?: string;
  pending?: Pending;
  /** The rest is for the list, which then need not open every game. */
  title: string;
  status: string;
  savedAt: number;
}

/** `save` is null if the text is damaged, or is a later release's. */
export interface Stored {
  id: string;
  text: string;
  save: Save | null;
}

const FOLDER = "game:";

/** With no id, it is a new one. */
export const saveSlot = (id?: string) => new Slot(FOLDER, id);

function isSeat(seat: Seat | undefined): boolean {
  return seat?.kind === "human" || (seat?.kind === "computer" && typeof seat.agent === "string");
}

function parse(text: string): Save | null {
  const save = decode<Save>(text);
  const texts = [save.file, save.title, save.status].every((value) => typeof value === "string");
  const dated = typeof save.savedAt === "number" && !Number.isNaN(new Date(save.savedAt).getTime());
  const umpired = save.umpiring === undefined || Array.isArray(save.umpiring?.realDice);
  const seated = SIDES.every((side) => isSeat(save.seats?.[side]));
  return texts && dated && umpired && seated ? (save as Save) : null;
}

export function readSave(id: string): Stored | null {
  const text = readText(FOLDER + id);
  return text === null ? null : { id, text, save: parse(text) };
}

/** The latest first. */
export function listSaves(): Stored[] {
  const all = namesIn(FOLDER).flatMap((id) => readSave(id) ?? []);
  return all.sort((a, b) => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0));
}

export const removeSave = (id: string) => remove(FOLDER + id);
