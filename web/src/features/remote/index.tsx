// Playing a friend over the server that sent this page.

import { useState } from "preact/hooks";
import type { Side } from "../../engine/types";
import { explain } from "../../engine/wasm";
import type { Feature } from "../../shell/features";
import { notify } from "../../shell/notices";
import { href, navigate } from "../../shell/router";
import { opponentOf } from "../../table/setup";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { usePictures } from "../armies/usePictures";
import { askWhetherHosted, createGame } from "./api";
import { DiceButton } from "./Dice";
import { MyGames } from "./MyGames";
import { RemoteScreen } from "./RemoteScreen";
import { keepSeat, watchSeats } from "./seats";

/** In letters. Both players fetch the game from the server each time that they open it. */
const ROOM_FOR_PICTURES = 300_000;

async function invite(file: string, side: Side): Promise<void> {
  const made = await createGame(file);
  const invitation = made[opponentOf(side)];
  keepSeat({ id: made.id, side, token: made[side], invitation });
  navigate(href("remote", made.id, made[side]), { data: invitation });
}

function InviteButton({ file, side }: { file: string; side: Side }) {
  const [stage, setStage] = useState<"ready" | "making" | "no server">("ready");
  const [sent, picturesBox] = usePictures(file, "In a game by link, send the pictures", ROOM_FOR_PICTURES);
  async function begin() {
    setStage("making");
    try {
      if (await askWhetherHosted()) await invite(sent, side);
      else setStage("no server");
    } catch (error) {
      notify(`The game could not be started. ${explain(error)}.`, "problem");
      setStage("ready");
    }
  }
  return (
    <>
      <Button disabled={stage === "making"} onClick={begin}>
        Play a friend by link
      </Button>
      {picturesBox}
      {stage === "no server" && (
        <Dialog title="Playing by link needs a server" onClose={() => setStage("ready")}>
          <p>
            If your club has a Sandtable server, open its address and start the game there. With no server,
            you can play by e-mail.
          </p>
          <p>Anybody with Linux can host one:</p>
          <p>
            <code>sandtable serve --data games --listen 0.0.0.0</code>
          </p>
        </Dialog>
      )}
    </>
  );
}

/** For a server's game that was opened from a file. A live one has its own button. */
function SavedDiceButton({ table }: { table: Table }) {
  const sealed = table.setup.dice !== "away" && table.steps.value.some((step) => step.verb === "commitment");
  return sealed ? <DiceButton table={table} /> : null;
}

export default {
  routes: { remote: RemoteScreen },
  StartSection: MyGames,
  ScenarioButtons: InviteButton,
  GameButtons: SavedDiceButton,
  start: watchSeats,
} satisfies Feature;
