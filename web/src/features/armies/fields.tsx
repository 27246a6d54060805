// The small controls of the army's form.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../../engine/wasm";
import { FileField } from "../../ui/FileField";
import { useHeld } from "../editor/Field";
import { type Fit, RASTERS, scaled } from "./scale";

export function ColourField(props: { label: string; value: string; onChange(colour: string): void }) {
  return (
    <label class="army-colour">
      <input
        type="color"
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      />
      {props.label}
    </label>
  );
}

interface PickProps {
  label: string;
  picked: boolean;
  onPick(): void;
  children: ComponentChildren;
}

/** One of a row of drawings. */
export const Pick = ({ label, picked, onPick, children }: PickProps) => (
  <button
    type="button"
    class="army-pick"
    title={label}
    aria-label={label}
    aria-pressed={picked}
    onClick={onPick}
  >
    {children}
  </button>
);

export const Picks = ({ legend, children }: { legend: string; children: ComponentChildren }) => (
  <fieldset>
    <legend class="caption">{legend}</legend>
    <div class="army-picks">{children}</div>
  </fieldset>
);

export const Refusal = ({ reason }: { reason?: string | null }) =>
  reason ? (
    <small class="problem" role="alert">
      {reason}
    </small>
  ) : null;

/** `onPicture` takes a `data:` address, and gives the reason if it is refused. */
export function PictureField(props: { label: string; fit: Fit; onPicture(address: string): string | null }) {
  const [reason, refuse] = useState<string | null>(null);
  const take = (file: File) =>
    scaled(file, props.fit).then(
      ({ address }) => refuse(props.onPicture(address)),
      (error) => refuse(`${file.name}: ${explain(error)}.`),
    );
  return (
    <div>
      <FileField label={props.label} accept={RASTERS} onFile={take} />
      <Refusal reason={reason} />
    </div>
  );
}

interface TypedProps {
  /** Tells this field from every other. */
  name: string;
  label: string;
  value: string;
  rows?: number;
  /** Gives the reason if the text is refused, which is then held with it. */
  onText(text: string): string | null;
}

/** While it has the focus it shows what was typed, since the text comes back trimmed. */
export function Typed({ name, label, value, rows, onText }: TypedProps) {
  const id = `typed-${name.replaceAll(" ", "-")}`;
  const [typed, setTyped] = useState<string>();
  const [refused, hold] = useHeld<{ text: string; reason: string }>(name);
  const props = {
    id,
    dir: "auto" as const,
    value: typed ?? refused?.text ?? value,
    "aria-invalid": refused !== null,
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      const reason = onText(text);
      setTyped(text);
      hold(reason ? { text, reason } : null);
    },
    onBlur: () => setTyped(undefined),
  };
  return (
    <div class="field">
      <label class="caption" for={id}>
        {label}
      </label>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      <Refusal reason={refused?.reason} />
    </div>
  );
}
