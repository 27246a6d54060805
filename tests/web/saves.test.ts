import { beforeEach, expect, test, vi } from "vitest";
import { hasUnstored, listSaves, readSave, type Save, Slot } from "../../web/src/table/saves";

let stored: Record<string, string>;
let full: boolean;

beforeEach(() => {
  full = false;
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    setItem(key: string, text: string) {
      if (full) throw new DOMException("", "QuotaExceededError");
      stored[key] = text;
    },
  });
  vi.stubGlobal("localStorage", stored);
});

const seats = { red: { kind: "human" }, blue: { kind: "human" } } as const;
const save = (file: string, savedAt = 1): Save => ({ file, seats, title: "", status: "", savedAt });

test("full storage keeps its old copy, and the new one is held until there is room", () => {
  const slot = new Slot("a");
  slot.write(save("old"));
  full = true;
  expect(slot.write(save("new")).failure).toMatch(/full/);
  expect([readSave("a")?.save?.file, hasUnstored()]).toEqual(["new", true]);
  expect(stored["sandtable:game:a"]).toContain("old");
  full = false;
  expect(slot.write(save("newer"))).toEqual({ forked: false, failure: null });
  expect(hasUnstored()).toBe(false);
});

test("the second of two tabs to write goes on as a copy", () => {
  new Slot("a").write(save("start"));
  const [first, second] = [new Slot("a"), new Slot("a")];
  expect(first.write(save("first", 2)).forked).toBe(false);
  expect(second.write(save("second", 3)).forked).toBe(true);
  expect(second.write(save("second again", 4)).forked).toBe(false);
  expect(listSaves().map((each) => each.save?.file)).toEqual(["second again", "first"]);
});

test.each(["", "{", "null", "[]", '{"file":"x"}', JSON.stringify({ ...save("x"), seats: { red: 1 } })])(
  "the damaged autosave %j is listed as such, and other pages' keys are not",
  (text) => {
    Object.assign(stored, { "sandtable:game:bad": text, "game:theirs": "{}" });
    expect(listSaves()).toEqual([{ id: "bad", text, save: null }]);
  },
);
