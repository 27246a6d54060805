import { beforeEach, expect, test, vi } from "vitest";
import {
  decode,
  encode,
  hasUnstored,
  keepText,
  readLatest,
  release,
  salvage,
} from "../../web/src/shell/storage";
import { remainsOf } from "../../web/src/table/rescue";
import { listSaves, readSave, saveSlot } from "../../web/src/table/saves";
import { loadEngine } from "./engine";

const engine = await loadEngine();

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
const save = (file: string, savedAt = 1) => encode({ file, seats, title: "", status: "", savedAt });
const files = () => listSaves().map((each) => each.save?.file);

test("full storage keeps its old copy, and the new one is held until there is room", () => {
  const slot = saveSlot("a");
  slot.write(save("old"));
  full = true;
  slot.write(save("new"));
  expect(slot.failure.value).toMatch(/full/);
  expect([readSave("a")?.save?.file, hasUnstored()]).toEqual(["new", true]);
  expect(stored["sandtable:game:a"]).toContain("old");
  expect([saveSlot("a").failure.value, saveSlot("b").failure.value]).toEqual([slot.failure.value, null]);
  full = false;
  expect([slot.write(save("newer")), slot.failure.value, hasUnstored()]).toEqual([false, null, false]);
});

test("the second of two tabs to write goes on as a copy", () => {
  saveSlot("a").write(save("start"));
  const [first, second] = [saveSlot("a"), saveSlot("a")];
  expect(first.write(save("first", 2))).toBe(false);
  expect(second.write(save("second", 3))).toBe(true);
  expect(second.write(save("second again", 4))).toBe(false);
  expect(files()).toEqual(["second again", "first"]);
});

test("a game that was held in memory does not hide or replace what another tab stored meanwhile", () => {
  const slot = saveSlot("a");
  full = true;
  slot.write(save("held"));
  stored["sandtable:game:a"] = save("theirs", 2);
  full = false;
  expect(slot.write(save("ours", 3))).toBe(true);
  expect([files(), hasUnstored()]).toEqual([["ours", "theirs"], false]);
});

test.each([
  "",
  "{",
  "null",
  "[]",
  '{"file":"x"}',
  save("x").replace('{"kind":"human"}', "1"),
  save("x").replace('"title"', '"umpiring":null,"title"'),
  save("x").replace('"version":1', '"version":2'),
])("the autosave %j is listed as one that cannot be opened, and other pages' keys are not", (text) => {
  Object.assign(stored, { "sandtable:game:bad": text, "game:theirs": "{}" });
  expect(listSaves()).toEqual([{ id: "bad", text, save: null }]);
});

test("any text comes back from storage, whole or cut short", () => {
  const file = 'a "b" \\ \n\t\u0001 é 関 \ud83d\ude00';
  const text = encode({ file });
  expect([decode(text), salvage(text, "file")]).toEqual([{ file }, { value: file, whole: true }]);
  for (let end = text.indexOf("a "); end < text.length - 1; end++) {
    const { value = "?", whole } = salvage(text.slice(0, end), "file") ?? {};
    expect([file.startsWith(value), whole]).toEqual([true, false]);
  }
});

const HEADER = `sandtable 1
game marnon
area west town red
area hill open
area gate town blue
link hill west gate
place red west 1inf
place blue gate 1inf
play
`;
const STEPS = ["roll 6 1\n", "first\n", "roll 3\n", "march west hill 1inf\n", "end\n"];

test("an autosave torn at any byte gives back every whole step before the tear", () => {
  const text = save(HEADER + STEPS.join(""));
  const record = text.indexOf("roll 6 1");
  for (let end = 0; end < text.length; end++) {
    const whole = text.slice(record, end).split("\\n").length - 1;
    const expected = end < record ? null : (HEADER + STEPS.slice(0, whole).join("")).replace(/play\n$/, "");
    expect(remainsOf(engine, text.slice(0, end)).playable, text.slice(0, end)).toBe(expected);
  }
});

test("a record with a fault is playable up to it, and a scenario with one is only text", () => {
  const faulty = `${HEADER}roll 6 1\nfirst\nroll 9\nend\n`;
  expect(remainsOf(engine, save(faulty))).toEqual({ text: faulty, playable: `${HEADER}roll 6 1\nfirst\n` });
  expect(remainsOf(engine, save(HEADER.replace("gate 1inf", "gate 1"))).playable).toBeNull();
});

test("a text that is held in memory gives way to one that another tab has stored since", () => {
  keepText("mail:a", "first");
  full = true;
  keepText("mail:a", "mine");
  expect(readLatest("mail:a")).toBe("mine");
  stored["sandtable:mail:a"] = "theirs";
  expect(readLatest("mail:a")).toBe("theirs");
  release("mail:a");
});
