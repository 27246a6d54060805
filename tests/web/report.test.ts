// The story that a report tells, held against the record of the game.
import { describe, expect, test } from "vitest";
import { type Story, storyOf } from "../../web/src/features/report/story";
import { swingsOf } from "../../web/src/features/report/swings";
import { output } from "../cli/run";
import { loadEngine } from "./engine";

const engine = await loadEngine();

const played = (name: string, agent: string) =>
  output(["selfplay", name, "--red", agent, "--blue", agent, "--seed", "3"]);

const wordsOf = ({ chapters }: Story): string[] =>
  chapters.flatMap(({ headline, paragraphs, insets }) => [
    `${headline}.`,
    ...paragraphs,
    ...insets.flatMap(({ story }) => wordsOf(story)),
  ]);

const BATTLE = `sandtable 1
game frontier
side red Halden
side blue Oshar
board 4 4
limit 2
hill 1 b3
label b3 The Knoll
objective b3 2 blue
piece red infantry b1 north
name b1 Fusiliers
piece blue infantry b3 south
piece blue infantry d4 south
play
roll 6 1
move b1 b2 north
note red Up and at them
end
attack b2
roll 1 6
advance
`;

const FRONT = `sandtable 1
game campaign
area home town red
area camp open red
area mill town blue
area city town blue
link camp home mill
link city mill
place red camp I 4inf
place blue mill 3inf
play
roll 6 1
first
roll 2
attack camp mill I 4inf
`;

test("a sequence is told from its events", () => {
  const [chapter] = storyOf(engine, BATTLE).chapters;
  expect(chapter).toMatchObject({
    headline: "The struggle for the Knoll",
    losses: { red: "", blue: "infantry" },
    notes: [{ side: "red", text: "Up and at them" }],
  });
  expect(chapter?.paragraphs[0]).toBe(
    "Halden won the initiative, and advanced with Fusiliers. " +
      "Fusiliers overwhelmed Oshar's infantry at the Knoll (b3) and pressed on, despite attacking uphill. " +
      "The chance of that was only 11%. The Knoll (b3), worth two points, fell to Halden.",
  );
});

test("a ride and the attack that ends it are told as one", () => {
  const war = `sandtable 1
game marnon
area home town red
area heath open
area mill town blue
area city town blue
link heath home mill
link city mill
place red home I 2cav
place blue mill 1inf
play
roll 6 1
first
roll 1
march home heath I 2cav
onward mill
roll 4 4 1
roll 1 2 3
`;
  expect(wordsOf(storyOf(engine, war))).toEqual([
    "The fall of Mill.",
    "Red went first, with only one activation. I Corps rode through Heath and fell on Mill, with 3 dice to 3, " +
      "and took it. Blue lost an infantry division (1st Foot).",
  ]);
});

test("an attack that empties a town is told before the march that takes it", () => {
  const war = `sandtable 1
game marnon
area home town red
area mill town blue
area city town blue
link mill home city
place red home I 3inf 1cav
place blue mill 1inf
name-leader red I Blücher
play
roll 6 1
first
roll 2
attack home mill I 3inf
roll 4 4 1 2
roll 6 6 6
retreat home
march home mill 1cav
`;
  expect(wordsOf(storyOf(engine, war))[1]).toMatch(
    /Blücher's Corps fell on Mill, .* could not take it\..* A cavalry division marched into Mill, now empty of defenders, and took it\.$/,
  );
});

describe.each(engine.scenarios().map(({ name }) => name))("%s", (name) => {
  test("has a chapter in whole sentences for each round", () => {
    const file = played(name, "recruit");
    const story = storyOf(engine, file);
    const { round, result } = engine.read(file, (game) => game.view());
    expect(story.after.result).toBe(result);
    expect(story.chapters.map((chapter) => chapter.round)).toEqual(
      Array.from({ length: round }, (_, n) => n + 1),
    );
    for (const words of wordsOf(story)) {
      expect(words).toMatch(/^[A-Z0-9a-z].*[.!]$/);
      expect(words).not.toMatch(/undefined|null|NaN|false(?! alarm)|\[object| {2}| [,.]|,,|\.\./);
    }
  });
});

describe("a campaign", () => {
  test("has each battle inside its turn, fought to the same end", () => {
    const file = output(
      ["selfplay", "-", "--red", "recruit", "--blue", "recruit", "--seed", "1"],
      `${FRONT}fight\n`,
    );
    const ends = engine
      .read(file, (game) => game.log())
      .filter(({ game }) => game === "frontier")
      .flatMap(({ events }) => events.filter(({ type }) => type === "end").slice(0, 1));
    const battles = storyOf(engine, file).chapters.flatMap(({ insets }) => insets);
    expect(battles[0]?.outcome).toMatch(/^The Battle of Mill is over/);
    expect(battles.map(({ story }) => story.events.at(-1)?.text)).toEqual(ends.map(({ text }) => text));
  });

  test("may stop, or be resigned, in the middle of a battle", () => {
    const unfinished = storyOf(engine, `${FRONT}fight\n`);
    expect(unfinished.after).toMatchObject({ game: "campaign", result: null });
    expect(unfinished.chapters[0]?.insets).toMatchObject([{ outcome: undefined }]);
    expect(storyOf(engine, `${FRONT}fight\nresign red\n`).after).toMatchObject({
      game: "campaign",
      result: "blue",
    });
  });

  test("tells of a battle on a real table", () => {
    const story = storyOf(engine, `${FRONT}survivors red 2inf blue 2inf held blue\n`);
    expect(story.chapters[0]).toMatchObject({
      insets: [],
      losses: { red: "2 infantry", blue: "1 infantry" },
    });
    expect(wordsOf(story).join(" ")).toContain("The Battle of Mill was fought on a real table.");
  });
});

test("the turning points are the rounds with the widest swings", () => {
  const reds = [0.5, 0.55, 0.75, 0.5, 0.65, 0.25];
  const chances = reds.map((red, step) => ({ step, round: Math.min(5, step + 1), red }));
  expect(swingsOf(chances)).toEqual([
    { round: 2, side: "red", from: 0.55, to: 0.75 },
    { round: 3, side: "blue", from: 0.25, to: 0.5 },
    { round: 5, side: "blue", from: 0.35, to: 0.75 },
  ]);
});
