import { useSignal } from "@preact/signals";
import { explain } from "../../engine/wasm";
import { openGame, readFile } from "../../shell/opening";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

export function OpenDialog({ onClose }: { onClose(): void }) {
  const text = useSignal("");
  const problem = useSignal("");
  async function open(source: File | string) {
    try {
      openGame(typeof source === "string" ? source : await readFile(source));
      onClose();
    } catch (error) {
      problem.value = explain(error);
    }
  }
  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    if (file) void open(file);
  }
  return (
    <Dialog title="Open a game" onClose={onClose}>
      <p>A saved game or a scenario is a .sand file. You can also drop or paste one on any screen.</p>
      <label class="field">
        <span class="caption">Choose a file</span>
        <input type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <label class="field">
        <span class="caption">Or paste its text</span>
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <p class="problem" role="alert">
        {problem}
      </p>
      <Button kind="primary" disabled={text.value.trim() === ""} onClick={() => open(text.value)}>
        Open the text
      </Button>
    </Dialog>
  );
}
