// A button in a sentence that names places, and has the next taps on the map change them.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../../ui/Button";
import type { Point } from "../../../ui/camera";
import type { Tool } from "../Canvas";

interface Picker {
  /** Tells this button from every other. */
  name: string;
  places: string[];
  /** A tap takes the place of what there was. */
  single?: boolean;
  /** The last place may be taken out too. */
  optional?: boolean;
  onChange(places: string[]): void;
}

const active = signal("");
/** The places of the button that is pressed, for the map to mark. */
export const picked = signal<string[]>([]);
let picker: Picker | undefined;

/** Presses the button of that name, which need not be there yet. */
export function pick(name: string): void {
  active.value = name;
}

export function Places({ label, shown, ...own }: Picker & { label: string; shown: string }) {
  const on = active.value === own.name;
  if (on) picker = own;
  useEffect(() => {
    if (!on) return;
    picked.value = own.places;
    return () => {
      picked.value = [];
    };
  }, [on, own.places.join()]);
  useEffect(() => () => void (active.peek() === own.name && pick("")), [own.name]);
  return (
    <Button
      class="hr-places"
      aria-label={`${label}: ${shown}`}
      aria-pressed={on}
      onClick={() => pick(on ? "" : own.name)}
    >
      {shown}
    </Button>
  );
}

function toggle({ places, single, optional, onChange }: Picker, place: string): void {
  const others = places.filter((each) => each !== place);
  if (others.length === places.length) onChange(single ? [place] : [...places, place]);
  else if (others.length > 0 || optional) onChange(others);
}

/** The map's tool while such a button is pressed. */
export function pickingTool(placeAt: (at: Point) => string | null | undefined): Tool | undefined {
  if (!active.value) return undefined;
  return {
    hint: "Tap the map to add a place or take it out. Press the button again when you are done.",
    tap(at) {
      const place = placeAt(at);
      if (place && picker) toggle(picker, place);
    },
  };
}
