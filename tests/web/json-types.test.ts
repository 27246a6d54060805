// The page's hand-kept types, held to the JSON that the engine really writes.
import { expect, test } from "vitest";
import type { Game } from "../../web/src/engine/engine";
import { EngineError } from "../../web/src/engine/wasm";
import { proposals, Study } from "../../web/src/features/lab/study";
import reviewer from "../../web/src/features/review/worker";
import type { CampaignView } from "../../web/src/games/campaign/types";
import { rulesIn } from "../../web/src/games/frontier/editor/rules/statements";
import type { FrontierView } from "../../web/src/games/frontier/types";
import { sheetOf } from "../../web/src/rulebook/Sheet";
import { loadEngine } from "./engine";
import { HOUSE_BATTLE } from "./house-rules";
import { HOUSE_WAR } from "./house-war";
import { mismatches } from "./json-types";
import { SURPRISES } from "./surprises";

const engine = await loadEngine();
const STEPS = 150;

/** `type` is FOLDER.NAME, where the folder holds a types.ts. */
function check(type: string, ...values: unknown[]): void {
  expect(values.flatMap((value) => mismatches(type, value))).toEqual([]);
}

function questionsOf(view: FrontierView | CampaignView): Record<string, string[]> {
  if ("areas" in view)
    return {
      "marnon.CorpsAnswer": ["corps"],
      "marnon.RaiseAnswer": ["raise"],
      "marnon.ForceAnswer": view.areas.flatMap(({ id, inf, eng }) =>
        eng ? `force ${id} 1eng` : inf ? `force ${id} 1inf` : [],
      ),
      "campaign.BattleAnswer": ["battle"],
      "campaign.Reckoning": ["reckon red"],
    };
  const squares = view.pieces.map(({ square }) => square);
  return {
    "frontier.Reach": [`reach ${squares[0]}`],
    "frontier.Field": view.pieces
      .flatMap(({ square, range }) => (range ? `field ${square}` : []))
      .slice(0, 1),
    "frontier.Targets": view.pieces
      .flatMap(({ square, shootRange }) => (shootRange ? `targets ${square}` : []))
      .slice(0, 2),
    "frontier.HouseChoices": ["choices"],
    "frontier.TerrainEffects": ["terrains"],
    "frontier.Fronts": ["fronts"],
    "frontier.Battles": ["battles"],
    "frontier.Preview": [`preview ${view.actions[0]}`],
    "frontier.FrontierAction": [`action ${view.actions[0]}`],
    "frontier.Why": [`why ${squares[0]} a1`],
  };
}

const TYPES: Record<string, Record<"scenario" | "view" | "event" | "odds", string>> = {
  frontier: {
    scenario: "frontier.FrontierScenario",
    view: "frontier.FrontierView",
    event: "frontier.FrontierEvent",
    odds: "frontier.FrontierOdds",
  },
  marnon: {
    scenario: "marnon.MarnonScenario",
    view: "marnon.MarnonView",
    event: "marnon.MarnonEvent",
    odds: "marnon.Odds",
  },
  campaign: {
    scenario: "campaign.CampaignScenario",
    view: "campaign.CampaignView",
    event: "campaign.CampaignEvent",
    odds: "marnon.Odds",
  },
};

/** A question that has no answer in this position gives nothing. */
function answers(game: Game, question: string): unknown[] {
  try {
    return [game.ask(question)];
  } catch (error) {
    if (error instanceof EngineError) return [];
    throw error;
  }
}

/** Plays a whole game, in which a campaign fights its first battle. It checks all that is seen on the way, and notes which types that was. */
function playThrough(game: Game, seen: Set<string>, player = "recruit"): void {
  const saw = (type = "", ...values: unknown[]) => {
    if (values.length > 0) seen.add(type);
    check(type, ...values);
  };
  const agent = engine.agent(player, 1);
  let offers = 0;
  saw(TYPES[game.view().game]?.scenario, game.describe());
  for (let step = 0; !game.view().result; step++) {
    const view = game.view<FrontierView | CampaignView>();
    const types = TYPES[view.game];
    const offered = "offer" in view && view.offer !== null;
    if (step < STEPS || offered) saw(types?.view, view);
    if (step % 20 === 0 || offered)
      for (const [type, questions] of Object.entries(questionsOf(view)))
        saw(type, ...questions.flatMap((question) => answers(game, question)));
    if (view.toAct === "dice") game.roll(step);
    else {
      agent.begin(game);
      while (!agent.think(1));
      const choice = agent.choice();
      saw("engine.Choice", choice);
      if (/^(attack|fire|shoot) /.test(choice.action)) saw(types?.odds, game.odds(choice.action));
      game.play(offered ? (offers++ > 0 ? "dice" : "fight") : choice.action);
    }
  }
  agent.close();
  saw(TYPES[game.view().game]?.view, game.view());
  for (const step of game.log()) {
    saw("engine.Step", step);
    // A battle's last step also tells how the campaign goes on.
    const { event = "" } = TYPES[step.game] ?? {};
    const other = (each: unknown) =>
      game.view().game !== step.game && !mismatches("campaign.CampaignEvent", each)[0];
    saw(event, ...step.events.filter((each) => !other(each)));
  }
}

