// Steps through the record while play waits. In a `replay` there is no play to go back to.
import { useEffect, useState } from "preact/hooks";
import { fileOf, setUpGame } from "../../table/local";
import type { Table } from "../../table/table";
import { Button, IconButton } from "../../ui/Button";
import type { IconName } from "../../ui/Icon";
import { useKeys } from "../../ui/keys";

// Even with no animation, a replay must go slowly enough to be stopped.
const STEP_GAP_MS = 120;

export function ReplayBar({ table, replay }: { table: Table; replay?: boolean }) {
  const [running, setRunning] = useState(false);
  const { step, result } = table.position.value.view;
  const steps = table.steps.value.length;

  useEffect(() => {
    if (step === steps) setRunning(false);
    if (!running) return;
    const timer = setTimeout(() => table.replayStep(), STEP_GAP_MS);
    return () => clearTimeout(timer);
  }, [running, step, steps]);

  const go = (to: number) => {
    setRunning(false);
    void table.browse(to);
  };
  const forward = () => (table.animator.playing.value ? table.animator.skip() : table.replayStep());
  const toggle = () => setRunning(!running);
  useKeys({ ",": () => go(step - 1), ".": forward });
  const control = (name: IconName, label: string, onClick: () => void, spent: boolean) => (
    <IconButton icon={name} label={label} title={label} aria-disabled={spent} onClick={onClick} />
  );
  const finished = table.finished;
  return (
    <div class="replay">
      <div class="tools">
        {control("first", "To the start", () => go(0), step === 0)}
        {control("back", "One step back", () => go(step - 1), step === 0)}
        {control(running ? "pause" : "play", running ? "Pause" : "Play", toggle, step === steps)}
        {control("forward", "One step on", forward, step === steps)}
        {control("last", "To the end", () => go(steps), step === steps)}
        <span class="soft">
          Step {step} of {steps}
        </span>
      </div>
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={steps}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button kind="primary" onClick={() => table.resume()}>
          {finished || replay ? "Back to the end" : "Back to the game"}
        </Button>
        {(finished || !table.setup.unaided) && (
          <Button disabled={result !== null} onClick={() => setUpGame(fileOf(table, step))}>
            Play on from here
          </Button>
        )}
      </div>
    </div>
  );
}
