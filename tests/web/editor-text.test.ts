// The editor's document: statements changed in place, history, and links.
import { beforeAll, describe, expect, test } from "vitest";
import type { Engine } from "../../web/src/engine/engine";
import { type Change, Draft } from "../../web/src/features/editor/draft";
import { LINK, pack, unpack } from "../../web/src/features/editor/link";
import { paragraphsOf } from "../../web/src/features/editor/paragraphs";
import { Script } from "../../web/src/features/editor/script";
import { loadEngine } from "./engine";

const HEAD = "sandtable 1\ngame frontier\n";

let engine: Engine;
beforeAll(async () => {
  engine = await loadEngine();
});

function changed(text: string, change: Change): string {
  const script = new Script(HEAD + text, engine.statements(HEAD + text));
  change(script);
  return script.text.slice(HEAD.length);
}

const limit =
  (rounds: number): Change =>
  (script) =>
    script.state(["limit"], rounds);

describe("a script", () => {
  test("leaves other lines as they were typed, and keeps the comment of a changed one", () => {
    const text = "Dear Bob,\n\n  WOOD  a1,b2\t# old oaks\n> Limit 5   # dusk\n";
    expect(changed(text, limit(7))).toBe("Dear Bob,\n\n  WOOD  a1,b2\t# old oaks\nlimit 7 # dusk\n");
  });

  test("keeps the comment of a statement that goes", () => {
    expect(changed("limit 5 # dusk\nlimit 6\nties red", (script) => script.remove(["limit"]))).toBe(
      "# dusk\nties red",
    );
  });

  test("takes a # in free text for text", () => {
    expect(changed("label a1 No #1\ntitle A #2", (script) => script.remove(["label|title"]))).toBe("");
  });

  test("lets no field make a second statement", () => {
    expect(changed("title A", (script) => script.state(["title"], "B\nplay\r\u2028limit 1"))).toBe(
      "title B play limit 1",
    );
  });

  test("sets paragraphs in the places of the old ones", () => {
    const text = "briefing a\n# why\nbriefing b\nlimit 3";
    const briefing = (...words: string[]) =>
      changed(text, (script) =>
        script.set(
          ["briefing"],
          words.map((word) => `briefing ${word}`),
        ),
      );
    expect(briefing("x")).toBe("briefing x\n# why\nlimit 3");
    expect(briefing("x", "y", "z")).toBe("briefing x\n# why\nbriefing y\nbriefing z\nlimit 3");
  });

  test("never reaches into a record", () => {
    expect(changed("ties red\nplay\nlimit 2\n", limit(4))).toBe("ties red\n\nlimit 4\nplay\nlimit 2\n");
    expect(engine.statements(`${HEAD}title play\r\n> PLAY # on\r\nend`).playLine).toBe(4);
  });

  test("is given each statement's words, squares and comment by the engine, even if it is refused", () => {
    expect(engine.statements(`${HEAD}WOOD b2:a1,c3 # oaks\n# why\nWall a2/a1 z99 #2`).statements).toEqual([
      { line: 2, words: ["game", "frontier"], places: [[], []], comment: "", refused: false },
      {
        line: 3,
        words: ["wood", "b2:a1", "c3"],
        places: [[], ["a1", "b1", "a2", "b2"], ["c3"]],
        comment: "# oaks",
        refused: false,
      },
      {
        line: 5,
        words: ["Wall", "a2/a1", "z99"],
        places: [[], ["a1", "a2"], []],
        comment: "#2",
        refused: true,
      },
    ]);
  });
});

describe("a draft", () => {
  const open = (text = `${HEAD}limit 1\n`) => new Draft(engine, text, /^bulk /);
  const limitOf = (draft: Draft) => draft.inspection.value.scenario?.limit;

  test("undoes and redoes whole changes, and a run as one", () => {
    const draft = open();
    draft.edit(limit(2));
    draft.edit(limit(3), "typing");
    draft.edit(limit(34), "typing");
    draft.edit(limit(34));
    const seen = (["undo", "undo", "undo", "redo", "redo", "redo"] as const).map((way) => {
      draft[way]();
      return limitOf(draft);
    });
    expect(seen).toEqual([2, 1, 1, 2, 34, 34]);
    draft.undo();
    draft.edit(limit(9));
    expect(draft.canRedo.value).toBe(false);
  });

  test("takes no attempt that brings a mistake, but is not stopped by one that was there", () => {
    const draft = open(`${HEAD}limit 1\nwod a1\n`);
    expect(draft.attempt(limit(1000))).toMatch(/^The limit must be/);
    expect(draft.attempt((script) => script.state(["title"], "é".repeat(2100)))).toMatch(/^This is longer/);
    expect([draft.attempt(limit(5)), draft.file]).toEqual([null, `${HEAD}limit 5\nwod a1\n`]);
  });

  test.each([
    ["sentences", "The guns opened at dawn. ", "dawn."],
    ["words", "Blücher marched ", "(Blücher|marched)"],
    ["a script with no spaces", "大砲が火を噴いた。", "。"],
    ["pairs of surrogates", "𠮷", "𠮷"],
  ])("holds all of a long briefing of %s", (_, part, end) => {
    const draft = open();
    const paragraphs = paragraphsOf(`${part.repeat(1200)}\n\nThe end.`);
    expect(draft.attempt((script) => script.add(paragraphs.map((text) => `orders blue ${text}`)))).toBeNull();
    const read = draft.inspection.value.scenario?.orders.blue ?? [];
    expect(read.join("").replaceAll(" ", "")).toBe(`${part.repeat(1200)}The end.`.replaceAll(" ", ""));
    expect(read[0]).toMatch(new RegExp(`${end}$`));
  });

  test("shows a preview without keeping it", () => {
    const draft = open();
    draft.preview(limit(8));
    expect([limitOf(draft), draft.canUndo.value, draft.file]).toEqual([8, false, `${HEAD}limit 1\n`]);
    draft.preview(null);
    expect(limitOf(draft)).toBe(1);
  });

  test("keeps folded lines through typing, and numbers problems as the box does", () => {
    const draft = open(`${HEAD}bulk a\nlimit 1\n`);
    expect(draft.visible.value).toBe(`${HEAD}limit 1\n`);
    draft.type(`${HEAD}limit x\n`);
    expect([draft.visible.value, draft.file]).toEqual([`${HEAD}limit x\n`, `${HEAD}limit x\n\nbulk a\n`]);
    expect(draft.inspection.value.problems[0]?.line).toBe(3);
    draft.type(`bulk b\n${HEAD}`);
    expect(draft.file).toBe(`${HEAD}\nbulk b\n`);
  });
});

describe("a link", () => {
  test("holds the text exactly", async () => {
    const file = `${HEAD}title Très </script> 戦\n`;
    const address = ` sandtable.html#/shared/${await pack(file)}\n`;
    expect(await unpack(LINK.exec(address)?.[1] ?? "")).toBe(file);
  });

  test("is refused if it is cut short, or holds more than a file may", async () => {
    expect(await unpack((await pack(HEAD)).slice(0, -12))).toBeNull();
    expect(await unpack("not a link")).toBeNull();
    expect(await unpack(await pack("#".repeat(16 * 2 ** 20 + 1)))).toBeNull();
  });
});
