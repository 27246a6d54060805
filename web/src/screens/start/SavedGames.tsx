import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { href } from "../../shell/router";
import { isNewer } from "../../shell/storage";
import { seatName } from "../../table/levels";
import { listSaves, removeSave, type Save, type Stored } from "../../table/saves";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { GameRow, GameRows } from "../GameRow";

const SHOWN_AT_FIRST = 4;

const titleOf = ({ save, text }: Stored) =>
  save?.title ?? (isNewer(text) ? "A game from a newer Sandtable" : "A damaged autosave");

function details({ seats: { red, blue }, umpiring }: Save): string {
  const players = seatName(red, blue)
    ? `${seatName(red, blue)} against ${seatName(blue, red)}`
    : "Two players";
  return `${players}${umpiring ? ", with real figures" : ""}`;
}

export function SavedGames() {
  const saves = useSignal(listSaves());
  const all = useSignal(false);
  const doomed = useSignal<Stored | null>(null);
  const refresh = () => {
    saves.value = listSaves();
    doomed.value = null;
  };
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  if (saves.value.length === 0) return null;

  const discard = (stored: Stored) => () => {
    removeSave(stored.id);
    refresh();
  };
  return (
    <section class="shelf" aria-label="Your games">
      <div class="shelf-head">
        <h2>Your games</h2>
        {saves.value.length > SHOWN_AT_FIRST && (
          <Button
            kind="quiet"
            onClick={() => {
              all.value = !all.value;
            }}
          >
            {all.value ? "Show fewer" : `Show all ${saves.value.length}`}
          </Button>
        )}
      </div>
      <GameRows>
        {saves.value.slice(0, all.value ? undefined : SHOWN_AT_FIRST).map((stored) => (
          <GameRow
            key={stored.id}
            title={titleOf(stored)}
            href={href("game", stored.id)}
            file={stored.save?.file}
            at={stored.save?.savedAt}
            turn={stored.save?.status}
            lines={[stored.save ? details(stored.save) : "Open it to save what is left."]}
          >
            <Button
              kind="quiet"
              aria-label={`Delete ${titleOf(stored)}`}
              onClick={() => {
                doomed.value = stored;
              }}
            >
              <Icon name="close" />
            </Button>
          </GameRow>
        ))}
      </GameRows>
      {doomed.value && (
        <Dialog title="Delete this game?" onClose={refresh}>
          <p>“{titleOf(doomed.value)}” will be gone from this browser for good.</p>
          <div class="row">
            <Button kind="primary" onClick={discard(doomed.value)}>
              Delete
            </Button>
            <Button onClick={refresh}>Keep it</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
