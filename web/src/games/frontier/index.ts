// What the page needs of Frontier.

import type { Side } from "../../engine/types";
import type { GameModule, LogEntry } from "../../shell/games";
import { conceal } from "./conceal";
import { lesson } from "./lesson";
import { Picture } from "./map/Picture";
import { Odds } from "./Odds";
import { Overrule } from "./Overrule";
import { facesOf } from "./play/Effects";
import { isPlainThrow, tells } from "./play/harm";
import { Play } from "./play/Play";
import { Tally } from "./play/Standing";
import { rollsOf } from "./play/Throws";
import { inWords } from "./play/words";
import type { FrontierEvent, FrontierScenario, FrontierView } from "./types";

const DURATIONS: Partial<Record<FrontierEvent["type"], number>> = {
  set: 320,
  round: 800,
  shot: 650,
  fall: 1100,
  effect: 1150,
  initiative: 1150,
  arrival: 600,
  delay: 900,
  face: 300,
  leave: 600,
  attack: 1000,
  melee: 1600,
  removal: 500,
  advance: 420,
  objective: 800,
  end: 700,
  activations: 1100,
  shoot: 650,
  damage: 750,
  pin: 750,
  rally: 650,
  retreat: 480,
  exhaustion: 2200,
  column: 1700,
  wave: 900,
  spot: 750,
  reveal: 1400,
  earn: 700,
  setup: 2200,
  ground: 1200,
  event: 1100,
  eventRoll: 1600,
  eventProgress: 1100,
  message: 1500,
  award: 900,
};

function duration(event: FrontierEvent): number {
  const dice = rollsOf(event).reduce((sum, { roll }) => sum + roll.dice, 0);
  if (dice > 0) return 1400 + 110 * Math.min(dice, 16);
  return event.type === "move" ? 140 + 130 * event.path.length : (DURATIONS[event.type] ?? 0);
}

const diceOf = (faces: number[], side: Side | null) => faces.map((face) => ({ face, side }));

const houseDice = (event: FrontierEvent) =>
  rollsOf(event).flatMap(({ piece, roll }) =>
    roll.rolled.map((face) => ({ face, side: piece.side, faded: !tells(roll.faces[face - 1]) })),
  );

function entry(event: FrontierEvent): LogEntry {
  switch (event.type) {
    case "round":
    case "deployment":
      return { style: "heading" };
    case "fall":
    case "effect":
      return { dice: [{ face: event.die, side: event.side }] };
    case "initiative":
      return {
        dice: [
          { face: event.faces.red, side: "red" },
          { face: event.faces.blue, side: "blue" },
        ],
      };
    case "melee":
      if (!isPlainThrow(event)) return { dice: houseDice(event) };
      return {
        dice: [
          ...diceOf(event.attackerThrow.rolled, event.attacker.side),
          ...diceOf(event.defenderThrow.rolled, event.defender.side),
        ],
      };
    case "shooting":
    case "hits":
      return { dice: houseDice(event) };
    case "activations":
    case "column":
    case "reveal":
    case "setup":
    case "eventRoll":
      return { dice: diceOf(facesOf(event), event.side) };
    case "event":
    case "message":
    case "ground":
    case "exhaustion":
    case "removal":
    case "objective":
    case "leave":
    case "end":
      return { style: "strong" };
    case "face":
    case "turn":
    case "hold":
      return { style: "quiet" };
    default:
      return {};
  }
}

export default {
  summary:
    "Joseph Morschauser's battle game of 1967: trays of figures on squares or hexes, by his rules or your own.",
  order: 1,
  Picture,
  Play,
  Overrule,
  Odds,
  Summary: Tally,
  inWords,
  duration,
  conceal,
  entry,
  lesson,
} satisfies GameModule<FrontierScenario, FrontierView, FrontierEvent>;
