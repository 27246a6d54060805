// Tapping in what fell.
import { engine } from "../engine/client";
import type { Side } from "../engine/types";
import { seedSource } from "../shell/settings";
import type { Table } from "../table/table";
import { Button, IconButton } from "../ui/Button";
import { Die } from "../ui/Die";
import { useKeys } from "../ui/keys";

export const FACES = [1, 2, 3, 4, 5, 6];

/** More dice than this are sorted by face on the table, and so are counted by face here. */
export const HANDFUL = 6;

/** The tapped faces go to the real dice, and the engine throws the rest. Too many or too few are its to refuse. */
function rollLine(table: Table, real: boolean[], tapped: number[]): string {
  const left = [...tapped];
  const thrown = real.every(Boolean)
    ? []
    : engine.read(table.game.save(), (game) => game.roll(seedSource()()).faces);
  const faces = real.flatMap((isReal, die) => (isReal ? left.shift() : thrown[die]) ?? []);
  return ["roll", ...faces, ...left].join(" ");
}

function tappedAt(table: Table): number[] {
  const kept = table.pending.value?.dice;
  return Array.isArray(kept) ? kept.filter((face) => FACES.includes(face)) : [];
}

export function DicePad({ table, realDice }: { table: Table; realDice: Side[] }) {
  const { scenario, view } = table.position.value;
  const real = view.throwers.map((side) => realDice.includes(side));
  const wanted = view.throwers.filter((_, die) => real[die]);
  const many = wanted.length > HANDFUL;
  const faces = tappedAt(table);
  const next = wanted[Math.min(faces.length, wanted.length - 1)];

  const tap = (face: number) => () => table.keepPending("dice", [...tappedAt(table), face]);
  const takeBack = () => table.keepPending("dice", tappedAt(table).slice(0, -1));
  const done = () => table.act(rollLine(table, real, tappedAt(table)));
  /** Dice past the last that is wanted count with it. */
  const tally = (side: Side) => {
    const own = faces.filter((_, die) => (wanted[die] ?? wanted.at(-1)) === side);
    const needed = wanted.filter((each) => each === side).length;
    return (
      <span key={side} class={own.length > needed ? "problem" : ""}>
        <span>
          {scenario.sides[side]}: {own.length} of {needed}
        </span>
        {many
          ? FACES.filter((face) => own.includes(face)).map((face) => (
              <small key={face} class="dice-count">
                {own.filter((each) => each === face).length}×<Die face={face} side={side} size={18} />
              </small>
            ))
          : own.map((face, die) => <Die key={die} face={face} side={side} size={20} />)}
      </span>
    );
  };
  useKeys(
    {
      ...Object.fromEntries(FACES.map((face) => [face, tap(face)])),
      backspace: takeBack,
      enter: done,
    },
    { first: true },
  );

  return (
    <fieldset class="dice-pad" aria-label="Real dice">
      <div class={many ? "dice-fallen dice-many" : "dice-fallen"} role="status">
        {[...new Set(wanted)].map(tally)}
      </div>
      <div class="dice-keys">
        {FACES.map((face) => (
          <Button key={face} kind="quiet" onClick={tap(face)}>
            <Die face={face} side={next} size={36} />
          </Button>
        ))}
        <IconButton icon="undo" label="Take back the last die" disabled={!faces.length} onClick={takeBack} />
        <Button kind={faces.length === wanted.length ? "primary" : "plain"} onClick={done}>
          Done
        </Button>
      </div>
    </fieldset>
  );
}
