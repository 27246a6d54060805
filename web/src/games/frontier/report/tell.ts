// A sequence in prose: the guns, and then each side's turn.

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
import type { Stretch, Telling } from "../../../features/report/reporter";
import { SIDES } from "../../../table/setup";
import { capital } from "../../../ui/format";
import { fallsAtAHit } from "../play/harm";
import type { FrontierEvent, FrontierScenario, FrontierView, Square, Unit } from "../types";
import { tellAftermath } from "./aftermath";
import { tellFights } from "./fights";
import { tellHarm } from "./harm";
import { hitsIn } from "./hits";
import { landmark, nameOf, namesOf, rollOf, squaresApart, whereIs } from "./names";
import { tellMovement } from "./shooting";
import { tellDelays, tellReveals } from "./surprises";

export type Sequence = Stretch<FrontierScenario, FrontierView, FrontierEvent>;

const HEAVY_LOSSES = 4;

/** Guns fire together, so two may hit one piece. */
function tellFire({ scenario, before }: Sequence, events: FrontierEvent[]): string {
  const shots = ofType(events, "shot").map(({ piece }) => piece);
  const all = hitsIn(events);
  const fatal = all.every(({ victim }) => fallsAtAHit(victim));
  const hits = all.map(({ gun: piece, victim, friendly }, index) => {
    const gun = nameOf(scenario, piece);
    const mark = `${nameOf(scenario, victim)} ${whereIs(scenario, victim.square)}`;
    if (all.findIndex((hit) => hit.victim.square === victim.square) < index)
      return `A shell from ${gun} also struck ${mark}.`;
    if (!fatal)
      return `A shell from ${gun} ${friendly ? "came down among friends, and " : ""}struck ${mark}.`;
    if (friendly) return `A shell from ${gun} fell among friends, and destroyed ${mark}.`;
    const wordings = [
      `A shell from ${gun} destroyed ${mark}.`,
      `${capital(gun)} found the range, and destroyed ${mark}.`,
    ];
    return oneOf(before.round + index, ...wordings);
  });
  if (shots.length === 0 || hits.length > 0)
    return paragraph(...hits, ...(fatal ? [] : tellHarm(scenario, events)));
  if (shots.length === 1) return `${capital(namesOf(scenario, shots))} fired, and did no harm.`;
  const number = spelt(shots.length, "shot");
  return oneOf(
    before.round,
    `The guns fired ${number}, to no effect.`,
    `${capital(number)} from the guns hurt nobody.`,
  );
}

/** Where a side's enemies stood as its turn began. */
function enemiesOf({ before, events }: Sequence, turn: FrontierEvent): Square[] {
  const squares = new Map(
    before.pieces.filter(({ side }) => side !== turn.side).map((it) => [it.id, it.square]),
  );
  for (const event of events.slice(0, events.indexOf(turn))) {
    if (!("piece" in event) || event.piece.side === turn.side) continue;
    if (event.type === "removal" || event.type === "leave") squares.delete(event.piece.id);
    else squares.set(event.piece.id, event.piece.square);
  }
  return [...squares.values()];
}

/** Whether the side's moves, taken together, brought it nearer to the enemy. */
function tellMarch({ scenario, before }: Sequence, enemies: Square[], events: FrontierEvent[]): string {
  const moves = ofType(events, "move").filter(({ path }) => path.length > 1);
  if (ofType(events, "leave").length > 0 && moves.length === 0) return "made for the exit";
  if (moves.length === 0) return oneOf(before.round, "stood fast", "gave no ground");
  const gap = (square: Square) => Math.min(...enemies.map((enemy) => squaresApart(scenario, square, enemy)));
  const closed = moves.reduce(
    (sum, { path, piece }) => sum + gap(path[0] ?? piece.square) - gap(piece.square),
    0,
  );
  const who =
    moves.length > 2
      ? spelt(moves.length, "piece")
      : listed(
          distinct(moves.map(({ piece }) => (piece.named ? piece.name : `the ${piece.name.toLowerCase()}`))),
        );
  if (closed > moves.length / 2)
    return oneOf(before.round, `pushed ${who} forward`, `advanced with ${who}`, `brought up ${who}`);
  return closed < -moves.length / 2
    ? `drew back ${who}`
    : oneOf(before.round, `shifted ${who}`, `moved ${who} to new ground`);
}

