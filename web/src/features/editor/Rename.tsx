// Asks for the new name of a table, a terrain, an event or the like.
import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { inWords } from "../../ui/format";
import { nameWord } from "./names";

interface Props {
  old: string;
  taken: string[];
  /** True if the name was taken up. */
  onRename(name: string): boolean;
}

export function Rename({ old, taken, onRename }: Props) {
  const typed = useSignal(inWords(old));
  const open = useSignal(false);
  const refusal = useSignal("");
  const show = (shown: boolean) => () => {
    open.value = shown;
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const name = nameWord(typed.value);
    const inUse = name !== old && taken.includes(name);
    refusal.value = name ? (inUse ? `There is already one called ${inWords(name)}.` : "") : "Give it a name.";
    if (!refusal.value && (name === old || onRename(name))) open.value = false;
  };
  const type = (event: { currentTarget: HTMLInputElement }) => {
    typed.value = event.currentTarget.value;
  };
  return (
    <>
      <Button kind="quiet" aria-label={`Rename ${inWords(old)}`} onClick={show(true)}>
        Rename
      </Button>
      {open.value && (
        <Dialog title={`Rename ${inWords(old)}`} onClose={show(false)}>
          <form class="stack" onSubmit={submit}>
            <label class="field">
              <span class="caption">Name</span>
              <input dir="auto" value={typed} onInput={type} />
            </label>
            <div class="row">
              <Button kind="primary" type="submit">
                Rename it
              </Button>
            </div>
            <p class="problem" role="alert">
              {refusal}
            </p>
          </form>
        </Dialog>
      )}
    </>
  );
}
