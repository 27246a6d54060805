// A real table's result in a game by link, which waits for the other player to confirm it.

import type { Step } from "../../engine/types";
import { opponentOf } from "../../table/setup";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import type { CampaignEvent, Proposed } from "./types";

/** The one that stands after these steps, with what was said just before it of the divisions that fell. */
export function proposalIn(steps: Step[]): (Proposed & { picks: string[] }) | undefined {
  const last = steps.findLastIndex(({ verb }) => verb !== "note" && verb !== "rename");
  const [event] = (steps[last]?.events ?? []) as CampaignEvent[];
  if (event?.type !== "proposal") return undefined;
  const before = steps.slice(Math.max(last - 2, 0), last).filter(({ verb }) => verb === "pick");
  return { ...event, picks: before.flatMap(({ events }) => events.map(({ text }) => text)) };
}

interface Props {
  table: Table;
  proposal: NonNullable<ReturnType<typeof proposalIn>>;
}

export function ProposalNote({ table, proposal }: Props) {
  const { sides } = table.scenario;
  return (
    <>
      <p>
        <b>{sides[proposal.side]} gives this result from a real table.</b> {proposal.outcome}
      </p>
      {proposal.picks.length > 0 && <p class="soft">{proposal.picks.join(" ")}</p>}
      <p class="soft">It counts once {sides[opponentOf(proposal.side)]} confirms it.</p>
    </>
  );
}

/** In place of the attack's own choices, so that nobody throws the dice over a result unawares. */
export function ProposalButtons({ table, proposal }: Props) {
  const [side] = table.players;
  if (!side) return null;
  const decline = () => table.act(`decline ${side}`);
  if (side === proposal.side)
    return (
      <>
        <Button disabled>Waiting for your friend</Button>
        <Button onClick={decline}>Withdraw it</Button>
      </>
    );
  return (
    <>
      <Button kind="primary" onClick={() => table.act(proposal.confirm)}>
        Confirm the result
      </Button>
      <Button onClick={decline}>Decline it</Button>
    </>
  );
}