/** The arrivals, the movement and then the battles. */
function tellTurn(sequence: Sequence, events: FrontierEvent[], place: number): string {
  const { scenario, before } = sequence;
  const [turn] = ofType(events, "turn");
  if (!turn?.side) return "";
  const did = (those: { piece: Unit }[], deed: string) =>
    those.length > 0 &&
    `${capital(
      namesOf(
        scenario,
        those.map(({ piece }) => piece),
      ),
    )} ${deed}.`;
  const fighting = events.findIndex(({ type }) => type === "attack");
  const movement = fighting < 0 ? events : events.slice(0, fighting);
  const march = tellMarch(sequence, enemiesOf(sequence, turn), movement);
  const name = scenario.sides[turn.side];
  const rolled = ofType(sequence.events, "initiative").length > 0;
  return paragraph(
    ...tellDelays(scenario, movement),
    did(ofType(movement, "arrival"), "came on to the field"),
    place === 0
      ? `${name} ${oneOf(rolled ? before.round : 0, "had the first turn", "won the initiative")}, and ${march}.`
      : oneOf(before.round, `In reply, ${name} ${march}.`, `${name} then ${march}.`),
    ...tellReveals(scenario, events),
    did(
      ofType(movement, "move").filter((move) => move.breaksContact),
      "broke off the fight",
    ),
    did(ofType(movement, "leave"), "got safely away"),
    ...tellMovement(scenario, movement, before.round),
    ...tellFights(scenario, events, before.round + place),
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
  const last = ofType(events, "event").at(-1);
  if (after.result && last && events.indexOf(last) > events.findLastIndex(({ type }) => type === "turn"))
    return capital(last.title);
  const broken = SIDES.some((side) => after.strength[side] <= scenario.breakAt[side]);
  if (after.ending === "defeat" && !broken) return "The end of the day";
  if (after.ending === "defeat" && after.result)
    return after.result === "draw"
      ? "Both armies break"
      : `The breaking of ${scenario.sides[after.result === "red" ? "blue" : "red"]}`;
  if (after.result && after.exhaustion.red?.exhausted && after.exhaustion.blue?.exhausted)
    return "Both armies are spent";
  if (after.result) return after.ending === "resigned" ? "The field is given up" : "Nightfall";
  const happening = ofType(events, "event")[0];
  if (happening) return capital(happening.title);
  if (commander) return `The fall of ${commander.name}`;
  const spent = ofType(events, "exhaustion")[0]?.side;
  if (spent) return `The exhaustion of ${scenario.sides[spent]}`;
  if (captured) return `The struggle for ${captured}`;
  if (fallen.length >= HEAVY_LOSSES) return `Heavy fighting${at}`;
  if (fallen.length > 0 && before.lost.length === 0) return `First blood${at}`;
  if (ofType(events, "reveal").some(({ found }) => found)) return "Troops are discovered";
  if (ofType(events, "leave").length > 0) return "Getting away";
  if (ofType(events, "arrival").length > 0) return "Fresh troops";
  if (ofType(events, "attack").length > 0) return `${oneOf(before.round, "A clash", "Hand to hand")}${at}`;
  const targets = ofType(events, "shoot").map(({ odds }) => odds.defender);
  if (targets.length > 0) return named(targets) ? `Shooting near ${named(targets)}` : "Shooting";
  if (fallen.length > 0 || ofType(events, "damage").length > 0) return "The guns tell";
  if (before.round === 1) return "Opening moves";
  return before.lost.length === 0
    ? "Feeling for an opening"
    : oneOf(before.round, "A lull", "Drawing breath");
}

/** With no roll for the first turn, the step that ends one sequence also begins the first turn of the next. */
function withinRound({ before, events }: Sequence): { own: FrontierEvent[]; early: FrontierEvent[] } {
  const next = events.findIndex((event) => event.type === "round" && event.round > before.round);
  const opens = events.some((event) => event.type === "round" && event.round === before.round);
  const begun =
    !opens &&
    (["move", "activations", "arrival", "entry"].includes(before.phase) ||
      (before.phase === "reveal" && !!before.first));
  const turn: FrontierEvent[] = begun ? [{ type: "turn", side: before.mover, text: "" }] : [];
  return {
    own: [...turn, ...(next < 0 ? events : events.slice(0, next))],
    early: next < 0 ? [] : events.slice(next),
  };
}

export function tell(whole: Sequence): Telling {
  const { own: events, early } = withinRound(whole);
  const sequence = { ...whole, events };
  const { scenario } = sequence;
  const comers = ofType(early, "arrival").map(({ piece }) => piece);
  const turns = cutAt(events, ({ type }) => type === "turn");
  const firing = events.slice(0, events.length - turns.flat().length);
  const fallen = ofType(events, "removal").map(({ piece }) => piece);
  return {
    headline: headlineOf(sequence),
    paragraphs: [
      paragraph(
        ...tellReveals(scenario, firing),
        tellFire(sequence, firing),
        ...tellAftermath(scenario, firing),
      ),
      ...turns.map((turn, place) => tellTurn(sequence, turn, place)),
      paragraph(...tellAftermath(scenario, early)),
      comers.length > 0
        ? `As the next sequence began, ${namesOf(scenario, comers)} came on to the field.`
        : "",
    ].filter(Boolean),
    losses: bySide((side) => rollOf(fallen.filter((piece) => piece.side === side))),
  };
}
