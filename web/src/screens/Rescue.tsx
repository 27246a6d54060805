// Stands in place of a stored game that cannot be opened.
import { useMemo } from "preact/hooks";
import { engine } from "../engine/client";
import { explain } from "../engine/wasm";
import { download } from "../shell/files";
import { isNewer } from "../shell/storage";
import { setUpGame } from "../table/local";
import { remainsOf } from "../table/rescue";
import { Button } from "../ui/Button";
import { Lost } from "./Lost";

interface Props {
  /** As it is in storage. */
  stored: string;
  /** What opening it threw, if it came that far. */
  error?: unknown;
  advice?: string;
}

export function Rescue({ stored, error, advice }: Props) {
  const { text, playable } = useMemo(() => remainsOf(engine, stored), [stored]);
  const damage = error ? `Its autosave is damaged. ${explain(error)}.` : "Its autosave is damaged.";
  const buttons = (
    <>
      {playable && <Button onClick={() => setUpGame(playable)}>Play on from what is left</Button>}
      <Button onClick={() => download("rescued.sand", text)}>Save what there is</Button>
    </>
  );
  return (
    <Lost title="This game cannot be opened" buttons={buttons}>
      {isNewer(stored) ? "A newer Sandtable saved it." : damage} It has been left as it was. {advice}
    </Lost>
  );
}
