// #/remote/ID watches. #/remote/ID/TOKEN takes a seat. #/remote/ID/red returns to one that this browser holds.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { engine } from "../../engine/client";
import type { Army } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { Invitation } from "../../screens/afar/Invitation";
import { Lost } from "../../screens/Lost";
import type { RouteProps } from "../../shell/features";
import { href, navigate } from "../../shell/router";
import { Button, LinkButton } from "../../ui/Button";
import { ArmyChoice } from "../armies/ArmyChoice";
import { turnedOut } from "../armies/statements";
import { type Admission, admit, type Offer, takeSeat } from "./admit";
import { backOff, failedWith, NO_TOKEN, ServerError } from "./api";
import { guestArmy } from "./guestArmy";
import { Connecting, MatchScreen } from "./MatchScreen";
import { findSeat, seatAddress } from "./seats";

function Offered({
  offer: { seat, name, file, own },
  onTake,
}: {
  offer: Offer;
  onTake(army?: string[]): void;
}) {
  const [army, setArmy] = useState<Army>();
  const shown = useMemo(() => turnedOut(engine, file, { [seat.side]: army }), [army]);
  const scenario = useMemo(() => engine.read(shown, (game) => game.describe()), [shown]);
  const brought = useMemo(() => army && guestArmy(engine, file, seat.side, army), [army]);
  return (
    <Invitation file={shown}>
      {own ? (
        <p>This is your friend's link: it opens the seat of {name}. You already play the other side.</p>
      ) : (
        <p>
          You are invited to play <b>{name}</b>. Keep the message that brought you here: its link is the only
          key to your seat. If you sent this link yourself, leave the seat to your friend.
        </p>
      )}
      {!own && (
        <ArmyChoice
          scenario={scenario}
          only={seat.side}
          onChange={(turnout) => setArmy(turnout[seat.side])}
        />
      )}
      {brought?.whole === false && (
        <p class="soft">Its pictures are too large to send, so it will have the usual figures.</p>
      )}
      <div class="row">
        {own && (
          <LinkButton kind="primary" href={seatAddress(own)}>
            Go to my own seat
          </LinkButton>
        )}
        <Button kind={own ? "plain" : "primary"} onClick={() => onTake(brought?.statements)}>
          {own ? "Play both sides here" : "Take this seat"}
        </Button>
        {!own && <LinkButton href={href("remote", seat.id)}>Only watch</LinkButton>}
      </div>
    </Invitation>
  );
}

export function RemoteScreen({ path: [id = "", key], data }: RouteProps) {
  const admission = useSignal<Admission | undefined>(undefined);
  const problem = useSignal("");
  const here = useRef(true);
  async function enter(ask: () => Promise<Admission>, failures = 0) {
    admission.value = undefined;
    try {
      const found = await ask();
      const seat = "seat" in found ? found.seat : null;
      // An address that is copied from the bar must not give the seat away.
      const hideToken = seat && seat.token === key && findSeat(id, seat.side);
      if (here.current && hideToken) navigate(seatAddress(seat), { replace: true });
      else admission.value = found;
    } catch (error) {
      if (error instanceof ServerError && error.passing)
        setTimeout(() => here.current && enter(ask, failures + 1), backOff(failures));
      else if (failedWith(error, NO_TOKEN))
        problem.value = "The link is not that of a seat. It may have been cut short: ask for it again.";
      else problem.value = `${explain(error)}.`;
    }
  }
  useEffect(() => {
    void enter(() => admit(id, key, data));
    return () => {
      here.current = false;
    };
  }, []);
  const found = admission.value;
  if (problem.value) return <Lost title="This game cannot be opened">{problem}</Lost>;
  if (!found) return <Connecting />;
  if ("offer" in found)
    return <Offered offer={found.offer} onTake={(army) => enter(() => takeSeat(found.offer.seat, army))} />;
  return <MatchScreen id={id} seat={found.seat} />;
}
