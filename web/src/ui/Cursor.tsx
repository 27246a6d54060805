// Tells a screen reader what the keys have brought under the cursor. Once play moves on it is silent until
// the next key, so that it never talks over the events.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../table/table";

export function Cursor({ table, words }: { table: Table; words: string }) {
  const moment = () => `${table.position.value.view.step} ${table.deciding.value}`;
  const keyedAt = useRef("");
  useLayoutEffect(() => {
    const note = () => {
      keyedAt.current = moment();
    };
    addEventListener("keydown", note, true);
    return () => removeEventListener("keydown", note, true);
  }, [table]);
  return (
    <p class="unseen" role="status" aria-live="polite" aria-label="Cursor">
      {keyedAt.current === moment() && words}
    </p>
  );
}
