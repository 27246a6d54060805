// The editor's fields for the names of an area's divisions.

import type { Side } from "../../../engine/types";
import type { Change, Draft } from "../../../features/editor/draft";
import { TextField } from "../../../features/editor/Field";
import { oneLine } from "../../../features/editor/script";
import { KIND_NAME, KINDS } from "../force";
import type { Kind, MapArea, MarnonScenario } from "../types";

interface Props {
  draft: Draft;
  scenario: MarnonScenario;
  area: MapArea;
  side: Side;
}

export function NameFields({ draft, scenario, area, side }: Props) {
  const namesOf = (kind: Kind) =>
    scenario.divisionNames.flatMap((each) =>
      each.side === side && each.area === area.id && each.kind === kind ? each.name : [],
    );
  const field = (kind: Kind) => {
    const start = ["name-division", side, area.id, kind];
    const change =
      (text: string): Change =>
      (script) => {
        const names = text.split("\n").map(oneLine).filter(Boolean);
        script.set(
          start,
          names.map((name) => [...start, name].join(" ")),
          ["name-division"],
          ["place"],
        );
      };
    return (
      <TextField
        key={kind}
        draft={draft}
        name={start.join(" ")}
        label={`Names for its ${KIND_NAME[kind].toLowerCase()}, one to a line`}
        rows={Math.min(Math.max(area.force[kind], 2), 6)}
        value={namesOf(kind).join("\n")}
        change={change}
      />
    );
  };
  const kinds = KINDS.filter((kind) => area.force[kind] > 0 || namesOf(kind).length > 0);
  if (kinds.length === 0) return null;
  return (
    <>
      {kinds.map(field)}
      <small class="soft">
        A division with no name gets a number. Names to spare go to those that are raised here later.
      </small>
    </>
  );
}
