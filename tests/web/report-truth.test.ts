// Over many seeded games, each outcome that a report tells is the record's, and comes in the record's order.
import { expect, test } from "vitest";
import { type Chapter, type Story, storyOf } from "../../web/src/features/report/story";
import type { FrontierEvent } from "../../web/src/games/frontier/types";
import type { MarnonEvent, MarnonScenario } from "../../web/src/games/marnon/types";
import { output } from "../cli/run";
import { loadEngine } from "./engine";
import { HOUSE_BATTLE, playAtRandom } from "./house-rules";

const engine = await loadEngine();

function chaptersOf(name: string, games: number): Chapter[] {
  const story = (seed: number): Story => {
    const blue = seed % 2 ? "recruit" : "random";
    return storyOf(
      engine,
      output(["selfplay", name, "--red", "recruit", "--blue", blue, "--seed", `${seed}`]),
    );
  };
  return Array.from({ length: games }, (_, seed) => story(seed + 1).chapters).flat();
}

const sentencesOf = ({ paragraphs }: Chapter) => paragraphs.flatMap((text) => text.split(/(?<=\.) /));

/** What a reader takes from each sentence: the first pattern that fits, with the place that it names. */
function claimsOf(chapter: Chapter, patterns: [string, RegExp][]): string[] {
  return sentencesOf(chapter).flatMap((sentence) => {
    const [claim, pattern] = patterns.find(([, each]) => each.test(sentence)) ?? [];
    return pattern ? `${claim} ${pattern.exec(sentence)?.[1]}` : [];
  });
}

const ATTACK = "(?:attacked|fell on) (.+?)(?: over the bridge| from the sea)?(?:, with .+)?";
const WAR: [string, RegExp][] = [
  ["stormed", new RegExp(`${ATTACK}, and (?:carried|took) it`)],
  ["held", new RegExp(`${ATTACK}, but `)],
  ["entered after a fight", / into (.+), now empty of defenders, and took it/],
  ["entered", / into (.+), and took it without a fight/],
  ["passed", /^(.+) passed to /],
];

function warRecord({ scenario, events }: Chapter): string[] {
  const name = (id: string) => (scenario as MarnonScenario).areas.find((area) => area.id === id)?.name;
  let attacked: string[] = [];
  let order: MarnonEvent | undefined;
  return (events as MarnonEvent[]).flatMap((event) => {
    if (event.type === "activations") attacked = [];
    if (event.type === "attack") attacked.push(event.to);
    if (event.type === "attack" || event.type === "march") order = event;
    if (event.type === "enter") return `stormed ${name(event.to)}`;
    if (event.type === "repulse") return `held ${name(event.to)}`;
    if (event.type !== "capture" || !order || !("to" in order)) return [];
    if (order.to !== event.area) return `passed ${name(event.area)}`;
    if (order.type === "attack") return [];
    return `entered${attacked.includes(event.area) ? " after a fight" : ""} ${name(event.area)}`;
  });
}

const named = (game: string) => engine.scenarios().filter((each) => each.game === game);

test("every attack and capture of a war or a campaign is told as it fell out, and in its order", () => {
  const chapters = [
    ...named("marnon").flatMap(({ name }) => chaptersOf(name, 8)),
    ...named("campaign").flatMap(({ name }) => chaptersOf(name, 1)),
  ];
  // A retreat's capture comes before its attack is settled, and is told after.
  const settled = (claims: string[]) => claims.filter((claim) => !claim.startsWith("passed"));
  for (const chapter of chapters) {
    const [told, record] = [claimsOf(chapter, WAR), warRecord(chapter)];
    expect(settled(told), chapter.paragraphs.join("\n")).toEqual(settled(record));
    expect(told.sort()).toEqual(record.sort());
  }
  const kinds = chapters.flatMap(warRecord).join();
  for (const kind of ["stormed", "held", "entered after a fight"]) expect(kinds).toContain(kind);
});

const SQUARE = String.raw`\b([a-z]\d+)\b`;
const BATTLE: [string, RegExp][] = [
  ["shelled", new RegExp(`^(?:A shell|.* found the range).* destroyed .*${SQUARE}`)],
  ["both", new RegExp(`${SQUARE}.*(?:both fell|neither survived|fell in doing it)`)],
  ["neither", new RegExp(`${SQUARE}.*neither gave way`)],
  ["loss", new RegExp(`${SQUARE}\\)?(?:, and fell| and destroyed)`)],
  ["win", new RegExp(` (?:broke|overwhelmed|cut down) .*${SQUARE}`)],
  ["objective", /, worth .* (?:fell|passed) to (.+)\./],
  ["objective", /^(Nobody) now held/],
];

