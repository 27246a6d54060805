// The browser's storage, which may be full, forbidden or damaged. Pages of different releases may
// share it. docs/page.md lists the keys.

const PREFIX = "sandtable:";

/** Of the shape of every JSON value. A release that changes a shape raises it, and still reads the old. */
const VERSION = 1;

/** The player's work that storage would not take, why, and what it was to replace. It lasts as long as the tab. */
const unstored = new Map<string, { text: string; reason: string; over: string | null }>();

export const hasUnstored = () => unstored.size > 0;
export const whyUnstored = (key: string) => unstored.get(key)?.reason ?? null;

/** What other tabs see. Null if there is none, or if it cannot be read. */
export function readShared(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export const readText = (key: string) => unstored.get(key)?.text ?? readShared(key);

/** As `readText`, unless another tab has stored something since this one's text was refused. */
export function readLatest(key: string): string | null {
  const shared = readShared(key);
  return shared !== null && shared !== unstored.get(key)?.over ? shared : readText(key);
}

let persistenceAsked = false;

/** Asks the browser not to clear this storage by itself. Firefox asks the player, so it waits for new work. */
function askToPersist(key: string): void {
  if (persistenceAsked || key.startsWith("setting:") || readShared(key) !== null) return;
  persistenceAsked = true;
  // A page that is served over plain HTTP has no storage manager.
  globalThis.navigator?.storage?.persist().catch(() => {});
}

/** Null when it is stored. Otherwise the reason, and the old value is still there. */
export function writeText(key: string, text: string): string | null {
  askToPersist(key);
  try {
    localStorage.setItem(PREFIX + key, text);
    return null;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "This browser's storage is full." : "This browser does not let the page store anything.";
  }
}

/** As `writeText`, but what is refused is held in memory, and the tab warns before it closes. */
export function keepText(key: string, text: string): string | null {
  const reason = writeText(key, text);
  if (reason) unstored.set(key, { text, reason, over: readShared(key) });
  else unstored.delete(key);
  return reason;
}

/** Drops this tab's unstored text, which has been kept elsewhere. */
export const release = (key: string) => void unstored.delete(key);

export function remove(key: string): void {
  release(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Forbidden storage holds nothing to remove.
  }
}

function sharedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** The rest of each key that begins with `folder`. */
export function namesIn(folder: string): string[] {
  const all = new Set([...unstored.keys(), ...sharedKeys()]);
  return [...all].filter((key) => key.startsWith(folder)).map((key) => key.slice(folder.length));
}

export const encode = (value: object) => JSON.stringify({ version: VERSION, ...value });

/** Whether a later release wrote this, in a shape that this one does not know. */
export const isNewer = (text: string) => Number(/^\{"version":(\d+)/.exec(text)?.[1]) > VERSION;

/** Nothing if it is damaged or newer. The caller checks each member, as anything may have been stored. */
export function decode<Shape>(text: string | null): Partial<Shape> {
  try {
    const { version = VERSION, ...value } = JSON.parse(text ?? "");
    return version === VERSION ? value : {};
  } catch {
    return {};
  }
}

/** A string member of JSON that no longer parses, as far as it goes. */
export function salvage(text: string, member: string): { value: string; whole: boolean } | null {
  const found = new RegExp(
    `"${member}":"((?:[^"\\\\\\0-\\x1f]+|\\\\["\\\\/bfnrt]|\\\\u[0-9a-f]{4})*)(")?`,
  ).exec(text);
  return found && { value: JSON.parse(`"${found[1]}"`), whole: found[2] !== undefined };
}

/** What only this tab keeps, so that it outlasts a reload. Empty if there is none. */
export function readForTab(key: string): string {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/** Forgets it, if `text` is empty. */
export function keepForTab(key: string, text: string): void {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (text) sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // It then lasts as long as the page.
  }
}
