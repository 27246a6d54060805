// Saving all that this browser holds to one file, and restoring it.
import { useSignal } from "@preact/signals";
import { explain } from "../../engine/wasm";
import { everything } from "../../shell/backup";
import { download, fileName } from "../../shell/files";
import { openBackup, readFile } from "../../shell/opening";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

const today = () => new Date().toLocaleDateString("sv");

export function BackupDialog({ onClose }: { onClose(): void }) {
  const problem = useSignal("");
  async function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = "";
    try {
      if (file) openBackup(new TextDecoder().decode(await readFile(file)));
    } catch (error) {
      problem.value = explain(error);
    }
  }
  return (
    <Dialog title="Back up or restore" onClose={onClose}>
      <p>
        Your games, scenarios, letters and seats are kept in this browser alone. Safari may clear them after
        seven days without a visit, and Firefox hides them if you move or rename this file.
      </p>
      <Button kind="primary" onClick={() => download(fileName(`sandtable ${today()}`, "json"), everything())}>
        Save everything
      </Button>
      <p class="soft">Keep the file to yourself: whoever has it can play your side in your games by link.</p>
      <label class="field">
        <span class="caption">Restore from such a file</span>
        <input type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <p class="soft">Restoring adds to what is here, and takes nothing away.</p>
      <p class="problem" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
