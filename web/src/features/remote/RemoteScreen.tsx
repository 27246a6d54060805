// #/remote/ID watches. #/remote/ID/TOKEN takes a seat. #/remote/ID/red returns to one that this browser holds.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Side } from "../../engine/types";
import { explain } from "../../engine/wasm";
import { Lost } from "../../screens/Lost";
import type { RouteProps } from "../../shell/features";
import { notify } from "../../shell/notices";
import { navigate } from "../../shell/router";
import { askWhetherHosted, backOff, failedWith, fetchStatus, NO_TOKEN, postAsSeat, ServerError } from "./api";
import { Connecting, MatchScreen } from "./MatchScreen";
import { findSeat, type HeldSeat, keepSeat, seatAddress } from "./seats";

/** Gives the seat, or null for a watcher. */
async function admit(id: string, key: string | undefined, invitation: unknown): Promise<HeldSeat | null> {
  if (!(await askWhetherHosted()))
    throw new Error("this page did not come from the server that has the game");
  await fetchStatus(id);
  if (!key) return null;
  if (key === "red" || key === "blue") {
    const held = findSeat(id, key);
    if (!held)
      notify("This browser has no seat in the game, so you are watching. To play, open your own link.");
    return held ?? null;
  }
  const { side } = await postAsSeat<{ side: Side }>({ id, token: key }, "seat");
  const seat = { id, side, token: key, ...(typeof invitation === "string" && { invitation }) };
  if (keepSeat(seat)) return findSeat(id, side) ?? seat;
  notify("This browser cannot remember your seat. Bookmark this page to return to it.", "problem");
  return seat;
}

export function RemoteScreen({ path: [id = "", key], data }: RouteProps) {
  const seat = useSignal<HeldSeat | null | undefined>(undefined);
  const problem = useSignal("");
  useEffect(() => {
    let here = true;
    async function enter(failures: number) {
      try {
        const found = await admit(id, key, data);
        // An address that is copied from the bar must not give the seat away.
        const hideToken = found && found.token === key && findSeat(id, found.side);
        if (here && hideToken) navigate(seatAddress(found), { replace: true });
        else seat.value = found;
      } catch (error) {
        if (error instanceof ServerError && error.passing)
          setTimeout(() => here && enter(failures + 1), backOff(failures));
        else if (failedWith(error, NO_TOKEN))
          problem.value = "The link is not that of a seat. It may have been cut short: ask for it again.";
        else problem.value = `${explain(error)}.`;
      }
    }
    void enter(0);
    return () => {
      here = false;
    };
  }, []);
  if (problem.value) return <Lost title="This game cannot be opened">{problem}</Lost>;
  return seat.value === undefined ? <Connecting /> : <MatchScreen id={id} seat={seat.value} />;
}
