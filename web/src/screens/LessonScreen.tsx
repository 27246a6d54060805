// The game screen for a lesson, with the lesson's words.
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { RouteProps } from "../shell/features";
import { games, type Lesson } from "../shell/games";
import { keepInHistory, route } from "../shell/router";
import { startGame } from "../table/local";
import { openTable } from "../table/open";
import type { Seat } from "../table/table";
import { type Place, Tutor } from "../table/tutor";
import { Button } from "../ui/Button";
import { GameScreen } from "./game/GameScreen";
import { Lost } from "./Lost";

export function LessonScreen({ path: [game = ""], data }: RouteProps) {
  const lesson = games.get(game)?.lesson;
  return lesson ? (
    <Guided lesson={lesson} from={data as Place | undefined} />
  ) : (
    <Lost title="No such lesson">Nothing has this address.</Lost>
  );
}

function Guided({ lesson, from }: { lesson: Lesson; from?: Place }) {
  const tutor = useMemo(() => {
    const { visit } = route.peek();
    // The dice may still be falling when the pupil has left for another screen.
    return new Tutor(
      lesson,
      openTable,
      from,
      (place) => route.peek().visit === visit && keepInHistory(place),
    );
  }, [lesson]);
  useEffect(() => () => tutor.table.close(), [tutor]);
  return (
    <GameScreen table={tutor.table} banner={<Coach tutor={tutor} />} coached held={!tutor.beat?.expect} />
  );
}

function playOn({ lesson, table }: Tutor): void {
  const seat = (side: string): Seat =>
    side === lesson.side ? { kind: "human" } : { kind: "computer", agent: "recruit" };
  startGame(table.game.save(), { red: seat("red"), blue: seat("blue") }, { replace: true });
}

function Coach({ tutor }: { tutor: Tutor }) {
  const { lesson, spoken, beat } = tutor;
  const parts = lesson.beats.filter((each) => each.say);
  const last = tutor.at.value >= lesson.beats.length - 1;
  const waiting = tutor.awaitsNext || !beat;
  const coach = useRef<HTMLDivElement>(null);
  // While only the button works it has the keyboard, which goes back to the board when the button goes.
  useEffect(() => coach.current?.querySelector("button")?.focus({ preventScroll: true }), [waiting]);
  return (
    <div class="coach" ref={coach}>
      <div aria-live="polite">
        <h2>
          {spoken?.title ?? lesson.title}
          <span class="caption">
            {spoken ? parts.indexOf(spoken) + 1 : 1} of {parts.length}
          </span>
        </h2>
        <p>{spoken?.say}</p>
      </div>
      {waiting && (
        <Button
          kind="primary"
          data-meaning={tutor.at.value}
          onClick={() => (last ? playOn(tutor) : tutor.next())}
        >
          {last ? "Play on" : "Next"}
        </Button>
      )}
    </div>
  );
}
