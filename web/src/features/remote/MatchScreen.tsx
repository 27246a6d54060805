// The game screen for a game on a server.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Side } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { News } from "../../screens/afar/News";
import { NoteButton } from "../../screens/afar/Notes";
import { hasDecided, Strip, Welcome } from "../../screens/afar/parts";
import { outcomeFor } from "../../screens/afar/seat";
import { GameScreen } from "../../screens/game/GameScreen";
import { ResignButton } from "../../screens/game/Players";
import { Lost } from "../../screens/Lost";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import { titleOf } from "../../table/local";
import { opponentOf } from "../../table/setup";
import type { Table } from "../../table/table";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog, DialogButton } from "../../ui/Dialog";
import { Page } from "../../ui/Page";
import { useOpened } from "../../ui/useOpened";
import { postAsSeat } from "./api";
import { DiceButton, DiceFinding } from "./Dice";
import { KeepLink, Links } from "./Links";
import { Match } from "./match";
import { awaitedBy, type Status } from "./protocol";
import { type HeldSeat, heldSeats } from "./seats";

interface Parts {
  match: Match;
  table: Table;
  status: Status;
}

/** Given to a seat's address, it says that the seat is the player's in a rematch. */
export const REMATCH = { rematch: true };

const complain = (error: unknown) => notify(`${explain(error)}.`, "problem");

export function Connecting() {
  return (
    <Page title="A game with a friend">
      <p role="status">Reaching the server…</p>
    </Page>
  );
}

export function MatchScreen({ id, seat }: { id: string; seat: HeldSeat | null }) {
  const match = useOpened(() => new Match(id, seat));
  const [table, status] = [match.table.value, match.status.value];
  if (match.failure.value) return <Lost title="This game cannot be shown">{match.failure}</Lost>;
  if (!table || !status) return <Connecting />;
  const parts = { match, table, status };
  return (
    <GameScreen
      table={table}
      held={match.unsent.value !== undefined}
      banner={<Banner {...parts} />}
      menu={<MenuItems {...parts} />}
      ending={<Ending {...parts} />}
    />
  );
}

function standing({ match, table, status }: Parts, side: Side | undefined): string {
  const unsent = match.unsent.value;
  if (unsent) return `Not sent yet: ${unsent.words.replace(/\.$/, "")}. Trying again…`;
  if (match.feed.lost.value) return "No connection. Trying again…";
  if (match.replaying.value) return "Since you were last here…";
  if (
    table.browsing.value &&
    table.steps.value.filter((step) => step.kind !== "directive").length !== status.actionCount
  )
    return "The game has gone on meanwhile.";
  if (!side) return "You are watching.";
  const { toAct, result } = table.position.value.view;
  const friend = status.seats[opponentOf(side)];
  if (result) return `${outcomeFor(side, result)}.`;
  if (!friend.joined && match.seat?.invitation) return "Your friend has yet to come.";
  if (status.toConfirm)
    return status.toConfirm === side ? "A result to confirm." : `Waiting for ${friend.name}.`;
  return (toAct === "dice" ? status.toAct : toAct) === side ? "Your move." : `Waiting for ${friend.name}.`;
}

const isLinkKept = (seat: HeldSeat) =>
  heldSeats.value.some(({ id, side, linkKept }) => id === seat.id && side === seat.side && linkKept);

function Banner(parts: Parts) {
  const { match, table, status } = parts;
  const { seat } = match;
  const invited = Boolean(seat?.invitation && !status.seats[opponentOf(seat.side)].joined && !status.result);
  const [inviting, setInviting] = useState(invited && seat?.seen === undefined);
  const keeping = seat && !status.result && !isLinkKept(seat) && (
    <DialogButton label="Keep your link" title="Keep your own link" kind="quiet">
      {() => <KeepLink seat={seat} title={titleOf(table.scenario)} />}
    </DialogButton>
  );
  return (
    <>
      <Strip
        words={standing(parts, seat?.side)}
        urgent={match.feed.lost.value || match.unsent.value !== undefined || awaitedBy(status) === seat?.side}
      >
        {invited && (
          <Button kind="quiet" onClick={() => setInviting(true)}>
            Invite
          </Button>
        )}
        {seat && status.rematch && <RematchButton {...parts} />}
        {!invited && !match.unsent.value && keeping}
        {seat && <NoteButton table={table} seat={seat} waiting={match.unsent.value !== undefined} />}
      </Strip>
      {invited && keeping && (
        <div class="afar-welcome">
          <span>Only this browser has your seat.</span>
          {keeping}
        </div>
      )}
      {seat && !seat.invitation && !status.result && !hasDecided(table, seat.side) && (
        <Welcome table={table} side={seat.side} />
      )}
      {seat && (
        <News
          table={table}
          side={seat.side}
          heard={match.heard.value}
          onHeard={(count) => match.hear(count)}
        />
      )}
      {invited && inviting && (
        <Dialog title="Invite your friend" onClose={() => setInviting(false)}>
          <Links match={match} inviting />
        </Dialog>
      )}
    </>
  );
}

function Staff({ seat, status }: { seat: HeldSeat; status: Status }) {
  const chosen = useSignal(status.seats[seat.side].staff);
  async function choose(staff: boolean) {
    chosen.value = staff;
    await postAsSeat(seat, "seat", { staff }).catch((error) => {
      chosen.value = !staff;
      complain(error);
    });
  }
  return (
    <label class="afar-staff">
      <input
        type="checkbox"
        checked={chosen.value}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
      <span>
        Let my staff choose my retreats
        <small class="soft">
          The computer makes any decisions that fall to you in the other side's turn, so that their turn need
          not wait for you. Some games have none.
        </small>
      </span>
    </label>
  );
}

function MenuItems({ match, table, status }: Parts) {
  const { seat } = match;
  return (
    <>
      <DialogButton label="Links to this game">{() => <Links match={match} />}</DialogButton>
      <DiceButton table={table} promised={match.commitment} />
      {seat && !status.result && (
        <>
          <DialogButton label="Orders to your staff">
            {() => <Staff seat={seat} status={status} />}
          </DialogButton>
          {!match.unsent.value && <ResignButton table={table} />}
        </>
      )}
    </>
  );
}

/** The same token opens the other side's seat in the new game. */
function RematchButton({ match: { seat }, status }: Parts) {
  if (!seat)
    return status.rematch ? (
      <LinkButton href={href("remote", status.rematch)}>Watch the rematch</LinkButton>
    ) : null;
  const begin = async () => {
    const id = status.rematch ?? (await postAsSeat<{ id: string }>(seat, "rematch")).id;
    navigate(href("remote", id, seat.token), { data: REMATCH });
  };
  return (
    <Button kind="primary" onClick={() => begin().catch(complain)}>
      {status.rematch ? "Join the rematch" : "Rematch, with sides changed"}
    </Button>
  );
}

function Ending(parts: Parts) {
  return (
    <>
      <DiceFinding table={parts.table} promised={parts.match.commitment} />
      <RematchButton {...parts} />
    </>
  );
}
