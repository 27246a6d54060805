// Opening a game from a file or from pasted text.
import { useState } from "preact/hooks";
import { explain } from "../../engine/wasm";
import { openGame, readFile } from "../../shell/opening";
import { Button } from "../../ui/Button";
import { FileField } from "../../ui/FileField";

export function OpenForm({ onDone }: { onDone(): void }) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  async function open(source: File | string) {
    try {
      openGame(typeof source === "string" ? source : await readFile(source));
      onDone();
    } catch (error) {
      setProblem(explain(error));
    }
  }
  return (
    <>
      <p>A saved game or a scenario is a .sand file. You can also drop or paste one on any screen.</p>
      <FileField label="Choose a file" onFile={open} />
      <label class="field">
        <span class="caption">Or paste its text</span>
        <textarea
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="problem" role="alert">
        {problem}
      </p>
      <Button kind="primary" disabled={text.trim() === ""} onClick={() => open(text)}>
        Open the text
      </Button>
    </>
  );
}
