// The player's armies, at #/armies.
import { useState } from "preact/hooks";
import { engine } from "../../engine/client";
import { explain } from "../../engine/wasm";
import { notify } from "../../shell/notices";
import { readFile } from "../../shell/opening";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { FileField } from "../../ui/FileField";
import { count } from "../../ui/format";
import { Page } from "../../ui/Page";
import { KeptDialog, saveArmy } from "./KeptDialog";
import { Parade } from "./Parade";
import { addArmy, discardArmy, type KeptArmy, keptArmies, raiseArmy } from "./stored";

/** Throws if the file is refused. */
export function openArmy(file: string | Uint8Array): void {
  const army = engine.readArmy(file);
  const failure = addArmy(army);
  notify(failure ?? `${army.name} is among your armies.`, failure ? "problem" : "news");
}

async function openOrTell(file: File): Promise<void> {
  try {
    openArmy(await readFile(file));
  } catch (error) {
    notify(`${file.name} could not be opened as an army. ${explain(error)}`, "problem");
  }
}

function Card({ kept, onChange }: { kept: KeptArmy; onChange(): void }) {
  const { army, id } = kept;
  const name = army?.name ?? "An army that cannot be read";
  return (
    <li class="card stack">
      <h2>{name}</h2>
      {army && <Parade army={army} />}
      {army && army.regiments.length > 0 && (
        <small class="soft">{count(army.regiments.length, "named regiment")}</small>
      )}
      <div class="row">
        {army && <Button onClick={onChange}>Change</Button>}
        <Button onClick={() => saveArmy(kept)}>Save to a file</Button>
        <DialogButton kind="quiet" label="Delete" title="Delete this army?">
          {(close) => (
            <>
              <p>“{name}” will be gone from this browser. Games that it is in keep it.</p>
              <div class="row">
                <Button kind="primary" onClick={() => discardArmy(id)}>
                  Delete it
                </Button>
                <Button onClick={close}>Keep it</Button>
              </div>
            </>
          )}
        </DialogButton>
      </div>
    </li>
  );
}

export function ArmiesScreen() {
  const [open, setOpen] = useState<string>();
  return (
    <Page title="Your armies">
      <div class="stack">
        <p>
          An army has its own name, colours, flag, figures and regiments. Choose it for either side of any
          scenario, before you begin. It changes no rule.
        </p>
        <div class="row">
          <Button kind="primary" onClick={() => setOpen(raiseArmy())}>
            Raise a new army
          </Button>
        </div>
        <ul class="bare-list army-cards">
          {keptArmies().map((kept) => (
            <Card key={kept.id} kept={kept} onChange={() => setOpen(kept.id)} />
          ))}
        </ul>
        <FileField label="Open an army's file" onFile={openOrTell} />
      </div>
      {open && <KeptDialog id={open} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
