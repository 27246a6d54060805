// A sequence in prose: the guns, and then each side's turn.
import type { Side } from "../../../engine/types";
import type { Stretch, Telling } from "../../../features/report/chronicler";
import {
  bySide,
  cutAt,
  distinct,
  listed,
  ofType,
  oneOf,
  paragraph,
  spelt,
} from "../../../features/report/phrases";
import { capital } from "../../../ui/format";
import type { FrontierEvent, FrontierScenario, FrontierView, Square, Unit } from "../types";
import { tellFights } from "./fights";
import { hitsIn } from "./hits";
import { landmark, nameOf, namesOf, placesOf, rollOf, squaresApart, whereIs } from "./names";

export type Sequence = Stretch<FrontierScenario, FrontierView, FrontierEvent>;

const HEAVY_LOSSES = 4;

function tellFire({ scenario, events, before }: Sequence): string {
  const shots = ofType(events, "shot");
  const hits = hitsIn(events).map(({ gun: piece, victim, friendly }, index) => {
    const gun = nameOf(scenario, piece);
    const mark = `${nameOf(scenario, victim)} ${whereIs(scenario, victim.square)}`;
    if (friendly) return `A shell from ${gun} fell among friends, and destroyed ${mark}.`;
    const wordings = [
      `A shell from ${gun} destroyed ${mark}.`,
      `${capital(gun)} found the range of ${mark}, with deadly effect.`,
    ];
    return oneOf(before.round + index, ...wordings);
  });
  if (shots.length === 0 || hits.length > 0) return paragraph(...hits);
  if (shots.length === 1)
    return `${capital(
      namesOf(
        scenario,
        shots.map(({ piece }) => piece),
      ),
    )} fired, and did no harm.`;
  const number = spelt(shots.length, "shot");
  return oneOf(
    before.round,
    `The guns fired ${number}, to no effect.`,
    `${capital(number)} from the guns hurt nobody.`,
  );
}

/** Whether the side's moves, taken together, brought it nearer to the enemy. */
function tellMarch({ scenario, before }: Sequence, side: Side, events: FrontierEvent[]): string {
  const moves = ofType(events, "move").filter(({ path }) => path.length > 1);
  if (moves.length === 0) return oneOf(before.round, "stood fast", "kept its ground");
  const enemies = before.pieces.filter((piece) => piece.side !== side);
  const gap = (square: Square) =>
    Math.min(...enemies.map((enemy) => squaresApart(scenario, square, enemy.square)));
  const closed = moves.reduce(
    (sum, { path, piece }) => sum + gap(path[0] ?? piece.square) - gap(piece.square),
    0,
  );
  const who =
    moves.length > 2
      ? spelt(moves.length, "piece")
      : listed(
          distinct(moves.map(({ piece }) => (piece.named ? piece.name : `its ${piece.name.toLowerCase()}`))),
        );
  if (closed > moves.length / 2)
    return oneOf(before.round, `pushed ${who} forward`, `advanced with ${who}`, `brought up ${who}`);
  return closed < -moves.length / 2
    ? `drew back ${who}`
    : oneOf(before.round, `shifted ${who}`, `moved ${who} to new ground`);
}

function tellObjectives(scenario: FrontierScenario, events: FrontierEvent[]): string[] {
  const changes = ofType(events, "objective");
  return distinct(changes.map(({ side }) => side)).map((side) => {
    const own = changes.filter((change) => change.side === side);
    const places = placesOf(
      scenario,
      own.map(({ square }) => square),
    );
    if (!side) return `Nobody now held ${places}.`;
    const verb = own.some(({ previous }) => previous) ? "fell" : "passed";
    const points = own.reduce((sum, change) => sum + change.points, 0);
    return `${capital(places)}, worth ${spelt(points, "point")}, ${verb} to ${scenario.sides[side]}.`;
  });
}

function tellTurn(sequence: Sequence, events: FrontierEvent[], place: number): string {
  const { scenario, before } = sequence;
  const side = events[0]?.side ?? "red";
  const did = (those: { piece: Unit }[], deed: string) =>
    those.length > 0 &&
    `${capital(
      namesOf(
        scenario,
        those.map(({ piece }) => piece),
      ),
    )} ${deed}.`;
  const march = tellMarch(sequence, side, events);
  const name = scenario.sides[side];
  return paragraph(
    place === 0
      ? `${name} ${oneOf(before.round, "had the first turn", "won the initiative")}, and ${march}.`
      : oneOf(before.round, `In reply, ${name} ${march}.`, `${name} then ${march}.`),
    did(ofType(events, "arrival"), "came on to the field"),
    did(
      ofType(events, "move").filter((move) => move.breaksContact),
      "broke off the fight",
    ),
    did(ofType(events, "leave"), "got safely away"),
    ...tellFights(scenario, events, before.round + place),
    ...tellObjectives(scenario, events),
  );
}

function headlineOf({ scenario, events, before, after }: Sequence): string {
  const fallen = ofType(events, "removal");
  const named = (those: { square: Square }[]) =>
    those.map(({ square }) => landmark(scenario, square)).find(Boolean);
  const commander = fallen.find(({ piece }) => piece.class === "command" && piece.named)?.piece;
  const captured = named(ofType(events, "objective").filter(({ side, previous }) => side && previous));
  const scene = named(fallen.map(({ piece }) => piece));
  const at = scene ? ` at ${scene}` : "";
  if (after.ending === "defeat" && after.result)
    return after.result === "draw"
      ? "Both armies break"
      : `The breaking of ${scenario.sides[after.result === "red" ? "blue" : "red"]}`;
  if (after.result) return after.ending === "resigned" ? "The field is given up" : "Nightfall";
  if (commander) return `The fall of ${commander.name}`;
  if (captured) return `The struggle for ${captured}`;
  if (fallen.length >= HEAVY_LOSSES) return `Heavy fighting${at}`;
  if (fallen.length > 0 && before.lost.length === 0) return `First blood${at}`;
  if (ofType(events, "leave").length > 0) return "Getting away";
  if (ofType(events, "arrival").length > 0) return "Fresh troops";
  if (ofType(events, "attack").length > 0) return `${oneOf(before.round, "A clash", "Hand to hand")}${at}`;
  if (fallen.length > 0) return "The guns tell";
  if (before.round === 1) return "Opening moves";
  return before.lost.length === 0
    ? "Feeling for an opening"
    : oneOf(before.round, "A lull", "Drawing breath");
}

export function tell(sequence: Sequence): Telling {
  const { scenario, events } = sequence;
  const turns = cutAt(events, ({ type }) => type === "turn");
  const firing = events.slice(0, events.length - turns.flat().length);
  const fallen = ofType(events, "removal").map(({ piece }) => piece);
  return {
    headline: headlineOf(sequence),
    paragraphs: [
      paragraph(tellFire(sequence), ...tellObjectives(scenario, firing)),
      ...turns.map((turn, place) => tellTurn(sequence, turn, place)),
      paragraph(...ofType(events, "overruling").map(({ text }) => text)),
    ].filter(Boolean),
    losses: bySide((side) => rollOf(fallen.filter((piece) => piece.side === side))),
  };
}
