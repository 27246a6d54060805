// A saved game cut into chapters, one for each round. Nothing here draws.

import type { Engine, Game } from "../../engine/engine";
import type { NoteEvent, Side, Step } from "../../engine/types";
import { scenarioUnder, secrecyOf, stepUnder, viewUnder } from "../../table/secrets";
import { type Reporter, reporterOf, type Stretch, type Telling } from "./reporter";

export interface Chapter extends Stretch, Telling {
  round: number;
  /** The players' own remarks. */
  notes: { side: Side; text: string }[];
  insets: { story: Story; outcome?: string }[];
}

/** `before` is the position after any deployment. */
export interface Story extends Stretch {
  chapters: Chapter[];
}

interface Round {
  round: number;
  steps: Step[];
}

/** The steps of a battle inside the game belong to the round in which it began. */
function roundsOf(steps: Step[], game: string): Round[] {
  const rounds: Round[] = [];
  for (const step of steps) {
    const latest = rounds.at(-1);
    if (latest && (step.game !== game || step.round === latest.round)) latest.steps.push(step);
    else rounds.push({ round: step.round, steps: [step] });
  }
  return rounds.filter(({ round }) => round > 0);
}

/** The outer game's position after so many steps, or as it stood before a battle that is unfinished. */
function viewAt(game: Game, steps: number) {
  for (let place = steps; ; place--) {
    game.seek(place);
    const view = game.view();
    if (!view.inBattle) return view;
  }
}

const notesIn = (steps: Step[]) =>
  steps
    .flatMap((step) => step.events)
    .filter((event): event is NoteEvent => event.type === "note")
    .map(({ side, note }) => ({ side, text: note }));

function eventsIn(steps: Step[], { eventsOf }: Reporter) {
  return steps.flatMap((step) => (eventsOf ? eventsOf(step) : step.events));
}

export function storyOf(engine: Engine, file: string): Story {
  return engine.read(file, (game) => {
    const { prompt, result } = game.view();
    const secrecy = secrecyOf(file, result !== null);
    const log = game.log().map((step) => stepUnder(secrecy, step));
    /** The ground is as it was then. */
    const positionAt = (steps: number) => ({
      view: viewUnder(secrecy, viewAt(game, steps)),
      scenario: scenarioUnder(secrecy, game.describe()),
    });
    const { scenario } = positionAt(log[0]?.events[0]?.type === "setup" ? 1 : 0);
    const reporter = reporterOf(scenario.game);

    const opening = scenario.opening?.filter(({ type }) => type !== "round" && type !== "turn") ?? [];
    const insets = reporter.insets?.(game, log) ?? [];
    const chapters = roundsOf(log, scenario.game).map(({ round, steps }): Chapter => {
      const start = steps[0]?.index ?? 0;
      const { view: before } = positionAt(steps[0]?.events[0]?.type === "setup" ? start + 1 : start);
      const { view: after, scenario: then } = positionAt(start + steps.length);
      const stretch = {
        scenario: then,
        before,
        after,
        events: [...(start === 0 ? opening : []), ...eventsIn(steps, reporter)],
      };
      const inside = insets.filter((inset) => inset.round === round);
      return {
        ...stretch,
        ...reporter.tell(stretch),
        round,
        notes: notesIn(steps),
        insets: inside.map((inset) => ({ story: storyOf(engine, inset.file), outcome: inset.outcome })),
      };
    });
    const { view: after } = positionAt(log.length);
    return {
      scenario,
      before: chapters[0]?.before ?? after,
      // A side may resign in the middle of a battle.
      after: { ...after, prompt, result },
      events: eventsIn(log, reporter),
      chapters,
    };
  });
}
