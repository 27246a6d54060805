// The browser's storage, which may be full, forbidden or damaged. Every page on file:// shares it.

const PREFIX = "sandtable:";

/** Null if there is none, or if it cannot be read. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** The caller checks the shape, as anything may have been stored. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null when it is stored. Otherwise the reason, and the old value is still there. */
export function writeText(key: string, text: string): string | null {
  try {
    localStorage.setItem(PREFIX + key, text);
    return null;
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "This browser's storage is full." : "This browser does not let the page store anything.";
  }
}

export function writeJson(key: string, value: unknown): string | null {
  return writeText(key, JSON.stringify(value));
}

export function remove(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Forbidden storage holds nothing to remove.
  }
}

/** The keys that begin with `start`, whole. */
export function keys(start: string): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
