// Saving all that this browser holds to one file, and restoring it.

import { useSignal } from "@preact/signals";
import { explain } from "../../engine/wasm";
import { everything } from "../../shell/backup";
import { download, fileName } from "../../shell/files";
import { openBackup, readFile } from "../../shell/opening";
import { Button } from "../../ui/Button";
import { FileField } from "../../ui/FileField";

const today = () => new Date().toLocaleDateString("sv");

export function BackupForm() {
  const problem = useSignal("");
  async function restore(file: File) {
    try {
      openBackup(new TextDecoder().decode(await readFile(file)));
    } catch (error) {
      problem.value = explain(error);
    }
  }
  return (
    <>
      <p>
        Your games, scenarios, letters and seats are kept in this browser alone. Safari may clear them after
        seven days without a visit, and Firefox hides them if you move or rename this file.
      </p>
      <Button kind="primary" onClick={() => download(fileName(`sandtable ${today()}`, "json"), everything())}>
        Save everything
      </Button>
      <p class="soft">Keep the file to yourself: whoever has it can play your side in your games by link.</p>
      <FileField label="Restore from such a file" onFile={restore} />
      <p class="soft">Restoring adds to what is here, and takes nothing away.</p>
      <p class="problem" role="alert">
        {problem}
      </p>
    </>
  );
}
