// One side's figures through a war, and where they began.

import type { Side } from "../../../engine/types";
import { Headings } from "../../../features/print/PrintPage";
import { ofType } from "../../../features/report/phrases";
import { areaName, inWords, KIND_NAME, KINDS, named } from "../force";
import { lossesOf, type Turn, total } from "./words";

export function Army({ scenario, before, after, events, side }: Turn & { side: Side }) {
  const arrivals = ofType(events, "reinforcement").filter((event) => event.side === side);
  const rows = [
    ["At the start", before.onMap[side]],
    ["Raised", total(ofType(events, "raise").filter((event) => event.side === side))],
    ...(arrivals.length > 0 ? [["Arrived", total(arrivals)] as const] : []),
    ["Lost", lossesOf(events, side)],
    ["At the end", after.onMap[side]],
  ] as const;
  const posts = before.areas.filter((area) => area.side === side);
  return (
    <>
      <table>
        <Headings names={["Figures", ...KINDS.map((kind) => KIND_NAME[kind])]} />
        <tbody>
          {rows.map(([heading, troops]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {KINDS.map((kind) => (
                <td key={kind}>{troops[kind]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {posts.map((area) => (
          <span key={area.id}>
            <b>{areaName(scenario, area.id)}:</b> {inWords(named(scenario, side, area))}.{" "}
          </span>
        ))}
      </p>
    </>
  );
}
