// Saving all that is stored, and restoring it without loss.
import { beforeEach, expect, test, vi } from "vitest";
import { account, everything, restore } from "../../web/src/shell/backup";
import { encode } from "../../web/src/shell/storage";

let stored: Record<string, string>;
let full: boolean;

function browserWith(entries: Record<string, string>): void {
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    setItem(key: string, text: string) {
      if (full) throw new DOMException("", "QuotaExceededError");
      stored[key] = text;
    },
  });
  for (const [key, text] of Object.entries(entries)) stored[`sandtable:${key}`] = text;
  vi.stubGlobal("localStorage", stored);
}

function backupOf(entries: Record<string, string>): string {
  browserWith(entries);
  return everything();
}

const game = (...steps: string[]) => encode({ file: ["play", ...steps, ""].join("\n") });
const [GAME, DRAFT] = ["game:mjlq0000aaaa", "draft:mjlq0000bbbb"];

beforeEach(() => {
  full = false;
});

test("every key comes back, of whatever kind, and no other page's", () => {
  browserWith({ [GAME]: game("a"), "seat:1:red": "{torn", "setting:pace": "slow", "later:kind": "é\n" });
  const before = { ...stored };
  stored.foreign = "theirs";
  const backup = everything();
  browserWith({});
  expect(account(restore(backup))).toBe("Restored: 3.");
  expect({ ...stored }).toEqual(before);
});

test("what is here is never lost, and restoring twice adds nothing", () => {
  const backup = backupOf({
    [GAME]: game("a", "b"),
    [DRAFT]: "theirs",
    "mail:1:red": game("a", "b"),
    "mail:2:red": game("a"),
    "mail:3:red": game("b"),
    "edited:mjlq0000bbbb": "1",
    "setting:pace": "slow",
  });
  const kept = {
    [GAME]: game("a", "c"),
    [DRAFT]: "ours",
    "mail:2:red": game("a", "b"),
    "mail:3:red": game("c"),
    "setting:pace": "fast",
    "edited:mjlq0000bbbb": "2",
  };
  browserWith({ ...kept, "mail:1:red": game("a") });
  expect(restore(backup)).toEqual({
    [GAME]: "copied",
    [DRAFT]: "copied",
    "mail:1:red": "further",
    "mail:2:red": "present",
    "mail:3:red": "differs",
  });
  for (const [key, text] of Object.entries(kept)) expect(stored[`sandtable:${key}`]).toBe(text);
  expect(stored["sandtable:mail:1:red"]).toBe(game("a", "b"));
  expect(Object.values(stored)).toContain("theirs");
  const once = { ...stored };
  restore(backup);
  expect({ ...stored }).toEqual(once);
});

test("a backup that is cut short, is newer or will not fit says so", () => {
  const backup = backupOf({ [GAME]: game("a") });
  browserWith({});
  expect(() => restore(backup.slice(0, -9))).toThrow("cut short");
  expect(() => restore(backup.replace('"version": 1', '"version": 2'))).toThrow("newer");
  expect(() => restore("sandtable 1")).toThrow("not a file that");
  full = true;
  expect(account(restore(backup))).toContain("Not restored");
  expect({ ...stored }).toEqual({});
});
