// The real dice that were last entered. Tap a wrong one, and then the face that fell.
import { useMemo, useState } from "preact/hooks";
import { engine } from "../engine/client";
import type { Side } from "../engine/types";
import type { Table } from "../table/table";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Die } from "../ui/Die";
import { count } from "../ui/format";
import { corrected, latestThrow, type Throw } from "./correct";
import { FACES, HANDFUL } from "./DicePad";

export function LastThrow({ table, realDice }: { table: Table; realDice: Side[] }) {
  const steps = table.steps.value;
  const thrown = useMemo(
    () => latestThrow(engine, table.game.save(), steps, realDice),
    [steps.findLast(({ kind }) => kind === "roll"), realDice],
  );
  const [wrong, setWrong] = useState<{ thrown: Throw; die: number } | null>(null);
  if (!thrown) return null;
  const { faces, throwers } = thrown;
  // Among many dice, one stands for all of its side that fell alike.
  const repeats = (die: number) =>
    faces.length > 2 * HANDFUL &&
    faces.some((face, other) => other < die && face === faces[die] && throwers[other] === throwers[die]);
  return (
    <div class="last-throw">
      <small class="soft">Mistyped? Tap the die:</small>
      {thrown.throwers.map(
        (side, die) =>
          realDice.includes(side) &&
          !repeats(die) && (
            <Button
              key={die}
              kind="quiet"
              aria-label={`Correct die ${die + 1}, a ${thrown.faces[die]}`}
              onClick={() => setWrong({ thrown, die })}
            >
              <Die face={thrown.faces[die] ?? 1} side={side} size={22} />
            </Button>
          ),
      )}
      {wrong && <Correction table={table} {...wrong} onClose={() => setWrong(null)} />}
    </div>
  );
}

interface CorrectionProps {
  table: Table;
  thrown: Throw;
  die: number;
  onClose(): void;
}

function Correction({ table, thrown, die, onClose }: CorrectionProps) {
  /** A face that would take back later steps, while the player is asked. */
  const [asked, setAsked] = useState<{ face: number; dropped: number } | null>(null);
  function choose(face: number, agreed = false) {
    if (face === thrown.faces[die]) return onClose();
    const faces = thrown.faces.map((old, each) => (each === die ? face : old));
    const { file, dropped } = corrected(engine, table.game.save(), thrown.index, faces);
    if (dropped > 0 && !agreed) return setAsked({ face, dropped });
    onClose();
    table.refusal.value = null;
    void table.replace(file, thrown.index);
  }
  return (
    <Dialog title={`What fell in place of the ${thrown.faces[die]}?`} onClose={onClose}>
      <div class="dice-keys">
        {FACES.map((face) => (
          <Button key={face} kind="quiet" aria-pressed={face === asked?.face} onClick={() => choose(face)}>
            <Die face={face} side={thrown.throwers[die]} size={40} />
          </Button>
        ))}
      </div>
      <div class="correction-cost" role="status">
        {asked ? (
          <>
            <p>With a {asked.face}, the game goes another way.</p>
            <Button kind="primary" onClick={() => choose(asked.face, true)}>
              Correct it, and take back {count(asked.dropped, "later step")}
            </Button>
          </>
        ) : (
          <p class="soft">The other dice stay as they fell.</p>
        )}
      </div>
    </Dialog>
  );
}
