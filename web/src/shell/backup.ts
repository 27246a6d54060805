// Everything that the browser stores for Sandtable, as one file, and back again. It knows no kind of stored thing.
import { isId, newId } from "./slot";
import { decode, namesIn, readText, writeText } from "./storage";

const VERSION = 1;
const OPENING = /^\s*\{\s*"sandtable":\s*"backup"/;

export const isBackup = (text: string) => OPENING.test(text);

export function everything(): string {
  const stored = Object.fromEntries(
    namesIn("")
      .sort()
      .map((key) => [key, readText(key)]),
  );
  return `${JSON.stringify({ sandtable: "backup", version: VERSION, stored }, null, 1)}\n`;
}

/** `further` is a game that had gone further in the backup. `differs` was left as it is here. */
export type Fate = "added" | "further" | "copied" | "present" | "differs" | "refused";

function entriesOf(backup: string): [string, string][] {
  if (!isBackup(backup)) throw new Error("this is not a file that “Save everything” wrote");
  let parsed: { version?: unknown; stored?: object };
  try {
    parsed = JSON.parse(backup);
  } catch {
    throw new Error("this backup is damaged or cut short, so nothing was restored");
  }
  if (parsed.version !== VERSION) throw new Error("a newer Sandtable wrote this backup");
  return Object.entries(parsed.stored ?? {}).filter(([, text]) => typeof text === "string");
}

function recordIn(text: string): string | undefined {
  const { file } = decode<{ file: unknown }>(text);
  return typeof file === "string" ? file : undefined;
}

/** Whether `text` has all that `other` has: it is the same, or the same game at least as far on. */
function covers(text: string, other: string): boolean {
  const record = recordIn(other);
  return text === other || (record !== undefined && recordIn(text)?.startsWith(record) === true);
}

/** A setting, or a bare number such as a date, is nobody's work. */
const isIncidental = (key: string, text: string) => key.startsWith("setting:") || /^\d+$/.test(text);

function restoreOne(key: string, text: string): Fate {
  const write = (at: string, fate: Fate) => (writeText(at, text) ? "refused" : fate);
  const here = readText(key);
  if (here === null) return write(key, "added");
  if (isIncidental(key, text) || covers(here, text)) return "present";
  if (covers(text, here)) return write(key, "further");
  // Only what has a made-up name can stand beside its namesake. A seat is known by its key.
  const folder = key.slice(0, key.indexOf(":") + 1);
  if (!isId(key.slice(folder.length))) return "differs";
  const copied = namesIn(folder).some((id) => covers(readText(folder + id) ?? "", text));
  return copied ? "present" : write(folder + newId(), "copied");
}

/** Adds what the backup holds, and loses nothing that is here. Gives the fate of each piece of work. Throws if the file is
    refused, and then nothing has changed. */
export function restore(backup: string): Record<string, Fate> {
  const fates = entriesOf(backup).flatMap(([key, text]) => {
    const fate = restoreOne(key, text);
    return isIncidental(key, text) ? [] : [[key, fate]];
  });
  return Object.fromEntries(fates);
}

const TOLD: Record<Fate, string> = {
  added: "Restored",
  further: "Brought up to date",
  copied: "Restored beside a different version",
  present: "Here already",
  differs: "Different here, and left so",
  refused: "Not restored, as the browser would not store them",
};

/** What a restoring came to. */
export function account(fates: Record<string, Fate>): string {
  const sentences = Object.entries(TOLD).flatMap(([fate, words]) => {
    const number = Object.values(fates).filter((each) => each === fate).length;
    return number > 0 ? `${words}: ${number}.` : [];
  });
  return sentences.join(" ") || "The backup holds no games or scenarios.";
}