const shortened = (game: string, rounds: number) =>
  `${engine.scenarios().find((each) => each.game === game)?.text}\nlimit ${rounds}\n`;

test("a wrong key or value is found", () => {
  expect(mismatches("engine.Problem", { line: "3" })).toEqual([
    'Problem.line is "3", not number',
    "Problem.message is undefined, not string",
  ]);
  expect(mismatches("marnon.MarnonEvent", { type: "nonesuch", side: null, text: "" })).not.toEqual([]);
});

test("a battle's rules are described as their types say, under every shipped set", () => {
  for (const { text } of [
    { text: engine.rulesOf(HOUSE_BATTLE) },
    ...engine.ruleSets().filter(({ game }) => game === "frontier"),
  ]) {
    const { scenario } = engine.inspect(engine.withRules(`${HOUSE_BATTLE}pinned c2\n`, text));
    check("rules.Rules", scenario && rulesIn(scenario));
    check("rulebook.SheetSection", ...((scenario && sheetOf(scenario)) ?? [null]));
  }
});

test("every shipped scenario is described as its types say", () => {
  for (const shipped of engine.scenarios()) {
    const inspection = engine.inspect(shipped.text);
    check("engine.Shipped", shipped);
    check("engine.Inspection", inspection);
    check("engine.Header", engine.statements(shipped.text));
    check(TYPES[shipped.game]?.scenario ?? "", inspection.scenario);
  }
});

test.each([
  [
    "frontier",
    6,
    ["FrontierOdds", "Reach", "Field", "Fronts", "Battles", "Preview", "Why", "FrontierAction"],
  ],
  ["marnon", 3, ["Odds", "CorpsAnswer", "RaiseAnswer", "ForceAnswer"]],
  ["campaign", 2, ["BattleAnswer", "Reckoning", "CampaignEvent"]],
])("a game of %s has views, events, odds and answers as its types say", (name, rounds, wanted) => {
  const seen = new Set<string>();
  engine.read(shortened(name, rounds), (game) => playThrough(game, seen));
  expect([...seen]).toEqual(expect.arrayContaining(wanted.map((type) => `${name}.${type}`)));
});

test("so has a war under house rules", () => {
  const events = engine.read(HOUSE_WAR, (game) => {
    playThrough(game, new Set());
    return game.log().flatMap((step) => step.events.map(({ type }) => type));
  });
  expect([...new Set(events)]).toEqual(expect.arrayContaining(["reinforcement", "revenue", "losses"]));
});

test("so has a battle under house rules", () => {
  const seen = new Set<string>();
  const events = engine.read(HOUSE_BATTLE.replace("limit 8", "limit 40"), (game) => {
    playThrough(game, seen, "random");
    return game.log().flatMap((step) => step.events.map(({ type }) => type));
  });
  expect([...seen]).toEqual(expect.arrayContaining(["frontier.Targets", "frontier.HouseChoices"]));
  const wanted = "activations shoot shooting hits damage pin retreat rally exhaustion melee".split(" ");
  expect([...new Set(events)]).toEqual(expect.arrayContaining(wanted));
});

test("so has a battle with blinds, columns and events", () => {
  const events = engine.read(
    SURPRISES.replace("limit 4", "limit 12").replace("near 2 sight 0", "near 4 sight 9"),
    (game) => {
      playThrough(game, new Set());
      return game.log().flatMap((step) => step.events.map(({ type }) => type));
    },
  );
  expect([...new Set(events)]).toEqual(
    expect.arrayContaining("setup column spot reveal earn message".split(" ")),
  );
});

test("the lab and the review report as their types say", () => {
  const file =
    "sandtable 1\ngame frontier\nboard 3 4\nlimit 2\nobjective b2 1\npiece red infantry a1 n\npiece blue infantry b4 s\n";
  const offers = proposals(engine, file, "");
  const agents = { red: "recruit", blue: "random" };
  const study = new Study(engine, {
    file,
    agents,
    seed: "1",
    variants: "=Longer\n+limit 3\n",
    tryStill: true,
  });
  const played = study.play(1, 8);
  const balancer = study.balancer(8);
  check("lab.Proposal", offers[0], ...offers);
  check("lab.Played", played);
  check("lab.Report", study.report(played.tally, 1, false));
  check("lab.BalanceState", balancer.state());
  const review = reviewer(engine);
  review.open(study.game(0, 1));
  while (review.work() < 1);
  check("review.Review", review.result());
  balancer.close();
  study.close();
});
