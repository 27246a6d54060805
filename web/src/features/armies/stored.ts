// The armies that this browser keeps, each as its own file's text.
import { signal } from "@preact/signals";
import { engine } from "../../engine/client";
import type { Army } from "../../engine/types";
import { reasonOf } from "../../engine/wasm";
import { newId } from "../../shell/slot";
import { keepText, namesIn, readText, remove } from "../../shell/storage";
import { armyFile } from "./statements";

const FOLDER = "army:";

export interface KeptArmy {
  id: string;
  text: string;
  /** Missing if the text is damaged, or is a later release's. */
  army?: Army;
}

/** Whatever lists the armies is drawn again when this changes. */
export const armiesChanged = signal(0);

function read(id: string): KeptArmy {
  const text = readText(FOLDER + id) ?? "";
  try {
    return { id, text, army: engine.readArmy(text) };
  } catch {
    return { id, text };
  }
}

/** The oldest first. */
export function keptArmies(): KeptArmy[] {
  void armiesChanged.value;
  return namesIn(FOLDER).sort().map(read);
}

/** Null when it is kept. Otherwise the reason: the engine's, and then nothing has changed, or the browser's. */
export function keepArmy(army: Army, id = newId()): string | null {
  const text = armyFile(army);
  try {
    engine.readArmy(text);
  } catch (error) {
    return reasonOf(error);
  }
  const failure = keepText(FOLDER + id, text);
  armiesChanged.value++;
  return failure && `${failure} Save the army to a file, or it will be lost when this tab closes.`;
}

/** As `keepArmy`, unless just such a one is kept already. */
export const addArmy = (army: Army) =>
  keptArmies().some(({ text }) => text === armyFile(army)) ? null : keepArmy(army);

export function discardArmy(id: string): void {
  remove(FOLDER + id);
  armiesChanged.value++;
}

const STARTS = [
  ["#1f5c38", "#e6b635", "cross"],
  ["#f8f5ec", "#582c78", "saltire"],
  ["#211f1e", "#dd7a22", "level"],
  ["#e6b635", "#1c3569", "diagonal"],
] as const;

/** Keeps a new army, in colours unlike the last one's, and gives its id. */
export function raiseArmy(): string {
  const [id, count] = [newId(), namesIn(FOLDER).length];
  const [main, trim, pattern] = STARTS[count % STARTS.length] ?? STARTS[0];
  const colours = [main, trim];
  const name = count ? `My army ${count + 1}` : "My army";
  keepArmy({ name, colours, flag: { pattern, colours }, looks: [], trayNames: false, regiments: [] }, id);
  return id;
}
