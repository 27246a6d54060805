// No game is kept: any one is played again from the study's seed and its number.
import { useEffect, useRef, useState } from "preact/hooks";
import type { BySide, Result } from "../../engine/types";
import { watchGame } from "../../table/local";
import { Button } from "../../ui/Button";
import { Problem, useAttempt } from "./attempt";
import { count } from "./figures";
import { RESULTS } from "./plots";
import { type LabWorker, labWorker } from "./pool";
import type { Findings, Plan } from "./types";

interface Props {
  plan: Plan;
  version: number;
  findings: Findings;
  sides: BySide<string>;
}

/** The game last watched, so that asking again for a kind of game gives the next one. */
const watched = new WeakMap<Plan, number>();

export function Watch({ plan, version, findings, sides }: Props) {
  const [typed, setTyped] = useState(String(watched.get(plan) ?? 1));
  const [busy, setBusy] = useState(false);
  const [problem, attempt] = useAttempt();
  const worker = useRef<LabWorker | null>(null);
  useEffect(() => () => worker.current?.close(), []);

  const watch = async (first: number, result: Result | null) => {
    setBusy(true);
    try {
      worker.current ??= labWorker();
      await worker.current.call("open", plan);
      const found =
        (await worker.current.call("findGame", version, first, findings.games, result)) ??
        (await worker.current.call("findGame", version, 1, first - 1, result));
      if (!found) throw new Error("no such game came up when they were played again");
      watched.set(plan, found.number);
      watchGame(found.file, 0);
    } finally {
      setBusy(false);
    }
  };

  return (
    <section class="stack lab-panel lab-wide lab-controls">
      <h3>Watch a game</h3>
      <div class="row">
        {RESULTS.filter((result) => findings[result] > 0).map((result) => (
          <Button
            key={result}
            disabled={busy}
            onClick={() => attempt(() => watch((watched.get(plan) ?? 0) + 1, result))}
          >
            {result === "draw" ? "A draw" : `A win for ${sides[result]}`}
          </Button>
        ))}
      </div>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          attempt(() => watch(Number(typed), null));
        }}
      >
        <label>
          Or game number{" "}
          <input
            type="number"
            required
            min={1}
            max={findings.games}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />{" "}
          of {count(findings.games)}
        </label>
        <Button type="submit" disabled={busy}>
          Watch it
        </Button>
      </form>
      {busy && <p role="status">Playing it again…</p>}
      <Problem text={problem} />
    </section>
  );
}