function battleRecord({ scenario, events }: Chapter): string[] {
  return (events as FrontierEvent[]).flatMap((event) => {
    if (event.type === "removal" && event.cause === "fire") return `shelled ${event.piece.square}`;
    if (event.type === "objective") return `objective ${event.side ? scenario.sides[event.side] : "Nobody"}`;
    if (event.type !== "melee") return [];
    const outcome = ["neither", "loss", "win", "both"][2 * +event.defenderLost + +event.attackerLost];
    return `${outcome} ${event.defender.square}`;
  });
}

test("what a battle's report tells is in the record, in that order, and no piece is shelled twice", () => {
  // House rules have their own test, below.
  const plain = ({ text }: { text: string }) => !engine.inspect(text).scenario?.ruleSet;
  const chapters = named("frontier")
    .filter(plain)
    .flatMap(({ name }) => chaptersOf(name, 3));
  let claims = 0;
  for (const chapter of chapters) {
    const [told, record] = [claimsOf(chapter, BATTLE), battleRecord(chapter)];
    const shelled = (claim: string) => claim.startsWith("shelled");
    expect(told.filter(shelled).sort()).toEqual(record.filter(shelled).sort());
    let place = 0;
    for (const claim of told.filter((each) => !shelled(each))) {
      place = record.indexOf(claim, place) + 1;
      expect(place, `${claim} in ${chapter.paragraphs.join("\n")}`).toBeGreaterThan(0);
      claims++;
    }
  }
  expect(claims).toBeGreaterThan(200);
});

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
const DEEDS =
  /(lost|no way back at a cost of|held on at a cost of) (\w+) points? of strength|gave ground to (\w+)|went to ground|rallied|army of (.+?) exhausted| fell(?=[.;])/g;

/** Each deed that the prose tells, with a loss of several points as so many losses of one. */
function houseClaims({ paragraphs }: Chapter): string[] {
  return [...paragraphs.join(" ").matchAll(DEEDS)].flatMap(([whole, how, points = "", square, army]) => {
    const reason = how === "lost" ? "hits" : how?.startsWith("no") ? "no-retreat" : "stood";
    if (how) return Array(NUMBERS.indexOf(points)).fill(reason);
    return square ? `retreat ${square}` : army ? `exhausted ${army}` : whole.trim();
  });
}

function houseRecord({ scenario, events }: Chapter): string[] {
  const deeds = (events as FrontierEvent[]).filter(({ type }) =>
    ["damage", "pin", "retreat", "removal", "rally", "exhaustion"].includes(type),
  );
  return deeds.flatMap((event) => {
    if (event.type === "damage") return Array(event.loss).fill(event.reason);
    if (event.type === "retreat") return `retreat ${event.piece.square}`;
    if (event.type === "exhaustion") return `exhausted ${scenario.sides[event.side ?? "red"]}`;
    return event.type === "pin" ? "went to ground" : event.type === "rally" ? "rallied" : "fell";
  });
}

/** Of a piece's steps back, the prose may tell only the last. */
const lastSteps = (claims: string[]) =>
  claims.filter((claim, index) => !(claim.startsWith("retreat") && claims[index + 1]?.startsWith("retreat")));

test("under house rules every loss, pin, retreat, rally and exhaustion is told, in its order", () => {
  const headers = [HOUSE_BATTLE, `${HOUSE_BATTLE.replace(/.*field-gun.*\n/g, "")}option initiative blue\n`];
  const chapters = headers.flatMap((header) =>
    [1, 2, 3, 4, 5].flatMap(
      (seed) => storyOf(engine, playAtRandom(engine, header.replace("limit 8", "limit 25"), seed)).chapters,
    ),
  );
  for (const chapter of chapters) {
    const prose = chapter.paragraphs.join("\n");
    expect(lastSteps(houseClaims(chapter)), prose).toEqual(lastSteps(houseRecord(chapter)));
    let leader: number | undefined;
    for (const event of chapter.events as FrontierEvent[]) {
      if (event.type === "melee") leader = event.attacker.id;
      if (event.type !== "removal") continue;
      const role = event.piece.id === leader ? "the attackers" : "the defenders";
      const who = event.cause === "battle" ? role : `(?:at|to) ${event.piece.square}`;
      expect(prose).toMatch(new RegExp(`${who}[^.;]* fell`));
    }
    if (!chapter.events.some(({ type }) => type === "initiative")) expect(prose).not.toContain("initiative");
  }
  const kinds = chapters.flatMap(houseRecord).join();
  for (const kind of [
    "hits",
    "no-retreat",
    "stood",
    "retreat ",
    "went to ground",
    "rallied",
    "fell",
    "exhausted",
  ])
    expect(kinds).toContain(kind);
});
