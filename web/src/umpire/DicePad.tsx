// Tapping in what fell.
import { useSignal } from "@preact/signals";
import { engine } from "../engine/client";
import type { Side } from "../engine/types";
import { seedSource } from "../shell/settings";
import type { Table } from "../table/table";
import { Button } from "../ui/Button";
import { Die } from "../ui/Die";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";

const FACES = [1, 2, 3, 4, 5, 6];

/** The tapped faces go to the real dice, and the engine throws the rest. Too many or too few are its to refuse. */
function rollLine(table: Table, real: boolean[], tapped: number[]): string {
  const left = [...tapped];
  const thrown = real.every(Boolean)
    ? []
    : engine.read(table.game.save(), (game) => game.roll(seedSource()()).line.split(" ").slice(1));
  const faces = real.flatMap((isReal, die) => (isReal ? left.shift() : thrown[die]) ?? []);
  return ["roll", ...faces, ...left].join(" ");
}

export function DicePad({ table, realDice }: { table: Table; realDice: Side[] }) {
  const { scenario, view } = table.position.value;
  const tapped = useSignal<number[]>([]);
  const real = view.throwers.map((side) => realDice.includes(side));
  const wanted = view.throwers.filter((_, die) => real[die]);
  const faces = tapped.value;
  const next = wanted[Math.min(faces.length, wanted.length - 1)];

  const tap = (face: number) => () => {
    tapped.value = [...tapped.value, face];
  };
  const takeBack = () => {
    tapped.value = tapped.value.slice(0, -1);
  };
  const done = () => table.act(rollLine(table, real, tapped.value));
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
      <div class="dice-fallen">
        <span class={faces.length > wanted.length ? "problem" : ""} role="status">
          {next && scenario.sides[next]}: {faces.length} of {wanted.length}
        </span>
        {faces.map((face, die) => (
          <Die key={die} face={face} side={wanted[die]} size={20} />
        ))}
      </div>
      <div class="dice-keys">
        {FACES.map((face) => (
          <Button key={face} kind="quiet" onClick={tap(face)}>
            <Die face={face} side={next} size={36} />
          </Button>
        ))}
        <Button kind="quiet" aria-label="Take back the last die" disabled={!faces.length} onClick={takeBack}>
          <Icon name="undo" />
        </Button>
        <Button kind={faces.length === wanted.length ? "primary" : "plain"} onClick={done}>
          Done
        </Button>
      </div>
    </fieldset>
  );
}
