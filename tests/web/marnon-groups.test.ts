// The page remembers who marches with whom, and shows each step part of the way through.
import { expect, test } from "vitest";
import type { Step } from "../../web/src/engine/types";
import { NO_FORCE, notation, plus } from "../../web/src/games/marnon/force";
import { groupsIn, type Regrouping, recall } from "../../web/src/games/marnon/groups";
import { lesson } from "../../web/src/games/marnon/lesson";
import { stage } from "../../web/src/games/marnon/play/stage";
import type { CorpsAnswer, MarnonEvent, MarnonView } from "../../web/src/games/marnon/types";
import { loadEngine } from "./engine";

const engine = await loadEngine();

const OPENING = `sandtable 1
game marnon
area home town red
area post open red
area far town blue
link post home far
place red home I II 5inf 2cav 1art
place red post 2inf
place blue far 1inf 1art
play
roll 6 1
first
roll 6
`;

const markOf = (record: string) =>
  engine.read(OPENING + record, (game) => recall("", game.log() as Step<MarnonEvent>[], []).mark);

/** The trays of one area, with the spent ones in brackets. */
function trays(record: string, id: string, regroupings: Regrouping[] = []): string[] {
  return engine.read(OPENING + record, (game) => {
    const { rosters } = recall("", game.log() as Step<MarnonEvent>[], regroupings);
    const area = game.view<MarnonView>().areas.find((other) => other.id === id);
    const groups = area ? groupsIn(area, rosters, game.ask<CorpsAnswer>("corps").corps) : [];
    return groups.map(({ force, spent }) => (spent ? `(${notation(force)})` : notation(force)));
  });
}

const NEXT_TURN = "end\nroll 1\nend\nroll 1 1\nend\nroll 1 1\nend\nroll 6 1\nfirst\nroll 6\n";
const horse = (mark: number): Regrouping => ({
  mark,
  side: "red",
  force: { ...NO_FORCE, leaders: ["II"], cav: 2 },
});

test("a corps stays as it marched, and does not swallow the garrison that it joins", () => {
  const march = "march home post I 1inf 1art\n";
  expect(trays(march, "post")).toEqual(["2inf", "(I 1inf 1art)"]);
  expect(trays(march + NEXT_TURN, "post")).toEqual(["I 1inf 1art", "2inf"]);
});

test("a corps that is repulsed does not fill its gaps from the garrison", () => {
  const fight = "attack post far I 3inf 1art\nroll 1 2 3 4 5 6 2\nroll 4 4 6 6 1\nretreat home 1inf\n";
  expect(trays(`march home post I 3inf 1art\n${NEXT_TURN}${fight}${NEXT_TURN}`, "post")).toEqual([
    "I 1inf 1art",
    "2inf",
  ]);
});

test("a regrouping holds from then on, and is served before the engine's proposals", () => {
  expect(trays("", "home")).not.toContain("II 2cav");
  expect(trays("", "home", [horse(markOf(""))])).toContain("II 2cav");
  expect(trays(NEXT_TURN, "home", [horse(markOf(""))])).toContain("II 2cav");
});

test("a regrouping is set aside when the record does not pass through it", () => {
  const later = [horse(markOf("march post home 1inf\n"))];
  expect(trays("march post home 1inf\n", "home", later)).toContain("II 2cav");
  expect(trays("", "home", later)).toEqual(trays("", "home"));
});

test("through a whole war, the trays hold every figure once and the animation ends where the engine does", () => {
  const file = engine.scenarios().find(({ name }) => name === "line-of-the-sarn")?.text ?? "";
  const figures = ({ areas }: MarnonView) =>
    areas.map((area) => `${area.side} ${notation({ ...area, leaders: [...area.leaders].sort() })}`);
  engine.read(file, (game) => {
    const steps: Step<MarnonEvent>[] = [];
    for (let view = game.view<MarnonView>(); view.toAct; ) {
      const attacks = view.actions.filter((action) => action.startsWith("attack"));
      const actions = attacks.length ? attacks : view.actions;
      const seed = steps.length;
      const step = (
        view.toAct === "dice" ? game.roll(seed) : game.play(actions[(seed * 7919) % actions.length] ?? "")
      ) as Step<MarnonEvent>;
      steps.push(step);
      const staged = stage(view, [...step.events, { type: "first", side: null, text: "" }]);
      view = game.view<MarnonView>();
      expect(figures(staged), step.line).toEqual(figures(view));
      const { rosters } = recall("", steps, []);
      const { corps } = game.ask<CorpsAnswer>("corps");
      const summed = view.areas.map((area) => ({
        ...area,
        ...groupsIn(area, rosters, corps).reduce((sum, { force }) => plus(sum, force), NO_FORCE),
      }));
      expect(figures({ ...view, areas: summed })).toEqual(figures(view));
    }
    expect(steps.filter(({ line }) => line.startsWith("attack")).length).toBeGreaterThan(3);
  });
});

test("every beat of the lesson is legal", () => {
  engine.read(lesson.file, (game) => {
    for (const { play = [], expect: decision } of lesson.beats) {
      for (const line of decision ? [...play, decision] : play) expect(game.play(line).line).toBe(line);
    }
  });
});

test("a leader who joins another with a remnant leaves that one his corps", () => {
  const record = `march home post I 2inf\n${NEXT_TURN}march post home I 2inf\n${NEXT_TURN}`;
  expect(trays(record, "home")).toEqual(["I 2inf", "II 3inf 2cav 1art"]);
});
