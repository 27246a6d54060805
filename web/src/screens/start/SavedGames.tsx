// The start screen's list of autosaves.
import { useEffect, useState } from "preact/hooks";
import { href } from "../../shell/router";
import { isNewer } from "../../shell/storage";
import { seatName } from "../../table/levels";
import { listSaves, removeSave, type Save, type Stored } from "../../table/saves";
import { GameList, type ListedGame } from "../GameList";

function details({ seats: { red, blue }, umpiring }: Save): string {
  const players = seatName(red, blue)
    ? `${seatName(red, blue)} against ${seatName(blue, red)}`
    : "Two players";
  return `${players}${umpiring ? ", with real figures" : ""}`;
}

export function SavedGames() {
  const [saves, setSaves] = useState(listSaves);
  const refresh = () => setSaves(listSaves());
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  const listed = ({ id, text, save }: Stored): ListedGame => ({
    href: href("game", id),
    title: save?.title ?? (isNewer(text) ? "A game from a newer Sandtable" : "A damaged autosave"),
    lines: [save ? details(save) : "Open it to save what is left."],
    turn: save?.status,
    at: save?.savedAt,
    file: () => save?.file,
    discard() {
      removeSave(id);
      refresh();
    },
  });
  return <GameList heading="Your games" games={saves.map(listed)} />;
}
