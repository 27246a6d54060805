// The choice between squares and hexes, with what a change could not carry over.
import { useState } from "preact/hooks";
import { engine } from "../../../engine/client";
import { Choices } from "../../../ui/Choices";
import { capital } from "../../../ui/format";
import { GRIDS } from "../map/grids";
import type { GridName } from "../types";
import { regrid } from "./regrid";
import type { ToolContext } from "./toolState";

const OPTIONS = (Object.keys(GRIDS) as GridName[]).map((value) => ({ value, label: capital(value) }));

export function GridChoice({ draft, scenario }: ToolContext) {
  const [last, setLast] = useState({ text: "", notes: [] as string[] });
  const change = (grid: GridName) => {
    const notes = regrid(engine, draft, grid);
    const always = `Distances and fields of fire differ on ${grid}. Undo brings all back.`;
    setLast({ text: draft.kept.value, notes: [...notes, always] });
  };
  return (
    <div>
      <Choices legend="Grid" options={OPTIONS} value={scenario.grid} onChange={change} />
      <small role="status">{last.text === draft.kept.value && last.notes.join(" ")}</small>
    </div>
  );
}
