// What the board asks of the engine under house rules, and what an umpire may change.
import { expect, test } from "vitest";
import type { Game } from "../../web/src/engine/engine";
import { ALL_BY_STAFF } from "../../web/src/features/mail/orders";
import type {
  FrontierView,
  HouseChoices,
  ShootOdds,
  Targets,
  TerrainEffects,
} from "../../web/src/games/frontier/types";
import { loadEngine } from "./engine";
import { HOUSE_BATTLE, playAtRandom } from "./house-rules";
import { playByMail } from "./mail-players";

const engine = await loadEngine();

/** Red to move, with four activations. */
const OPENING = `${HOUSE_BATTLE}play\nend\nend\nroll 6 1\nroll 6\n`;

const pieceOn = (game: Game, square: string) =>
  game.view<FrontierView>().pieces.find((piece) => piece.square === square);

test("the shots, rallies and retreats on offer are just the legal ones", () => {
  const offered = new Set<string>();
  const file = playAtRandom(engine, HOUSE_BATTLE.replace("limit 8", "limit 25"), 1);
  engine.read(file, (game) => {
    for (const { index } of game.log()) {
      game.seek(index);
      const { actions } = game.view();
      const { shooters, rallies, retreats, stand } = game.ask<HouseChoices>("choices");
      const shots = shooters.flatMap((square) => game.ask<Targets>(`targets ${square}`).targets);
      const listed = [...shots, ...rallies, ...retreats, ...(stand ? [stand] : [])].map(
        ({ action }) => action,
      );
      expect(listed.sort()).toEqual(
        actions.filter((action) => /^(shoot|rally|retreat|stand) /.test(action)).sort(),
      );
      for (const action of listed) offered.add(action.slice(0, 5));
    }
  });
  expect([...offered].sort()).toEqual(["rally", "retre", "shoot", "stand"]);
});

test("targets are told for the end of a move, with the reason against each other enemy", () => {
  engine.read(OPENING, (game) => {
    const here = game.ask<Targets>("targets c2");
    expect(here.targets).toEqual([]);
    expect(here.barred.find(({ square }) => square === "d5")?.reason).toContain("d5 is out of range");
    const foreseen = game.ask<Targets>("targets c2 c3 north");
    expect(foreseen.targets.map(({ action }) => action)).toEqual(["shoot c3 c6", "shoot c3 d5"]);
    expect(() => game.ask("targets c2 c7 north")).toThrow();
    expect(() => game.ask("targets g2")).toThrow("no house rule lets the cavalry shoot");
    game.play("move c2 c3 north");
    expect(game.ask("targets c3")).toEqual(foreseen);
    // Each of the two dice misses on a 1 or a 2.
    expect(game.odds<ShootOdds>("shoot c3 d5").defenderHarmed).toBeCloseTo(8 / 9, 12);
  });
  engine.read(OPENING.replace("play\n", "option shooting or-move\nplay\n"), (game) => {
    expect(game.ask("targets c2 c3 north")).toMatchObject({
      now: false,
      reason: expect.stringContaining("has moved"),
    });
  });
});

test("each terrain has the rules that name it", () => {
  const { effects } = engine.read(HOUSE_BATTLE, (game) => game.ask<TerrainEffects>("terrains"));
  expect(effects.bog).toEqual(["It costs 2 to enter for any troop."]);
  expect(effects.scrub).toEqual([
    "It blocks sight, and shelters from guns.",
    "A piece that shoots has -1 to each die if the enemy is in scrub.",
  ]);
  expect(effects.wood).toEqual([]);
});

test("an umpire sets strength and pins, and the position can be edited from there", () => {
  engine.read(OPENING, (game) => {
    expect(game.play("umpire strength d2 1").events[0]?.text).toBe(
      "The umpire gave a strength of 1 to Red's infantry at d2.",
    );
    expect(game.view<FrontierView>().exhaustion.red?.lost).toBe(2);
    game.play("umpire pin d2");
    expect(game.view().actions.filter((action) => /^\w+ d2/.test(action))).toEqual(["rally d2"]);
    for (const [line, cause] of [
      ["umpire strength d2 4", "the full strength of the infantry at d2 is 3"],
      ["umpire strength d2 0", "the strength"],
      ["umpire strength d2 1", "already has 1 strength"],
      ["umpire pin d2", "already pinned"],
      ["umpire unpin e2", "not pinned"],
      ["umpire pin a1", "no piece at a1"],
    ] as const)
      expect(() => game.play(line)).toThrow(cause);
    for (const file of [game.save(), game.ask<{ file: string }>("scenario").file])
      expect(engine.read(file, (copy) => pieceOn(copy, "d2"))).toMatchObject({ strength: 1, pinned: true });
    game.play("umpire unpin d2");
    expect(game.view().actions).toContain("shoot d2 d5");
    game.play("move d2 d3 north");
    game.play("umpire pin d3");
    game.play("umpire unpin d3");
    expect(game.view().actions.filter((action) => action.startsWith("move d3"))).toEqual([]);
  });
});

test("by mail, a retreat in the other side's turn costs letters unless it is left to the staff", () => {
  const lettersATurn = (orders: typeof ALL_BY_STAFF) => {
    const { letters, turns } = playByMail(engine, HOUSE_BATTLE, { agent: "recruit", seed: 1, orders });
    expect(letters.at(-1)?.file).toMatch(/^(retreat|stand) /m);
    return letters.length / turns;
  };
  const staffed = lettersATurn(ALL_BY_STAFF);
  expect(staffed).toBeLessThanOrEqual(2.5);
  expect(lettersATurn({ fire: ALL_BY_STAFF.fire })).toBeGreaterThan(staffed);
});
